"""What a player reads off the table: which cards are needed soon, and what could go where."""

from enum import StrEnum

from app.engine.cards import ACE, Card, Pile
from app.engine.view import View

LOW = 5  # the highest rank that is called a low card
_WITHIN_REACH = 3  # cards from the top of a pile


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


def held_up_by(view: View, card: Card, beneath: Pile) -> Card | None:
    """Of the cards that this one would lie over, the most pressing that is needed before it."""
    sooner = tuple(other for other in beneath if other.rank < card.rank or not wait(view, other))
    return most_pressing(view, sooner)


def guest_for(view: View, host: Card) -> tuple[Card, Whereabouts] | None:
    """A card that may need to go on this one, as it cannot go home yet, and where it is."""
    guests = [card for card in _fitting(view, host) if view.foundation_for(card) is None]
    if not guests:
        return None
    unseen = view.unseen_by_suit()
    to_come = (*view.remembered, *(card for card in guests if unseen[card.suit][card.rank - 1]))
    for cards, where in (
        (view.waste[-_WITHIN_REACH:], Whereabouts.WASTE),
        (to_come, Whereabouts.TO_COME),
        (_loose(view), Whereabouts.COLUMN),
        (view.waste, Whereabouts.WASTE),
    ):
        for card in reversed(cards):
            if card in guests:
                return card, where
    return None


def rival_for(view: View, host: Card, card: Card) -> Card | None:
    """Another card in view that fits on the host and is out of sequence, near the top of a pile."""
    waste = view.waste[-_WITHIN_REACH:]
    # One card of the waste is no rival to another: either would have to leave it.
    near = (*_loose(view, _WITHIN_REACH), *(() if any(card is c for c in waste) else waste))
    rivals = (other for other in near if other is not card and view.rules.fits(other, host))
    return next((other for other in rivals if view.foundation_for(other) is None), None)


def twin_waiting(view: View, card: Card) -> bool:
    """Whether this card would take the only place at home that a twin could have next."""
    heights = [len(view.foundations[index]) for index in view.foundations_of(card.suit)]
    return heights.count(card.rank - 1) == 1 and min(heights) < card.rank - 1


def _fitting(view: View, host: Card) -> list[Card]:
    suits = view.rules.matching_suits(host.suit) if host.rank > ACE else ""
    return [Card(host.rank - 1, suit) for suit in suits]


def _loose(view: View, reach: int = 0) -> list[Card]:
    """The cards in the columns that lie on no card that they fit, among the top `reach` or all."""
    return [
        column[depth]
        for column in view.columns
        for depth in range(len(column))[-reach:]
        if not (depth and view.rules.fits(column[depth], column[depth - 1]))
    ]
