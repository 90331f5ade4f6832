"""Piles, as they are spoken: their names, and what a picture of one shows."""

from app.engine.cards import Pile
from app.engine.view import foundation_suit
from app.reason import N_
from app.words.cards import card_name
from app.words.language import _, ngettext

# A suit's only foundation, and one of several.
_FOUNDATIONS = {
    "C": (N_("Clubs foundation"), N_("Clubs foundation %(number)s")),
    "S": (N_("Spades foundation"), N_("Spades foundation %(number)s")),
    "H": (N_("Hearts foundation"), N_("Hearts foundation %(number)s")),
    "D": (N_("Diamonds foundation"), N_("Diamonds foundation %(number)s")),
}


def column_name(number: int) -> str:
    return _("Column %(number)s", number=number)


def foundation_name(index: int, decks: int) -> str:
    only, numbered = _FOUNDATIONS[foundation_suit(index, decks)]
    return _(numbered, number=index % decks + 1) if decks > 1 else _(only)


def contents(name: str, cards: Pile, face_down: int = 0) -> str:
    """A pile's name, and its cards from the bottom to the top."""
    if not cards:
        return _("%(pile)s: empty", pile=name)
    names = ", ".join(map(card_name, cards))
    if not face_down:
        return _("%(pile)s: %(cards)s", pile=name, cards=names)
    return ngettext(
        "%(pile)s: %(count)s face down, %(cards)s",
        "%(pile)s: %(count)s face down, %(cards)s",
        face_down,
        pile=name,
        cards=names,
    )
