"""Telling when typed cards are a copy of another game's, however suits and columns are shuffled.

Only face-up cards are compared. Were unseen ones, a guess at them could be tested.
"""

from collections import Counter
from collections.abc import Iterator
from hashlib import blake2b
from itertools import pairwise, permutations

from app.engine.cards import SUITS, Pile
from app.engine.view import View

# Unrelated games share one pair in ten on average, and seven about once in a billion.
_TELLING_PAIRS = 7
_TELLING_CARDS = 9

_Renaming = dict[str, str]
_RENAMINGS = [dict(zip(SUITS, suits, strict=True)) for suits in permutations(SUITS)]
_UNCHANGED = _RENAMINGS[0]


def is_copy(typed: View, original: View) -> bool:
    """Whether many cards lie on the same cards, or all but one lie at the same heights.

    The first survives many moves, and a few cards changed. The second is for the games that deal
    one card face up in each column.
    """
    pairs, cards = _pairs(original, _UNCHANGED), _cards(original, _UNCHANGED)
    enough_cards = max(cards.total() - 1, _TELLING_CARDS)
    return any(
        (_pairs(typed, renaming) & pairs).total() >= _TELLING_PAIRS
        or (_cards(typed, renaming) & cards).total() >= enough_cards
        for renaming in _RENAMINGS
    )


def likeness(view: View) -> int:
    """The same number for exact copies, so that one can be looked up among many games."""
    plainest = min(sorted(_cards(view, renaming).elements()) for renaming in _RENAMINGS)
    return int.from_bytes(blake2b(repr(plainest).encode(), digest_size=8).digest(), signed=True)


def _cards(view: View, suits: _Renaming) -> Counter[tuple[int, int, str]]:
    return Counter(
        (height, card.rank, suits[card.suit])
        for face_down, column in zip(view.face_down, view.columns, strict=True)
        for height, card in enumerate(column, face_down)
    )


def _pairs(view: View, suits: _Renaming) -> Counter[tuple[object, ...]]:
    return Counter(
        (is_waste, height, under.rank, suits[under.suit], over.rank, suits[over.suit])
        for is_waste, face_down, pile in _piles(view)
        for height, (under, over) in enumerate(pairwise(pile), face_down)
        if under.rank != over.rank + 1  # every player builds such pairs
    )


def _piles(view: View) -> Iterator[tuple[bool, int, Pile]]:
    for face_down, column in zip(view.face_down, view.columns, strict=True):
        yield False, face_down, column
    yield True, 0, view.waste
