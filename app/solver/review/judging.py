"""Setting one turn beside the turn that the hints would have played."""

from dataclasses import replace
from math import sqrt
from operator import sub
from statistics import fmean, pstdev
from typing import NamedTuple

from app.engine.autoplay import is_safe
from app.engine.legal import legal_moves
from app.engine.moves import Foundation, Move, Stock, Transfer
from app.engine.view import View
from app.solver.curves import chance_of, log_odds
from app.solver.encoding import cuts
from app.solver.forecasts import forecast, hasty_forecast
from app.solver.kernel.board import Board
from app.solver.review.report import Choice, Mistake
from app.solver.review.stops import Hinted, are_alike, hints_from, stop_after
from app.solver.review.turns import Turn

_UNDECIDED = 0.03  # a turn counts in full while the chance is this far from 0 and from 1
_SLIGHT = 0.3  # a turn that counts for less is not worth thorough play-outs
_SHARE_OF_HARM = 0.7  # of a turn's loss, that must be still to come at the step that is blamed


class Judgement(NamedTuple):
    choice: Choice
    mistake: Mistake | None  # how it differed from the hints, if it seems to have cost something


def judge(turn: Turn, chance: float, *, in_haste: bool) -> Judgement | None:
    """None if there was nothing to decide. `chance` is that at the turn's start."""
    if not _had_choice(turn) or any(any(cuts(view)) for view in turn.views):
        return None
    weight = max(min(1, min(chance, 1 - chance) / _UNDECIDED), 0.01)
    hasty = (in_haste or weight < _SLIGHT) and not turn.view.redeals_left
    parting = None if turn.views[-1].won else _parting(turn, 0, hasty=hasty)
    if parting is None or not parting.loss:
        return Judgement(Choice(turn.move, turn.end, 0, weight), None)
    choice = Choice(turn.move, turn.end, parting.loss, weight)
    mistake = _mistake(turn, parting, chance_of(log_odds(chance) - parting.loss))
    return Judgement(choice, replace(mistake, better_chance=chance))


def pinned(turn: Turn, mistake: Mistake) -> Mistake:
    """From the step that did the harm: the last at which the hints could still have saved most."""
    loss = log_odds(mistake.better_chance) - log_odds(mistake.chance)
    early, late = mistake.move - turn.move, len(turn.moves)
    while late - early > 1:
        middle = (early + late) // 2
        parting = _parting(turn, middle, hasty=False)
        if parting and parting.loss >= _SHARE_OF_HARM * loss:
            saved = _mistake(turn, parting._replace(loss=min(parting.loss, loss)), mistake.chance)
            early, mistake = parting.agreed, saved
        else:
            late = middle
    return mistake


class _Parting(NamedTuple):
    """Where the turn's moves leave the hints, and how each goes on from there."""

    agreed: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    loss: float


def _mistake(turn: Turn, parting: _Parting, left: float) -> Mistake:
    better_chance = chance_of(log_odds(left) + parting.loss)
    return Mistake(turn.move + parting.agreed, parting.played, parting.better, left, better_chance)


def _had_choice(turn: Turn) -> bool:
    """Sending safe cards home is no choice, but leaving one out is."""
    for view, made in zip(turn.views, turn.moves, strict=False):
        for move in legal_moves(view):
            if isinstance(move, Transfer) and not isinstance(move.source, Foundation):
                card = view.card_moved_by(move)
                if isinstance(made, Stock) or not (card and is_safe(view, card)):
                    return True
    return False


def _parting(turn: Turn, agreed: int, *, hasty: bool) -> _Parting | None:
    """The first at or after this many of the turn's moves."""
    hints = hints_from(turn.views[agreed])
    while hints and (made := _as_made(hints[0], turn.moves[agreed:])):
        agreed, hints = agreed + made, hints[1:]
    view, played, better = turn.views[agreed], turn.moves[agreed:], tuple(h.move for h in hints)
    if not (played and better):
        return None
    if turn.is_last:  # it might have been finished well
        played += tuple(hinted.move for hinted in hints_from(turn.views[-1]))
    loss = _loss(view, stop_after(view, played), stop_after(view, better), hasty=hasty)
    return _Parting(agreed, played, better, loss)


def _as_made(hinted: Hinted, moves: tuple[Move, ...]) -> int:
    """How many of these moves it took to follow the hint, or 0 if they do not."""
    forms = ((hinted.move,), hinted.singles)
    return next((len(form) for form in forms if moves[: len(form)] == form), 0)


def _loss(view: View, played: Board, better: Board, *, hasty: bool) -> float:
    """In log-odds, less half its standard error: noise alone should cost the player little."""
    if are_alike(played, better):
        return 0
    own, hinted = (hasty_forecast if hasty else forecast)(view, played, better)
    error = pstdev(map(sub, hinted, own)) / sqrt(len(own))
    return max(0, round(log_odds(fmean(hinted) - error / 2) - log_odds(fmean(own)), 3))
