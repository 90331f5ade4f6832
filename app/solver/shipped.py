"""The deals that come with the site, under standard rules. `training.easy_deals` finds them."""

import json
from functools import cache
from pathlib import Path

from app.domain.levels import Level
from app.engine.variants import VARIANTS

FOLDER = Path(__file__).parent / "deals"

Lists = dict[Level, tuple[int, ...]]


def read(variant_key: str) -> Lists:
    """A game that has just been added has none yet."""
    path = FOLDER / f"{variant_key}.json"
    stored = json.loads(path.read_text(encoding="utf-8")) if path.exists() else {}
    return {level: tuple(stored.get(level, ())) for level in Level}


@cache
def numbers(variant_key: str, level: Level) -> tuple[int, ...]:
    return read(variant_key)[level]


def level_of(variant_key: str, number: int) -> Level | None:
    return _levels().get(number, {}).get(variant_key)


def in_any_game(number: int) -> bool:
    return number in _levels()


@cache
def _levels() -> dict[int, dict[str, Level]]:
    found: dict[int, dict[str, Level]] = {}
    for key in VARIANTS:
        for level in Level:
            for number in read(key)[level]:
                found.setdefault(number, {})[key] = level
    return found
