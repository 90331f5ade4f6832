"""The faces: what each draws around the rank."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.cards import ranks
from scripts.cards.aces import ace
from scripts.cards.court.figures import COURT, court_card, portrait
from scripts.cards.palette import CREAM
from scripts.cards.suits import PIPS, Suit
from scripts.cards.svg import at_both_ends, at_top, placed, shape

# A shield, a coronet and a crown.
_EMBLEMS = {
    "J": "M-18-22Q0-17 18-22V-9L0-17-18-9ZM-18-5 0-13 18-5Q17 10 0 17-17 10-18-5",
    "Q": "M-19 7-25-11Q-11 3 0-17 11 3 25-11L19 7ZM-19 10H19v5H-19Z"
    "M0-25a3.5 3.5 0 1 0 .1 0M-26-19a3 3 0 1 0 .1 0M26-19a3 3 0 1 0 .1 0",
    "K": "M-23 7-28-17-15-6-12-9 0-22 12-9 15-6 28-17 23 7ZM-23 10H23v5H-23Z",
}


@dataclass(frozen=True)
class Face:
    rank_scale: float
    picture: Callable[[str, Suit], str]
    corners: Callable[[Suit], str]  # the suit beside the rank, which keeps to the card's edge

    @property
    def strip(self) -> float:
        """How much of a covered card must show for its index to be read, in card widths."""
        return round((ranks.FOOT * self.rank_scale + 2.5) / 100, 2)


def _classic(rank: str, suit: Suit) -> str:
    if rank in COURT:
        return court_card(rank, suit)
    if rank == "A":
        return ace(suit)
    size, reach = (18.5, 30.5) if rank in "9T" else (22, 28.5)
    return "".join(
        suit.pip(50 + 25 * x, 70 + reach * y, -size if y > 0 else size) for x, y in PIPS[rank]
    )


def _big_suit(suit: Suit) -> str:
    return suit.pip(74.5, 29.5, 41)


def _big_index(rank: str, suit: Suit) -> str:
    return portrait(rank, suit) if rank in COURT else suit.pip(50, 97, 58)


def _plain(rank: str, suit: Suit) -> str:
    if rank in COURT:
        return placed(shape(_EMBLEMS[rank], suit.ink), 50, 68) + suit.pip(50, 108, 38)
    return suit.pip(50, 86, 56)


def small(rank: str, suit: Suit) -> str:
    """What every face comes down to on a phone: the big index, and no more than its suit."""
    if rank in COURT:
        panel = shape("M7 120V72q0-8 8-8h70q8 0 8 8v48q0 8-8 8H15q-8 0-8-8Z", CREAM)
        return _big_suit(suit) + panel + suit.pip(50, 96, 50)
    return _big_suit(suit) + suit.pip(50, 97, 58)


FACES = {
    "classic": Face(1, _classic, lambda suit: at_both_ends(suit.pip(35.5, 15, 18.5))),
    "big-index": Face(1.95, _big_index, lambda suit: at_top(_big_suit(suit))),
    "plain": Face(1.4, _plain, lambda suit: at_top(suit.pip(79, 21, 29))),
}
