"""Filling one game's lists, and checking them again."""

import textwrap
from collections.abc import Iterator
from itertools import count

from app.domain.levels import Level
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES, Variant
from app.solver import coach, jobs, shipped
from app.solver.odds import hard_deals_are_rare
from training.easy_deals.sifting import Sieve, forgiving

_EASY_DEALS = 500
_MAIN_RESERVE, _RESERVE = 10, 3  # fair deals, and as many hard ones
# Nine digits, like most random deals, and far apart, so that no number is in two of a game's lists.
_FIRST = {Level.EASY: 300_000_000, Level.FAIR: 100_000_000, Level.HARD: 200_000_000}

# The bar is as high as the game allows, and at least three standard errors above a half.
_USUAL_SIEVE = Sieve(0.97)
SIEVES = {
    "forty-thieves": Sieve(0.85, promising=0.05),
    "limited": Sieve(0.95),
    "streets": Sieve(0.75, promising=0.04),
    "maria": Sieve(0.58, promising=0.05, final=400),
    "sixty-thieves": Sieve(0.58, promising=0.05, final=400),
}


def wanted(variant: Variant, level: Level) -> int:
    if level is Level.EASY:
        return _EASY_DEALS
    if level is Level.HARD and hard_deals_are_rare(variant.key):
        return 0
    return _MAIN_RESERVE if variant is FORTY_THIEVES else _RESERVE


def sieve_for(variant: Variant) -> Sieve:
    return SIEVES.get(variant.key, _USUAL_SIEVE)


def top_up(variant: Variant, level: Level, size: int) -> None:
    """Goes on from the last number in the list, and saves each deal as it is found."""
    numbers = list(shipped.read(variant.key)[level])
    candidates = _candidates(variant, level, numbers[-1] + 1 if numbers else _FIRST[level])
    while len(numbers) < size:
        if passes(variant, level, number := next(candidates)):
            numbers.append(number)
            _save(variant, level, numbers)


def recheck(variant: Variant, level: Level) -> int:
    """Drops the deals that today's coach and solver no longer put at this level. Says how many."""
    numbers = shipped.read(variant.key)[level]
    kept = [number for number in numbers if passes(variant, level, number)]
    _save(variant, level, kept)
    return len(numbers) - len(kept)


def passes(variant: Variant, level: Level, number: int) -> bool:
    """The part of a level's test that rests on the coach and the solver."""
    if level is Level.EASY:
        return coach.play(opening(numbered_deal(variant, number))).won
    return bool(jobs.first_winnable(variant, variant.rules, [number], hard=level is Level.HARD))


def _candidates(variant: Variant, level: Level, start: int) -> Iterator[int]:
    if level is Level.EASY:
        return forgiving(variant.rules, sieve_for(variant), start)
    return count(start)


def _save(variant: Variant, level: Level, numbers: list[int]) -> None:
    lists = {**shipped.read(variant.key), level: numbers}
    text = ",\n".join(
        f'"{name}": [\n{textwrap.fill(", ".join(map(str, held)), 100)}\n]'
        for name, held in lists.items()
    )
    draft = shipped.FOLDER / f"{variant.key}.draft"
    draft.write_text(f"{{\n{text}\n}}\n", encoding="utf-8")
    draft.replace(draft.with_suffix(".json"))  # so that an interruption leaves a whole file
