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
from app.solver.hindsight import follow
from app.solver.results import CoachGame, Hint, Solution, Verdict
from app.solver.review.report import Review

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


def chance(view: View) -> float:
    from app.solver import chances

    return chances.chance(view)


def review_step(start: Position, line: Sequence[Move], so_far: Review) -> Review:
    """Begin with `Review()`, and call this until it is complete. Each step takes a moment."""
    from app.solver.review import steps

    return steps.step(start, tuple(line), so_far)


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
    if not _quick_coach_wins(position):
        return ()
    game = coach_game(position)
    return game.moves if game.won else ()


def _hard_win(position: Position) -> tuple[Move, ...]:
    from app.solver import search

    moves = search.solve_counting(position, HARD_DEAL_POSITIONS).moves  # the cheapest test first
    return moves if moves and not (_quick_coach_wins(position) or coach_game(position).won) else ()


def _quick_coach_wins(position: Position) -> bool:
    """It sifts the candidates, as it mostly agrees with the coach at a fraction of the cost."""
    from app.solver import coach

    return coach.play(position, quick=True).won
