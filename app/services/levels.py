"""Which levels a game has, and which of its shipped deals a player should get next."""

import random

from app.domain.levels import Level
from app.engine.rules import Rules
from app.engine.variants import Variant
from app.reason import Reason
from app.solver import shipped
from app.solver.odds import hard_deals_are_rare
from app.store import levels
from app.store.database import Connection
from app.store.values import Player

# Twice the longest list, so that deals played again do not push others out of mind.
_REMEMBERED = 1000

chance = random.Random()


class LevelUnavailable(Reason, code="level-unavailable"): ...


class NoEasyHouseRules(LevelUnavailable): ...


class NoEasyDealsYet(LevelUnavailable):
    variant: Variant


class HardDealsAreRare(LevelUnavailable):
    variant: Variant


def why_not(variant: Variant, rules: Rules, level: Level | None) -> LevelUnavailable | None:
    """What is known without a search."""
    if rules != variant.rules:
        return NoEasyHouseRules() if level is Level.EASY else None
    if level is Level.EASY and not shipped.numbers(variant.key, level):
        return NoEasyDealsYet(variant)
    if level is Level.HARD and hard_deals_are_rare(variant.key):
        return HardDealsAreRare(variant)
    return None


def nearest(variant: Variant, rules: Rules, level: Level) -> Level | None:
    """What to offer in place of a level that cannot be had. None is any shuffle."""
    if level is not Level.FAIR:
        return Level.FAIR
    return None if why_not(variant, rules, Level.EASY) else Level.EASY


def shipped_number(
    connection: Connection, player: Player | None, variant: Variant, level: Level
) -> int | None:
    """One that is new to the player. When they have had every easy deal, the least recent."""
    numbers = set(shipped.numbers(variant.key, level))
    had = []
    if player and numbers:
        had = levels.latest_numbers(connection, player.id, variant.key, level, _REMEMBERED)
    if fresh := numbers.difference(had):
        return chance.choice(sorted(fresh))
    if numbers and level is Level.EASY:
        return [number for number in dict.fromkeys(had) if number in numbers][-1]
    return None
