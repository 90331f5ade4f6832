"""Cards as small numbers, for the searches that run on every move. Twins have the same number."""

from collections.abc import Sequence

from app.engine.cards import KING, SUITS, Card, Pile

RANK = len(SUITS)  # a card's number is this much more than its predecessor's
BEYOND = (KING + 2) * RANK  # more than any card, or than what a full foundation would want


def number(card: Card) -> int:
    return card.rank * RANK + SUITS.index(card.suit)


def foundation_tops(foundations: Sequence[Pile]) -> tuple[int, ...]:
    """An empty foundation has a card of rank 0."""
    decks = len(foundations) // len(SUITS)
    return tuple(len(pile) * RANK + index // decks for index, pile in enumerate(foundations))
