"""A fall in the outlook is not yet a mistake. Long play-outs of both lines, through the same fresh
futures, have to bear it out."""

from collections.abc import Iterable
from dataclasses import replace
from math import sqrt

from app.engine.view import View
from app.solver.curves import chance_of, log_odds
from app.solver.forecasts import FAR_DRAWS, results
from app.solver.review.report import Mistake, Suspect
from app.solver.review.stops import stop_after

LEAST_DROP = 0.03  # in the chance, to be worth telling
MOST_SUSPECTS = 10
_SUSPICIOUS_DROP = 0.012
_FIRST_FUTURE, _BATCH = 2000, 8
_FEWEST_PAIRS, _ENOUGH_PAIRS, _MOST_PAIRS = 16, 96, 400
_CONFIRMED, _BEYOND_DOUBT = 3, 6  # standard errors
_LEAST_SQUARES = 0.02  # a few equal gaps prove little
# With so few cards unseen the futures repeat, and a small gap may be just the judge's error.
_FEW_UNSEEN, _PLAIN_GAP = 2, 0.25


def shortlist(suspects: Iterable[Suspect]) -> tuple[Suspect, ...]:
    worth_it = (suspect for suspect in suspects if drop(suspect.mistake) >= _SUSPICIOUS_DROP)
    return tuple(sorted(worth_it, key=lambda suspect: -drop(suspect.mistake))[:MOST_SUSPECTS])


def drop(mistake: Mistake) -> float:
    return mistake.better_chance - mistake.chance


def is_open(suspect: Suspect) -> bool:
    """Whether more play-outs could change what is said of it."""
    if suspect.pairs < _FEWEST_PAIRS:
        return True
    plain = suspect.pairs >= _ENOUGH_PAIRS and _gap(suspect) > _BEYOND_DOUBT * _error(suspect)
    return not plain and suspect.pairs < _MOST_PAIRS and at_worst(suspect) >= LEAST_DROP


def at_worst(suspect: Suspect) -> float:
    """The most that it may well have cost."""
    if not suspect.pairs:
        return 2 * drop(suspect.mistake)
    return drop(measured(suspect, benefit=2 * _error(suspect)))


def played_out(view: View, suspect: Suspect) -> Suspect:
    """With a few more pairs. `view` is of the mistake's position."""
    first = _FIRST_FUTURE + suspect.pairs
    played, better = (
        results(view, stop_after(view, line), range(first, first + _BATCH), FAR_DRAWS)
        for line in (suspect.mistake.played, suspect.mistake.better)
    )
    return replace(
        suspect,
        pairs=suspect.pairs + _BATCH,
        played=suspect.played + sum(played),
        better=suspect.better + sum(better),
        squares=suspect.squares + sum((b - p) ** 2 for p, b in zip(played, better, strict=True)),
    )


def confirmed(view: View, suspect: Suspect) -> Mistake | None:
    if suspect.pairs < _FEWEST_PAIRS:
        return None
    least = _PLAIN_GAP if view.unseen_count <= _FEW_UNSEEN else _CONFIRMED * _error(suspect)
    mistake = measured(suspect)
    return mistake if _gap(suspect) > least and drop(mistake) >= LEAST_DROP else None


def measured(suspect: Suspect, benefit: float = 0) -> Mistake:
    """The chance before the mistake stays as the graph has it. Play-outs are weaker than the coach,
    so their fall is carried over, as a share or in log-odds: whichever blames the player less."""
    better, played = suspect.better / suspect.pairs + benefit, suspect.played / suspect.pairs
    before = suspect.mistake.better_chance
    if played >= better:
        return replace(suspect.mistake, chance=before)
    by_odds = chance_of(log_odds(before) + log_odds(played) - log_odds(better))
    return replace(suspect.mistake, chance=max(round(before * played / better, 3), by_odds))


def _gap(suspect: Suspect) -> float:
    return (suspect.better - suspect.played) / suspect.pairs


def _error(suspect: Suspect) -> float:
    spread = suspect.squares + _LEAST_SQUARES - suspect.pairs * _gap(suspect) ** 2
    return sqrt(spread) / suspect.pairs
