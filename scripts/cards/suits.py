"""The four suits: their outlines, their inks, and how a card's pips are laid out."""

from collections.abc import Sequence
from typing import NamedTuple

from scripts.cards.svg import Point, placed, shape

BLACK, RED, GREEN, BLUE = "#161b26", "#b1101c", "#09652f", "#1150b8"

# Outlines 20 units square, about the origin.
OUTLINES = {
    "C": "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1 3.7Q1.2 8 3.8 10h-7.6"
    "Q-1.2 8-1 3.7A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10Z",
    "S": "M0-10C3-5.5 9-2.5 9 2.3 9 7 3.5 8.2 1 4.7Q1.3 8.3 3.6 10h-7.2"
    "Q-1.3 8.3-1 4.7C-3.5 8.2-9 7-9 2.3-9-2.5-3-5.5 0-10Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.8-11.3 0-5.3"
    " 1.8-11.3 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10Z",
    "D": "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
}


class Suit(NamedTuple):
    letter: str
    ink: str

    def pip(self, x: float, y: float, size: float, colour: str | None = None) -> str:
        """A negative size turns it upside down."""
        return placed(shape(OUTLINES[self.letter], colour or self.ink), x, y, size / 20)


TWO_COLOURS = (Suit("C", BLACK), Suit("S", BLACK), Suit("H", RED), Suit("D", RED))
FOUR_COLOURS = (Suit("C", GREEN), Suit("S", BLACK), Suit("H", RED), Suit("D", BLUE))

# Where pips stand: across from -1 to 1, and down from -1 to 1.
_CORNERS: list[Point] = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIPS: dict[str, Sequence[Point]] = {
    "2": [(0, -0.8), (0, 0.8)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}
