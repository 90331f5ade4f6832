"""Setting one turn beside the turn that the hints would have played."""

from itertools import chain
from math import sqrt
from typing import NamedTuple

import numpy as np

from app.engine.autoplay import is_safe
from app.engine.legal import legal_moves
from app.engine.moves import Foundation, Move, Stock, Transfer
from app.engine.view import View
from app.solver.coach import is_ending
from app.solver.curves import chance_of, log_odds
from app.solver.desk import desk
from app.solver.encoding import cuts
from app.solver.kernel.board import Board
from app.solver.review.report import Choice, Mistake
from app.solver.review.stops import Hinted, are_alike, hints_from, results, scouts, stop_after
from app.solver.review.turns import Turn

# Numbered apart from the futures by which the coach chose, which would flatter its choice.
_FIRST_FUTURE, _FUTURES, _BATCH = 1000, 32, 8
_GLANCE_EFFORT = 40_000
_UNDECIDED = 0.03  # a turn counts in full while the chance is this far from 0 and from 1


class Judgement(NamedTuple):
    choice: Choice
    mistake: Mistake | None  # how it differed from the hints, if it seems to have cost something


def judge(turn: Turn, chance: float) -> Judgement | None:
    """None if there was nothing to decide. `chance` is that at the turn's start."""
    if not _had_choice(turn) or any(any(cuts(view)) for view in turn.views):
        return None
    weight = max(min(1, min(chance, 1 - chance) / _UNDECIDED), 0.01)
    blameless = Judgement(Choice(turn.move, turn.end, 0, weight), None)
    agreed, better = _parting(turn, list(hints_from(turn.view)))
    view, played = turn.views[agreed], turn.moves[agreed:]
    if not (played and better) or turn.views[-1].won:
        return blameless
    if turn.is_last:  # it might have been finished well
        played += _singles(list(hints_from(turn.views[-1])))
    loss = _loss(view, stop_after(view, played), stop_after(view, better))
    if not loss:
        return blameless
    mistake = Mistake(
        turn.move + agreed, played, better, chance_of(log_odds(chance) - loss), chance
    )
    return Judgement(Choice(turn.move, turn.end, loss, weight), mistake)


def _had_choice(turn: Turn) -> bool:
    """Sending safe cards home is no choice, but leaving one out is."""
    for view, made in zip(turn.views, turn.moves, strict=False):
        for move in legal_moves(view):
            if isinstance(move, Transfer) and not isinstance(move.source, Foundation):
                card = view.card_moved_by(move)
                if isinstance(made, Stock) or not (card and is_safe(view, card)):
                    return True
    return False


def _parting(turn: Turn, hints: list[Hinted]) -> tuple[int, tuple[Move, ...]]:
    """How many of the turn's moves followed the hints, and how the hints went on from there."""
    agreed = 0
    for index, hinted in enumerate(hints):
        for form in ((hinted.move,), hinted.singles):
            if turn.moves[agreed : agreed + len(form)] == form:
                agreed += len(form)
                break
        else:
            return agreed, _singles(hints[index:])
    return agreed, ()


def _singles(hints: list[Hinted]) -> tuple[Move, ...]:
    return tuple(chain.from_iterable(hinted.singles for hinted in hints))


def _loss(view: View, played: Board, better: Board) -> float:
    """In log-odds, less half its standard error: noise alone should cost the player little."""
    if are_alike(played, better):
        return 0
    scout, limit = scouts.far if is_ending(view) else scouts.near, desk.effort + _GLANCE_EFFORT
    own, hinted = list[float](), list[float]()
    while len(own) < _FUTURES and desk.effort < limit:
        futures = range(_FIRST_FUTURE + len(own), _FIRST_FUTURE + len(own) + _BATCH)
        own += results(view, played, scout, futures)
        hinted += results(view, better, scout, futures)
    error = float(np.std(np.subtract(hinted, own))) / sqrt(len(own))
    loss = log_odds(float(np.mean(hinted)) - error / 2) - log_odds(float(np.mean(own)))
    return max(0, round(loss, 3))
