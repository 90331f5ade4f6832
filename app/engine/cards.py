"""Playing cards."""

import re
from dataclasses import dataclass, field
from functools import cache

from app.engine.errors import MalformedError
from app.engine.malformed import NotACard

RANKS = "A23456789TJQK"
SUITS = "CSHD"
ACE, KING = 1, 13

# Phones add a variation selector after a suit symbol.
_TYPED_SUITS = str.maketrans("♣♧♠♤♥♡❤♦♢", "CCSSHHHDD", "\ufe0e\ufe0f")
CODE = re.compile(r"(10|[A2-9TJQK])([CSHD])")

LONGEST_WORD = 200  # of a card, a move, a name or a number, with any spaces round it


@dataclass(frozen=True, slots=True, order=True)
class Card:
    """A card. Twins are equal: only `id`, the order in which they were dealt, tells them apart.

    An id says nothing about any other card, so it is safe to show to the player.
    """

    rank: int
    suit: str
    id: int = field(default=-1, compare=False)

    def __str__(self) -> str:
        return RANKS[self.rank - 1] + self.suit


Pile = tuple[Card, ...]

DECK: Pile = tuple(Card(rank, suit) for suit in SUITS for rank in range(ACE, KING + 1))


@cache
def dealt_card(code: str, id: int) -> Card:
    """The one shared instance of a card with an id, so that loading a game builds none."""
    return Card(RANKS.index(code[0]) + 1, code[1], id)


def plain_suits(text: str) -> str:
    """Upper-case text, with letters for suit symbols."""
    return text.translate(_TYPED_SUITS).upper()


def parse_card(text: str) -> Card:
    match = len(text) <= LONGEST_WORD and CODE.fullmatch(plain_suits(text.strip()))
    if not match:
        raise MalformedError(NotACard(text))
    rank, suit = match.groups()
    return Card(RANKS.index("T" if rank == "10" else rank) + 1, suit)
