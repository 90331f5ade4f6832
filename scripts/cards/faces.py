"""The faces: what each draws around the rank."""

from collections.abc import Callable
from dataclasses import dataclass

from scripts.cards import ranks
from scripts.cards.courts import COURT, portrait
from scripts.cards.suits import PIPS, Suit
from scripts.cards.svg import at_both_ends, placed, shape


@dataclass(frozen=True)
class Face:
    rank_scale: float
    picture: Callable[[str, Suit], str]
    # A face that reads from either end has its picture in the middle, and its suit in the corners.
    corners: Callable[[Suit], str] | None = None

    @property
    def strip(self) -> float:
        """How much of a covered card must show for its index to be read, in card widths."""
        return round((ranks.FOOT * self.rank_scale + 2.5) / 100, 2)


def _classic(rank: str, suit: Suit) -> str:
    if rank in COURT:
        return placed(portrait(rank, suit.letter, suit.ink), 50, 30, 0.82)
    if rank == "A":
        return suit.pip(50, 70, 46)
    return "".join(suit.pip(50 + 24 * x, 70 + 30 * y, -19 if y > 0 else 19) for x, y in PIPS[rank])


def small(rank: str, suit: Suit) -> str:
    """What every face comes down to on a phone."""
    index = suit.pip(74.5, 29.5, 41)
    if rank in COURT:
        panel = shape("M7 133V82q0-8 8-8h70q8 0 8 8v51Z", "#f6e3ae")
        return index + panel + suit.pip(50, 103.5, 48)
    return index + suit.pip(50, 100, 58)


def _plain(rank: str, suit: Suit) -> str:
    return suit.pip(79, 21, 29) + suit.pip(50, 88, 56)


FACES = {
    "classic": Face(1, _classic, lambda suit: at_both_ends(suit.pip(36, 15, 19))),
    "big-index": Face(1.95, small),
    "plain": Face(1.4, _plain),
}
