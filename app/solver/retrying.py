"""Judging a second try at a turn, as the review judged the first: by play-outs, from the view.

This is a job for a `SolverPool`, so it loads the search only when it is called.
"""

from collections.abc import Sequence
from itertools import accumulate
from math import sqrt
from statistics import fmean, pstdev

from app.engine.moves import Move, Stock
from app.engine.position import apply
from app.engine.view import View

_MADE_GOOD = 2 / 3  # of what the mistake lost. Play-outs cannot tell a nearer stop from the best
_FIRST_FUTURE, _BATCH = 5000, 8
_FEWEST, _MOST, _EFFORT = 32, 400, 1_500_000
_PLAIN = 3  # standard errors


def is_as_good(
    view: View, tried: Sequence[Move], played: Sequence[Move], better: Sequence[Move]
) -> bool:
    """Whether `tried` stops as well as `better` does, and not as `played` did."""
    from app.solver.desk import desk
    from app.solver.encoding import cuts
    from app.solver.explaining.tryout import with_stand_ins
    from app.solver.forecasts import FAR_DRAWS, results
    from app.solver.review.stops import dearness, stop_after

    transfers = (move for move in tried if not isinstance(move, Stock))
    if any(any(cuts(at.view)) for at in accumulate(transfers, apply, initial=with_stand_ins(view))):
        return False
    stops = [stop_after(view, line) for line in (tried, played, better)]
    limit, margins = desk.effort + _EFFORT // dearness(view.rules), list[float]()
    for first in range(_FIRST_FUTURE, _FIRST_FUTURE + _MOST, _BATCH):
        found = (results(view, stop, range(first, first + _BATCH), FAR_DRAWS) for stop in stops)
        margins += [
            (own - worst) - _MADE_GOOD * (best - worst)
            for own, worst, best in zip(*found, strict=True)
        ]
        error = pstdev(margins) / sqrt(len(margins))
        is_plain = len(margins) >= _FEWEST and abs(fmean(margins)) > _PLAIN * error
        if is_plain or desk.effort >= limit:
            break
    return fmean(margins) >= 0
