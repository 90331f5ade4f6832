"""Cards, as a page shows them and as they are spoken."""

import re
from functools import cache

from app.engine.cards import SUITS, Card, parse_card
from app.reason import N_
from app.words.grammar import Noun
from app.words.language import Language, _, pgettext, spoken

ENGLISH_LETTERS = "JQK"
GENDERS = re.compile(" ".join(["([1-9])"] * 5))

_SYMBOLS = dict(zip(SUITS, "♣♠♥♦", strict=True))
_SUIT_NAMES = dict(
    # Translators: as it stands in a card's name, and at the head of a row of the unseen cards.
    zip(SUITS, (N_("clubs"), N_("spades"), N_("hearts"), N_("diamonds")), strict=True)
)
_NUMBERED = N_("%(rank)s of %(suit)s")
_NAMES = {
    1: N_("ace of %(suit)s"),
    # Translators: a card's spoken name has no article. If it changes as the object of a verb or a
    # preposition, give that form after a bar: %(suit)s-Bube|%(suit)s-Buben.
    11: N_("jack of %(suit)s"),
    12: N_("queen of %(suit)s"),
    13: N_("king of %(suit)s"),
}


def own_letters() -> str:
    """The language's own, whichever the player has chosen to see."""
    # Translators: the letters on a jack, a queen and a king, such as VDR. The ace is always A.
    letters = pgettext("card letters", "JQK")
    return letters if len(letters) == len(ENGLISH_LETTERS) else ENGLISH_LETTERS


def court_letters() -> str:
    return ENGLISH_LETTERS if spoken().english_letters else own_letters()


def rank_label(rank: int) -> str:
    if rank > 10:
        return court_letters()[rank - 11]
    return "A" if rank == 1 else str(rank)


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def card_label(card: Card) -> Noun:
    """10♥."""
    return _label(spoken(), card.rank, card.suit)


def card_name(card: Card) -> Noun:
    """Queen of hearts."""
    return _name(spoken(), card.rank, card.suit)


def with_cards(message: str) -> str:
    """Translates a message whose fields are cards, as in `Move the %(QH)s.`"""
    codes = re.findall(r"%\((\w\w)\)s", message)
    return _(message, **{code: card_label(parse_card(code)) for code in codes})


@cache
def _label(language: Language, rank: int, suit: str) -> Noun:
    return Noun(rank_label(rank) + _SYMBOLS[suit], _gender(rank))


@cache
def _name(language: Language, rank: int, suit: str) -> Noun:
    fields = {"rank": rank, "suit": suit_name(suit)}
    name, _bar, as_object = _(_NAMES.get(rank, _NUMBERED), **fields).partition("|")
    return Noun(name, _gender(rank), as_object)


def _gender(rank: int) -> int:
    # Translators: not words, but five digits: which form of a choice such as {le |la |l’} is taken
    # by an ace, a numbered card, a jack, a queen and a king. In French, 3 1 1 2 1.
    found = GENDERS.fullmatch(pgettext("card genders", "1 1 1 1 1"))
    return int(found[rank - 8 if rank > 10 else min(rank, 2)]) if found else 1
