"""Exercises: a position and a goal. Lessons and puzzles are both made of them.

A goal looks only at where the cards began and where they lie, so any line that reaches it is right.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import blake2b
from typing import ClassVar

from app.engine.cards import Card
from app.engine.deals import Deal
from app.engine.legal import legal_moves, stock_move
from app.engine.moves import Move
from app.engine.position import Position, apply, opening
from app.engine.view import View
from app.reason import Reason

GOALS: dict[str, type["Goal"]] = {}


class Goal(Reason):
    """Its sentence tells the player what to do.

    It is stored by its class's name, and its fields are numbers, text, cards or tuples of text.
    """

    may_draw: ClassVar[bool] = False

    def __init_subclass__(cls, code: str = "") -> None:
        super().__init_subclass__(code)
        GOALS[cls.__name__] = cls

    def is_reached(self, start: View, now: View) -> bool:
        raise NotImplementedError

    def so_far(self, start: View, now: View) -> int:
        """For a goal that counts cards."""
        return 0

    def why_missed(self, start: View, now: View) -> "Miss | None":
        """Asked before `is_reached`: a goal that is reached too late is missed."""
        drew = (now.stock, now.redeals) != (start.stock, start.redeals)
        return DrewTooSoon() if drew and not self.may_draw else None


class Miss(Reason):
    """Why a goal cannot be reached from here."""


class DrewTooSoon(Miss): ...


class StoppedWorse(Miss): ...


class DrewTooMany(Miss): ...


class NoWayLeft(Miss): ...


class Win(Goal):
    may_draw = True

    def is_reached(self, start: View, now: View) -> bool:
        return now.won


class EmptyColumn(Goal):
    """One more than there were, before the next draw."""

    def is_reached(self, start: View, now: View) -> bool:
        return len(now.empty_columns()) > len(start.empty_columns())


class CardsHome(Goal):
    """So many more than there were, before the next draw."""

    count: int

    def is_reached(self, start: View, now: View) -> bool:
        return self.so_far(start, now) >= self.count

    def so_far(self, start: View, now: View) -> int:
        return max(0, now.home - start.home)


class SendHome(Goal):
    """This card or its twin, before the next draw."""

    card: Card

    def is_reached(self, start: View, now: View) -> bool:
        return self._copies_home(now) > self._copies_home(start)

    def _copies_home(self, view: View) -> int:
        return sum(self.card in pile for pile in view.foundations)


class SendHomeFromColumns(SendHome):
    """The same, in words for a player who has yet to meet the stock."""


class DrawAndSendHome(SendHome):
    """The same, with as many draws as the player likes."""

    may_draw = True


class SendHomeInDraws(SendHome):
    """The same, with so many draws at most."""

    count: int

    def why_missed(self, start: View, now: View) -> Miss | None:
        return DrewTooMany() if start.stock - now.stock > self.count else None


class TurnUp(Goal):
    """So many face-down cards, before the next draw."""

    count: int

    def is_reached(self, start: View, now: View) -> bool:
        return self.so_far(start, now) >= self.count

    def so_far(self, start: View, now: View) -> int:
        return sum(start.face_down) - sum(now.face_down)


class StopWell(Goal):
    """End the turn as well as one of some lines does. It is judged when a new card shows."""

    may_draw = True
    stops: tuple[str, ...]  # each is the `shape` of the table just after a good turn

    @classmethod
    def like(cls, deal: Deal, *lines: Sequence[Move]) -> "StopWell":
        start = opening(deal)
        return cls(tuple(sorted({shape(_whole_turn(start, line)[1].view) for line in lines})))

    def is_reached(self, start: View, now: View) -> bool:
        return now.won or shape(now) in self.stops

    def why_missed(self, start: View, now: View) -> Miss | None:
        is_over = _turn_is_over(start, now)
        return StoppedWorse() if is_over and not self.is_reached(start, now) else None


@dataclass(frozen=True, slots=True)
class Exercise:
    key: str  # unique in its series, and fit for an address. Results are kept under it
    deal: Deal  # see `starting_from`
    goal: Goal
    solution: tuple[Move, ...]  # one line that reaches the goal, for "Show me"


@dataclass(frozen=True, slots=True)
class Result:
    """How a player has done at an exercise. Once it is solved alone, this never changes."""

    mode: str
    key: str
    begun_at: datetime
    solved_at: datetime | None = None
    stumbled: bool = False  # missed the goal, or began again
    shown: bool = False  # asked for the answer, and has not solved it alone since

    @property
    def solved(self) -> bool:
        return self.solved_at is not None

    @property
    def first_try(self) -> bool:
        return self.solved and not (self.stumbled or self.shown)

    @property
    def solved_alone(self) -> bool:
        return self.solved and not self.shown

    def followed_by(self, later: "Result") -> "Result":
        """To solve it alone makes up for having been shown, though it is no first try."""
        if self.solved_alone:
            return self
        return replace(
            self,
            solved_at=self.solved_at or later.solved_at,
            stumbled=self.stumbled or later.stumbled or (self.shown and later.solved_alone),
            shown=(self.shown or later.shown) and not later.solved_alone,
        )


def shape(view: View) -> str:
    """The same for tables that differ only in the order of their columns, or between twins."""
    columns = sorted(
        f"{hidden}{''.join(map(str, cards))}"
        for hidden, cards in zip(view.face_down, view.columns, strict=True)
    )
    text = f"{columns} {''.join(map(str, view.waste))} {view.stock} {view.redeals}"
    return blake2b(text.encode(), digest_size=8).hexdigest()


def whole_turn(deal: Deal, line: Sequence[Move]) -> tuple[Move, ...]:
    """A line up to the move that shows a new card, with a draw if it has none: for `StopWell`."""
    return _whole_turn(opening(deal), line)[0]


def is_within_reach(
    goal: Goal, start: View, position: Position, effort: int, *, peek: bool = False
) -> bool | None:
    """None if `effort` moves cannot settle it; or, without `peek`, if unseen cards might."""
    seen, waiting = {shape(position.view)}, [position]
    for here in waiting:
        for move in legal_moves(here.view):
            if (effort := effort - 1) < 0:
                return None
            there = apply(here, move)
            if goal.why_missed(start, there.view):
                continue
            if not peek and there.view.unseen_count < here.view.unseen_count:
                return None
            if goal.is_reached(start, there.view):
                return True
            if (key := shape(there.view)) not in seen:
                seen.add(key)
                waiting.append(there)
    return False


def _turn_is_over(start: View, now: View) -> bool:
    return now.unseen_count < start.unseen_count or now.stock != start.stock


def _whole_turn(start: Position, line: Sequence[Move]) -> tuple[tuple[Move, ...], Position]:
    position = start
    for count, move in enumerate(line, 1):
        position = apply(position, move)
        if _turn_is_over(start.view, position.view):
            return tuple(line[:count]), position
    draw = stock_move(position.view)
    return ((*line, draw), apply(position, draw)) if draw else (tuple(line), position)
