"""The aces of the classic face."""

from scripts.cards.palette import DARK_GOLD, GOLD, WHITE
from scripts.cards.suits import Suit
from scripts.cards.svg import around, beads, dots, line, mirrored, placed, shape


def ace(suit: Suit) -> str:
    if suit.letter == "S":
        return placed(_ace_of_spades(suit.ink), 50, 68)
    ring = "M0-33A33 33 0 0 1 0 33 33 33 0 0 1 0-33"
    stud = shape("M0-39 2.4-33 0-29-2.4-33Z", DARK_GOLD)
    ornament = beads(ring, DARK_GOLD, 1.3, 3.456) + around(stud, 4)
    return placed(ornament, 50, 70) + suit.pip(50, 70, 42)


def _ace_of_spades(ink: str) -> str:
    spade = "M-.2-41C8-26 34-15 34 6 34 24 12 29 3 16Q4 32 15 38H-.2"
    inlay = "M0-33C9-21 30-12 30 6 30 20 14 24 5 12"
    scrolls = (
        "M0 12C2-2 12-8 19-3 26 3 21 14 14 11 9 8 13 2 16 5M0 30V2C0-8 3-16 9-15 13-13 11-8 8-10"
    )
    leaves = "M13-7q2-6 7-4-2 4-7 4M7 3q-1 6 3 10-6-2-3-10M0-28q4 6 0 13Z"
    flourish = "M17 36C26 39 36 33 38 26 39 20 32 20 33 25M9-33C14-38 22-34 21-29 20-25 15-27 17-30"
    return mirrored(
        shape(spade, ink)
        + line(inlay, GOLD, 0.9)
        + line(scrolls, WHITE, 1.2)
        + shape(leaves, GOLD)
        + dots(GOLD, 2.2, (16, 5), (8, -10), (25, 1), (25.5, 7), (23, 13), (4, 34))
        + line(flourish, DARK_GOLD, 1)
    )
