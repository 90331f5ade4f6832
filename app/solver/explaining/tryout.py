"""Trying moves out on a view, without seeing any card that the player has not."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from app.engine.cards import ACE, Card, Pile
from app.engine.moves import HOME, Column, Move, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View

_COMBINATION = 8  # steps


def with_stand_ins(view: View) -> Position:
    """A position with this view. Whoever plays on it must stop when a stand-in comes to light."""
    stand_ins = iter([Card(ACE, "C")] * view.unseen_count)
    face_down = tuple(tuple(islice(stand_ins, count)) for count in view.face_down)
    stock = view.remembered or tuple(stand_ins)
    return Position(
        view.rules, view.columns, face_down, view.foundations, view.waste, stock, view.redeals
    )


@dataclass(frozen=True, slots=True)
class Step:
    """Twins are equal, so the cards of two steps are compared with `is`."""

    view: View  # before the move
    move: Transfer

    @property
    def cards(self) -> Pile:
        """Those that move, the highest first."""
        if isinstance(self.move.source, Column):
            return self.view.columns[self.move.source.index][-self.move.count :]
        card = self.view.card_moved_by(self.move)
        assert card is not None
        return (card,)

    @property
    def card(self) -> Card:
        return self.cards[0]

    @property
    def goes_home(self) -> bool:
        return self.move.target is HOME

    @property
    def fills_space(self) -> bool:
        """Whether it leaves one empty column fewer."""
        return not (self.goes_home or self.host or self._clears_column)

    @property
    def is_shortcut(self) -> bool:
        """Whether it carries a run card by card, by way of empty columns."""
        return self.move.count > 1 and not self.view.rules.runs

    @property
    def needs_room(self) -> bool:
        return self.fills_space or self.is_shortcut

    @property
    def makes_space(self) -> bool:
        """Whether it leaves one empty column more."""
        return self._clears_column and (self.goes_home or self.host is not None)

    @property
    def _clears_column(self) -> bool:
        source = self.move.source
        return isinstance(source, Column) and self.view.height(source.index) == self.move.count

    @property
    def host(self) -> Card | None:
        """The card that it lands on, in a column."""
        match self.move.target:
            case Column(index) if self.view.columns[index]:
                return self.view.columns[index][-1]
        return None

    @property
    def uncovered(self) -> Card | None:
        """The face-up card that it puts in play."""
        match self.move:
            case Transfer(Column(index), _, count) if len(self.view.columns[index]) > count:
                return self.view.columns[index][-count - 1]
            case Transfer(Waste(None)) if self.view.rules.waste == "top" and self.view.waste[1:]:
                return self.view.waste[-2]
        return None

    def names_twin_of(self, card: Card) -> bool:
        named = (self.card, self.host)
        return card in named and not any(card is other for other in named)


class Stop:
    """Where a line of play stops: just before it draws, and with no new card seen.

    A column that has `turned` a card up shows no cards, so ask `spaces` for the empty ones.
    """

    def __init__(self, start: View, line: Sequence[Move]) -> None:
        self.start, self.view = start, start
        self.steps: list[Step] = []
        self.draws = False
        self.turned: list[Column] = []
        self._play(line)
        self.spaces = [i for i in range(len(start.columns)) if not self.view.height(i)]
        self.home = Counter(card for pile in self.view.foundations for card in pile)
        # For each column, how many of its face-up cards lie as they did at the start.
        self.kept = list(map(_common_length, start.columns, self.view.columns))

    def _play(self, line: Sequence[Move]) -> None:
        position = with_stand_ins(self.start)
        for move in line:
            if isinstance(move, Stock):
                self.draws = move is Stock.DRAW
                break
            # A run that crosses card by card may turn one up on the way, and still finish.
            if move.source in self.turned or move.target in self.turned:
                break
            before, position = position.view, apply(position, move)
            self.steps.append(Step(before, move))
            if isinstance(move.source, Column) and position.view.face_down != before.face_down:
                self.turned.append(move.source)
        columns = tuple(
            () if Column(index) in self.turned else column
            for index, column in enumerate(position.columns)
        )
        self.view = replace(position.view, columns=columns, face_down=self.start.face_down)

    def last_move_of(self, card: Card) -> int:
        """How many steps come before the last that moves this very card."""
        moving = (n for n, step in enumerate(self.steps) if any(card is c for c in step.cards))
        return max(moving, default=0)

    def is_combination(self, beside: "Stop") -> bool:
        """Whether it is so much the longer line that no one gain sums it up."""
        return len(self.steps) >= len(beside.steps) + _COMBINATION

    def first_column_of(self, card: Card) -> Column | None:
        """Where this very card started, unless that was not a column."""
        for index, column in enumerate(self.start.columns):
            if any(card is other for other in column):
                return Column(index)
        return None

    def added(self, index: int) -> Pile:
        """The cards that the line has left on a column."""
        return self.view.columns[index][self.kept[index] :]

    def cover(self, index: int, depth: int) -> int:
        """How many cards lie on the one that started at this spot; -1 if it has moved."""
        return len(self.view.columns[index]) - depth - 1 if depth < self.kept[index] else -1

    def is_home(self, card: Card) -> bool:
        """This very card, and not its twin."""
        return any(card is other for pile in self.view.foundations for other in pile)


def _common_length(one: Pile, other: Pile) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((index for index, (a, b) in pairs if a != b), min(len(one), len(other)))
