"""What the player knows of a position."""

from collections import Counter
from dataclasses import dataclass
from functools import cache

from app.engine.cards import DECK, KING, SUITS, Card, Pile
from app.engine.moves import Column, Source, Transfer, Waste
from app.engine.rules import Rules

# Every move lists its sources, and finding one costs less than building it.
_column, _waste = cache(Column), cache(Waste)


def foundation_suit(index: int, decks: int) -> str:
    return SUITS[index // decks]


@dataclass(frozen=True, slots=True)
class View:
    """A position without its unseen cards. Pages, the API and the coach get nothing more.

    Piles run from the bottom to the top.
    """

    rules: Rules
    columns: tuple[Pile, ...]  # the face-up cards
    face_down: tuple[int, ...]  # how many lie beneath them
    foundations: tuple[Pile, ...]  # clubs, spades, hearts, diamonds; a suit's taller piles first
    waste: Pile
    stock: int
    redeals: int  # how many have been used
    remembered: Pile  # after a redeal the stock has been seen: here it is, in drawing order

    @property
    def home(self) -> int:
        return sum(map(len, self.foundations))

    @property
    def won(self) -> bool:
        return self.home == self.rules.pack_size

    @property
    def redeals_left(self) -> bool:
        return self.redeals_to_come != 0

    @property
    def redeals_to_come(self) -> int | None:
        """None if there is no limit."""
        return None if self.rules.redeals is None else max(0, self.rules.redeals - self.redeals)

    @property
    def is_ending(self) -> bool:
        """Whether there is nothing left to draw, or to turn over."""
        return not (self.stock or (self.waste and self.redeals_left))

    @property
    def waste_is_open(self) -> bool:
        """Whether the cards beneath the top of the waste can be played."""
        return self.rules.waste == "any"

    @property
    def unseen_count(self) -> int:
        return self.stock - len(self.remembered) + sum(self.face_down)

    def unseen(self) -> Counter[Card]:
        """The cards still to come."""
        left = self.unseen_by_suit()
        return +Counter({card: left[card.suit][card.rank - 1] for card in DECK})

    def unseen_by_suit(self) -> dict[str, list[int]]:
        """How many of each rank are to come, as a player works it out: the pack less those seen."""
        left = {suit: [self.rules.decks] * KING for suit in SUITS}
        for pile in (*self.columns, *self.foundations, self.waste, self.remembered):
            for card in pile:
                left[card.suit][card.rank - 1] -= 1
        return left

    def empty_columns(self) -> list[int]:
        return [index for index, column in enumerate(self.columns) if not column]

    def height(self, index: int) -> int:
        """How many cards a column holds, face up or down."""
        return len(self.columns[index]) + self.face_down[index]

    def run_length(self, index: int) -> int:
        """How many cards at the top of a column follow the build rule."""
        column, fits = self.columns[index], self.rules.fits
        for length in range(1, len(column)):
            if not fits(column[-length], column[-length - 1]):
                return length
        return len(column)

    def foundations_of(self, suit: str) -> range:
        first = SUITS.index(suit) * self.rules.decks
        return range(first, first + self.rules.decks)

    def foundation_for(self, card: Card) -> int | None:
        """The foundation that takes this card now."""
        for index in self.foundations_of(card.suit):
            if len(self.foundations[index]) == card.rank - 1:
                return index
        return None

    def wanted_home(self) -> dict[tuple[int, str], int]:
        """`foundation_for` every card at once, by rank and suit."""
        decks = self.rules.decks
        return {
            (len(self.foundations[index]) + 1, SUITS[index // decks]): index
            for index in reversed(range(len(self.foundations)))
        }

    def foundation_under(self, card: Card) -> int | None:
        """The last foundation with this card on top; taking from it keeps taller piles first."""
        for index in reversed(self.foundations_of(card.suit)):
            if len(self.foundations[index]) == card.rank:
                return index
        return None

    def in_play(self) -> list[tuple[Source, Card]]:
        """The single cards that can be picked up from the columns and the waste."""
        cards: list[tuple[Source, Card]] = [
            (_column(index), column[-1]) for index, column in enumerate(self.columns) if column
        ]
        if self.waste:
            cards.append((_waste(), self.waste[-1]))
        if self.waste_is_open:
            cards += [(_waste(index), card) for index, card in enumerate(self.waste[:-1])]
        return cards

    def in_hand(self) -> Pile:
        """The seen cards of the waste and the stock that are in play, or can be drawn into it."""
        buried_too = self.waste_is_open or self.redeals_left
        return self.remembered + (self.waste if buried_too else self.waste[-1:])

    def card_moved_by(self, move: Transfer) -> Card | None:
        """The card that a move picks up (of a run, the highest), if a face-up one is there."""
        source = move.source
        if isinstance(source, Column):
            column = self.columns[source.index] if source.index < len(self.columns) else ()
            return column[-move.count] if move.count <= len(column) else None
        if isinstance(source, Waste):
            index = len(self.waste) - 1 if source.index is None else source.index
            return self.waste[index] if 0 <= index < len(self.waste) else None
        twins = [pile[-1] for pile in self.foundations if pile and pile[-1] == source.card]
        meant = [twin for twin in twins if twin.id == source.card.id]
        return (meant or twins)[-1] if twins else None
