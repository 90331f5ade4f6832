"""Cards, as a page shows them and as they are spoken."""

import re

from app.engine.cards import SUITS, Card, parse_card
from app.reason import N_
from app.words.language import _, pgettext

_SYMBOLS = dict(zip(SUITS, "♣♠♥♦", strict=True))
_SUIT_NAMES = dict(
    zip(SUITS, (N_("clubs"), N_("spades"), N_("hearts"), N_("diamonds")), strict=True)
)
_COURT_NAMES = {
    1: N_("ace of %(suit)s"),
    11: N_("jack of %(suit)s"),
    12: N_("queen of %(suit)s"),
    13: N_("king of %(suit)s"),
}


def rank_label(rank: int) -> str:
    match rank:
        case 1:
            return pgettext("card index", "A")
        case 11:
            return pgettext("card index", "J")
        case 12:
            return pgettext("card index", "Q")
        case 13:
            return pgettext("card index", "K")
    return str(rank)


def suit_name(suit: str) -> str:
    return _(_SUIT_NAMES[suit])


def card_label(card: Card) -> str:
    """10♥."""
    return rank_label(card.rank) + _SYMBOLS[card.suit]


def with_cards(message: str) -> str:
    """Translates a message whose fields are cards, as in `Move the %(QH)s.`"""
    codes = re.findall(r"%\((\w\w)\)s", message)
    return _(message, **{code: card_label(parse_card(code)) for code in codes})


def card_name(card: Card) -> str:
    """Queen of hearts."""
    message = _COURT_NAMES.get(card.rank, N_("%(rank)s of %(suit)s"))
    return _(message, rank=card.rank, suit=suit_name(card.suit))
