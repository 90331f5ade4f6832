"""Sifting deal numbers for those that the careless player mostly wins, the cheapest test first."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

import numpy as np
from numpy.typing import NDArray

from app.engine.rules import Rules
from app.solver.kernel.board import KING, SUIT_STEP, rank_of
from app.solver.kernel.jit import entry
from app.solver.kernel.structs import Floats, Ints
from training.easy_deals.careless import cards_home
from training.easy_deals.shuffling import NUMBERS, packs

_BATCH = 50_000
_STUDIED = 100_000  # deals, to learn which look promising
# So many games, of which the share won may fall this far short of the bar.
_HEATS = ((4, 0.4), (16, 0.2), (40, 0.08))


@dataclass(frozen=True, slots=True)
class Sieve:
    bar: float  # the share of games that must be won
    promising: float = 0.02  # the share of deals that get a game at all
    final: int = 200  # the games that decide; the nearer the bar is to a half, the more it takes


def forgiving(rules: Rules, sieve: Sieve, start: int) -> Iterator[int]:
    """In order. Whether a number passes does not depend on `start`, so a search can be resumed."""
    worth, least = _promise(rules, sieve.promising)
    for first in count(start - start % _BATCH, _BATCH):
        batch = packs(rules, first, _BATCH)
        rows = np.flatnonzero(_scores(worth, batch) >= least)
        rows = rows[share_won(rules, batch[rows], 1, first) > 0]
        for games, leeway in (*_HEATS, (sieve.final, 0.0)):
            rows = rows[share_won(rules, batch[rows], games, first + games) >= sieve.bar - leeway]
        yield from (first + row for row in rows.tolist() if first + row >= start)


def share_won(rules: Rules, dealt: Ints, games: int, seed: int) -> NDArray[np.float64]:
    won = cards_home(rules, dealt, games, seed) == rules.pack_size
    return np.asarray(won.sum(axis=1) / games)


def _promise(rules: Rules, share: float) -> tuple[Floats, float]:
    """What each rank is worth at each place in the pack, and the score that `share` of deals reach.

    A rank's worth is how many more cards than usual go home when it lies there.
    """
    studied = packs(rules, NUMBERS[0], _STUDIED)
    home = cards_home(rules, studied, 1, seed=0)[:, 0]
    gain, worth = home - home.mean(), np.empty((rules.dealt_size, KING + 1), np.float32)
    for place in range(rules.dealt_size):
        ranks = studied[:, place] % SUIT_STEP
        seen = np.bincount(ranks, minlength=KING + 1)
        worth[place] = np.bincount(ranks, gain, KING + 1) / np.maximum(seen, 1)
    return worth, float(np.quantile(_scores(worth, studied), 1 - share))


def _scores(worth: Floats, dealt: Ints) -> Floats:
    scores = np.zeros(len(dealt), np.float32)
    _add_up(worth, dealt, scores)
    return scores


@entry
def _add_up(worth: Floats, dealt: Ints, scores: Floats) -> None:
    for row in range(len(dealt)):
        total = 0.0
        for place in range(len(worth)):
            total += worth[place, rank_of(dealt[row, place])]
        scores[row] = total
