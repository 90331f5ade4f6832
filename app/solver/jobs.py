"""The work that a `SolverPool` does. Each job imports the search itself, in the pool's process,
so that the server can name a job without loading numba."""

from collections.abc import Sequence
from dataclasses import replace

from app.engine.deals import numbered_deal
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.engine.rules import Rules
from app.engine.variants import Variant
from app.engine.view import View
from app.solver.results import CoachGame, Hint, Solution, Verdict
from app.solver.hindsight import follow

HARD_DEAL_POSITIONS = 4000


def warm_up() -> None:
    from app.solver import search
    from app.solver.kernel.cache import one_at_a_time

    with one_at_a_time():
        search.warm_up()


def hint(view: View) -> Hint:
    from app.solver import coach

    return coach.hint(view)


def coach_game(position: Position) -> CoachGame:
    from app.solver import coach

    return coach.play(position)


def solve(position: Position, seconds: float) -> Solution:
    from app.solver import search

    return search.solve(position, seconds)


def probe(position: Position, played: Sequence[Move], seconds: float) -> dict[int, Solution]:
    """Solves a position of a finished game. If it was winnable, finds how many of the moves
    `played` next kept it so. The answers are keyed by the number of those moves."""
    solution = solve(position, seconds)
    if solution.verdict is not Verdict.WINNABLE:
        return {0: solution}
    kept, line = follow(position, solution.moves, played)
    return {0: solution, kept: replace(solution, moves=line)}


def first_winnable(
    variant: Variant, rules: Rules, numbers: Sequence[int], *, hard: bool
) -> tuple[int, tuple[Move, ...]] | None:
    """The first of these deals that the coach wins (or, if `hard`, that only the solver wins),
    and its winning moves. Each number may cost a whole game, so give it only a few."""
    for number in numbers:
        position = opening(numbered_deal(variant, number, rules))
        if moves := _hard_win(position) if hard else _fair_win(position):
            return number, moves
    return None


def _fair_win(position: Position) -> tuple[Move, ...]:
    game = coach_game(position)
    return game.moves if game.won else ()


def _hard_win(position: Position) -> tuple[Move, ...]:
    from app.solver import search

    moves = search.solve_counting(position, HARD_DEAL_POSITIONS).moves  # the cheaper test first
    return moves if moves and not coach_game(position).won else ()
