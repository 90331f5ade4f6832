"""The work that a `SolverPool` does. Each job imports the search itself, in the pool's process,
so that the server can name a job without loading numba."""

import time
from collections.abc import Sequence
from dataclasses import replace

from app.engine.deals import numbered_deal
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.engine.rules import Rules
from app.engine.variants import Variant
from app.engine.view import View
from app.solver.results import CoachGame, Hint, Solution, Verdict
from app.solver.review import follow

_HARD_DEAL_SECONDS = 0.15


def warm_up() -> None:
    from app.solver import search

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
    variant: Variant, rules: Rules, numbers: Sequence[int], *, hard: bool, seconds: float
) -> tuple[int, tuple[Move, ...]] | None:
    """The first of these deals that the coach wins (or, if `hard`, that only the solver wins),
    and its winning moves. Gives up after `seconds` of CPU time."""
    deadline = time.process_time() + seconds
    for number in numbers:
        position = opening(numbered_deal(variant, number, rules))
        coached = coach_game(position)
        if coached.won and not hard:
            return number, coached.moves
        if hard and not coached.won:
            solution = solve(position, _HARD_DEAL_SECONDS)
            if solution.verdict is Verdict.WINNABLE:
                return number, solution.moves
        if time.process_time() > deadline:
            break
    return None
