"""What a better turn comes to, in terms that a player can picture and count."""

from collections.abc import Sequence
from enum import StrEnum
from functools import reduce

from app.domain.exercises import StoppedWorse, whole_turn
from app.engine.deals import Deal
from app.engine.moves import Move
from app.engine.position import apply, opening
from app.engine.view import View


class Gain(StrEnum):
    """Those that can be counted come first, the plainest at the top."""

    TURN_UP = "turn-up"
    SPACES = "spaces"
    HOME = "home"
    WASTE = "waste"
    HOLDING_BACK = "holding-back"
    ORDER = "order"


class FellShort(StoppedWorse):
    gain: Gain
    count: int
    reached: int


class LeftWorse(StoppedWorse):
    """What the goal counts is there, and the fault is in the other cards."""

    gain: Gain


def gain_of(deal: Deal, played: Sequence[Move], better: Sequence[Move]) -> tuple[Gain, int]:
    """The first thing of which the better line has more, and how many it has."""
    start = opening(deal).view
    had, could_have = (counts(start, _stop(deal, line)) for line in (played, better))
    for gain, count in could_have.items():
        if count > had[gain]:
            return gain, count
    does_less = len(whole_turn(deal, better)) < len(whole_turn(deal, played))
    return Gain.HOLDING_BACK if does_less else Gain.ORDER, 0


def counts(start: View, now: View) -> dict[Gain, int]:
    """The same before the draw that ends a turn as after it."""
    return {
        Gain.TURN_UP: sum(start.face_down) - sum(now.face_down),
        Gain.SPACES: len(now.empty_columns()),
        Gain.HOME: max(0, now.home - start.home),
        Gain.WASTE: len(start.waste) + start.stock - len(now.waste) - now.stock,
    }


def _stop(deal: Deal, line: Sequence[Move]) -> View:
    return reduce(apply, whole_turn(deal, line), opening(deal)).view
