"""What the coach and the solver have to say, as it is put to the player."""

from dataclasses import dataclass

from app.engine.errors import counted
from app.engine.legal import check
from app.engine.moves import Move, parse_move
from app.engine.view import View
from app.services.errors import refusing_bad_input
from app.solver.results import Hint, Solution, Verdict
from app.words.moves import describe

_PEEKS = "The solver looks at the cards that you have not seen."


@dataclass(frozen=True, slots=True)
class Remark:
    heading: str
    text: str
    move: Move | None = None  # to light up
    line: str = ""  # moves that win from here. The page carries them, so the server need not
    lost: bool = False
    spoken: str = ""  # for those who cannot see what lights up


def from_hint(view: View, hint: Hint) -> Remark:
    if hint.move is None:
        return Remark("No hint.", str(hint.reason), lost=hint.lost)
    return Remark("Hint:", str(hint.reason), hint.move, spoken=f"{describe(view, hint.move)}.")


def from_solution(solution: Solution) -> Remark:
    if solution.verdict is Verdict.WINNABLE:
        heading = f"Yes: it can be won in {counted(len(solution.moves), 'move')}."
        return Remark(heading, _PEEKS, line=" ".join(map(str, solution.moves)))
    if solution.verdict is Verdict.UNWINNABLE:
        return Remark("No: it is proven lost from here.", _PEEKS, lost=True)
    return Remark("Unknown: no win was found in time, but there may be one.", _PEEKS)


def from_line(view: View, line: str) -> Remark | None:
    """The next step of a winning line, if it has one."""
    moves = line.split()
    if not moves:
        return None
    with refusing_bad_input():
        move = parse_move(moves[0])
        check(view, move)
    left = f"{counted(len(moves), 'move')} to the win."
    return Remark(f"{describe(view, move)}.", left, move, " ".join(moves))
