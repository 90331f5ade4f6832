"""What a player reads off the table: which cards are needed soon, and what could go where."""

from enum import StrEnum

from app.engine.cards import ACE, Card, Pile
from app.engine.view import View

LOW = 5  # the highest rank that is called a low card


class Whereabouts(StrEnum):
    WASTE = "waste"
    COLUMN = "column"
    TO_COME = "to come"  # in the stock, or face down


def wait(view: View, card: Card) -> int:
    """How many cards must go home before this one can. It must not be home itself."""
    heights = (len(view.foundations[index]) for index in view.foundations_of(card.suit))
    return card.rank - 1 - max(height for height in heights if height < card.rank)


def urgency(view: View, card: Card) -> float:
    """From 0 to 1: how much it hurts to have this card out of reach."""
    return 0.6 * 0.6 ** wait(view, card) + 0.4 * 0.85 ** (card.rank - 1)


def is_pressing(view: View, card: Card) -> bool:
    return card.rank <= LOW or not wait(view, card)


def tops(view: View) -> list[Card]:
    return [column[-1] for column in view.columns if column]


def has_place(view: View, card: Card) -> bool:
    """Whether it could go home or on a card, if it were free. Empty columns do not count."""
    return view.foundation_for(card) is not None or any(
        view.rules.fits(card, top) for top in tops(view)
    )


def unseen_with_a_place(view: View) -> int:
    return sum(count for card, count in view.unseen().items() if has_place(view, card))


def most_pressing(view: View, cards: Pile) -> Card | None:
    """Of cards that are not home, the one that is needed most, if any is low or next for home."""
    pressing = [card for card in cards if is_pressing(view, card)]
    return max(pressing, key=lambda card: urgency(view, card), default=None)


def guest_for(view: View, host: Card) -> tuple[Card, Whereabouts] | None:
    """A card that may need to go on this one, as it cannot go home yet, and where it is."""
    if host.rank == ACE:
        return None
    guests = [Card(host.rank - 1, suit) for suit in view.rules.matching_suits(host.suit)]
    guests = [card for card in guests if view.foundation_for(card) is None]
    unseen = view.unseen_by_suit()
    to_come = (*view.remembered, *(card for card in guests if unseen[card.suit][card.rank - 1]))
    # A card that lies in a run has its place already.
    loose = [
        card
        for column in view.columns
        for depth, card in enumerate(column)
        if card in guests and not (depth and view.rules.fits(card, column[depth - 1]))
    ]
    for cards, where in (
        (view.waste[-3:], Whereabouts.WASTE),
        (to_come, Whereabouts.TO_COME),
        (loose, Whereabouts.COLUMN),
        (view.waste, Whereabouts.WASTE),
    ):
        for card in reversed(cards):
            if card in guests:
                return card, where
    return None
