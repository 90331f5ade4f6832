"""The goals of puzzles, and of a player's own mistakes.

A search or the coach weighs each move before it is saved. What they find is kept in the goal, so
that showing the table never has to search.
"""

from dataclasses import replace
from typing import Self

from app.domain.exercises import CardsHome, EmptyColumn, Goal, Miss, StopWell, Win, shape
from app.domain.puzzles.faults import Fault, ObviousButWrong, WrongTurn
from app.domain.puzzles.gains import FellShort, Gain, LeftWorse, counts
from app.engine.cards import parse_card
from app.engine.view import View

_OBVIOUS = "obvious"
_LONG = 8  # moves. More than this are hard to see ahead


class Watched(Goal):
    """It knows the last table that was proven lost."""

    lost: tuple[str, ...] = ()  # that table's shape, the fault and its cards, and any mark

    def lost_at(self, view: View, why: WrongTurn, *, obvious: bool) -> Self:
        facts = (shape(view), why.fault.value, str(why.card), str(why.other))
        return replace(self, lost=facts + (_OBVIOUS,) * obvious)

    def why_missed(self, start: View, now: View) -> Miss | None:
        if not self.lost or self.lost[0] != shape(now):
            return super().why_missed(start, now)
        _, fault, card, other, *marks = self.lost
        why = WrongTurn(Fault(fault), parse_card(card), parse_card(other))
        return ObviousButWrong(why) if _OBVIOUS in marks else why


class WinPuzzle(Watched, Win): ...


class SpacePuzzle(Watched, EmptyColumn): ...


class HomePuzzle(Watched, CardsHome): ...


class Moment(Goal):
    """To do better than a mistake that a review confirmed."""

    game: str
    played: tuple[str, ...]
    better: tuple[str, ...]
    chance: float
    better_chance: float
    length: int = 0  # of the solution, in moves

    @property
    def is_hard(self) -> bool:
        return self.length > _LONG

    def is_another_way(self, now: View) -> bool:
        """Whether it was put right by a stop that is not the better line's."""
        return False


class SameAsBefore(Miss): ...


class BetterTurn(Moment, StopWell):
    """`stops` gains any that the coach finds to be as good."""

    stopped: str = ""  # the shape at which the mistake did
    gain: str = Gain.ORDER
    count: int = 0  # of that gain, if it can be counted

    def with_stop(self, view: View) -> Self:
        return replace(self, stops=(*self.stops, shape(view)))

    def is_another_way(self, now: View) -> bool:
        return shape(now) in self.stops[1:]

    def why_missed(self, start: View, now: View) -> Miss | None:
        miss = super().why_missed(start, now)
        if miss is None:
            return None
        if shape(now) == self.stopped:
            return SameAsBefore()
        gain = Gain(self.gain)
        reached = counts(start, now).get(gain, 0)
        return FellShort(gain, self.count, reached) if reached < self.count else LeftWorse(gain)


class BetterEnding(Watched, Moment, Win): ...
