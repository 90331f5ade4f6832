"""The last turn, when every card is in view. There is no luck left, so the only question is
at which move a win that the coach could see was let go."""

from itertools import islice

from app.engine.autoplay import up_to_the_finish
from app.engine.moves import Move
from app.engine.view import View
from app.solver import coach
from app.solver.chances import SEEN_WIN, chance, is_all_in_view
from app.solver.explaining.tryout import with_stand_ins
from app.solver.review.report import Mistake
from app.solver.review.turns import Turn

_SHOWN = 12  # moves of the win


def narrowed(turn: Turn, winning: int, losing: int) -> tuple[int, int]:
    """Halves the stretch of the game in which the win went out of sight."""
    middle = (winning + losing) // 2
    in_sight = chance(turn.views[middle - turn.move]) >= SEEN_WIN
    return (middle, losing) if in_sight else (winning, middle)


def let_go(turn: Turn, move: int) -> Mistake | None:
    """The coach plays on from both sides of the move, to make sure."""
    index = move - turn.move
    before, after = turn.views[index : index + 2]
    if not (win := _win_from(before)) or _win_from(after):
        return None
    better = tuple(islice(win, _SHOWN))
    return Mistake(move, turn.moves[index : index + 1], better, chance(after), SEEN_WIN)


def left_unplayed(turn: Turn) -> tuple[Move, ...]:
    """A win from where the record stops, up to the automatic finish."""
    view = turn.views[-1]
    win = _win_from(view) if is_all_in_view(view) else ()
    return tuple(up_to_the_finish(with_stand_ins(view), win))


def _win_from(view: View) -> tuple[Move, ...]:
    game = coach.play(with_stand_ins(view))
    return game.moves if game.won else ()
