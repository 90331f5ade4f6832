"""Thorough play-outs, for chances and for the review. The judge alone misreads a position whose
worth hangs on a long combination, or on how the ending falls."""

import threading

from app.engine.view import View
from app.solver.desk import desk, new_scout
from app.solver.kernel.board import Board
from app.solver.kernel.outlook import MAX_DRAWS
from app.solver.scouting import outlooks

NEAR_DRAWS, FAR_DRAWS = 10, 24
# Numbered apart from the futures by which the coach chooses, which would flatter its choice.
FIRST_FUTURE, _FUTURES, _HASTY_FUTURES = 1000, 24, 8
_BATCH, _EFFORT = 4, 30_000


class _Scouts(threading.local):
    def __init__(self) -> None:
        self.by_draws = {
            draws: new_scout(draws, thorough=True) for draws in (NEAR_DRAWS, FAR_DRAWS, MAX_DRAWS)
        }


scouts = _Scouts()


def results(view: View, stop: Board, futures: range, draws: int) -> list[float]:
    """From 0 to 1, for a stop reached from this view. The judge knows little of redeals, so while
    one is left the play goes on to the end."""
    scout = scouts.by_draws[MAX_DRAWS if view.redeals_left else draws]
    found, effort = outlooks(view.rules, stop, scout, futures)
    desk.effort += effort
    return found


def forecast(view: View, *stops: Board) -> list[list[float]]:
    """Each stop's results in the same few futures: as many as are cheap, and can differ."""
    found, limit = [list[float]() for _ in stops], desk.effort + _EFFORT * len(stops)
    batch = _BATCH if view.unseen_count > 1 else 1
    for first in range(FIRST_FUTURE, FIRST_FUTURE + _FUTURES, batch):
        for stop, its_results in zip(stops, found, strict=True):
            its_results += results(view, stop, range(first, first + batch), NEAR_DRAWS)
        if batch == 1 or desk.effort >= limit:
            break
    return found


def hasty_forecast(view: View, *stops: Board) -> list[list[float]]:
    """By the narrow scout of the coach's races, at a fraction of the cost."""
    futures = range(FIRST_FUTURE, FIRST_FUTURE + _HASTY_FUTURES)
    found = [outlooks(view.rules, stop, desk.scout, futures) for stop in stops]
    desk.effort += sum(effort for _, effort in found)
    return [its_results for its_results, _ in found]
