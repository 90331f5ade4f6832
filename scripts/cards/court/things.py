"""What the court holds. The origin is in the fist."""

from scripts.cards.palette import BROWN, CREAM, GOLD, LEAF, OUTLINE, SCARLET, SKIN, STEEL, WHITE
from scripts.cards.svg import around, beads, disc, flipped, line, mirrored, placed, shape


def hand(sleeve: str) -> str:
    return (
        shape("M-4 5Q-11 8-12 24H12Q12 9 5 5", sleeve)
        + beads("M-6.5 10.5Q0 12 7 10.5", GOLD, 1.5, 2.7)
        + shape("M-2.5 5Q-4.5 3-3.7-2q.7-1.7 3-1.3L2.5-4Q5-2.5 4 1L3 5", SKIN)
        + line("M-3.7-1.2h4M-3.8.8h3.8M-3.4 2.7h3", OUTLINE, 0.35)
        + shape("M-4.5 4.5H5L6 8H-5.5Z", WHITE)
    )


def _staff(top: float, colour: str) -> str:
    return shape(f"M-1 5V{top:g}H1V5", colour)


def _stem(top: float) -> str:
    return (
        line(f"M0 0V{top:g}", LEAF, 1.1)
        + shape("M0-5Q6-4 8-10 2-10.5 0-5", LEAF)
        + shape("M0-5Q-6-4-8-10-2-10.5 0-5", LEAF)
    )


# Tall things, which stand beside the head.

SWORD = (
    shape("M-2.4-6V-43L0-49l2.4 6V-6", STEEL)
    + line("M0-8V-42", OUTLINE, 0.35)
    + shape("M-6-7.5H6V-4.5H-6Z", GOLD)
    + mirrored(disc(6, -6, 1.7, GOLD))
)
HALBERD = (
    _staff(-40, BROWN)
    + shape("M0-50Q3.5-44 1-40H-1Q-3.5-44 0-50", STEEL)
    + shape("M-1-37H2Q4-37 5-40 9.5-34 5-27 4-31 2-31H-1L-5.5-34Z", STEEL)
    + shape("M-1.5-28h3l1.5 6H-3Z", GOLD)
)
AXE = (
    _staff(-43, GOLD)
    + shape("M-2-39H1Q3.5-39 4.5-43 10.5-35 4.5-26 3.5-31 1-31H-2Z", STEEL)
    + disc(0, -44.5, 2, GOLD)
    + beads("M0-27V-5", OUTLINE, 1, 3)
)


def sceptre(jewel: str) -> str:
    return (
        _staff(-38, GOLD)
        + shape("M0-48Q3-44 1.5-41 6-44 5-39 4-35 1-34H-1Q-4-35-5-39-6-44-1.5-41-3-44 0-48", GOLD)
        + disc(0, -33, 2.3, jewel)
        + disc(0, -18, 1.7, GOLD)
    )


BOW = line("M-4-47V5", OUTLINE, 0.4) + shape(
    "M-4-47C-4-40 5-36 5-22S1-8 1 5H-1C-1-9 3-10 3-22S-6-39-4-47", BROWN
)


def mace(colour: str) -> str:
    return (
        _staff(-38, GOLD)
        + beads("M0-31V-6", colour, 1.2, 3)
        + shape("M0-49 1.5-46 4-45 1.5-44V-41H-1.5V-44L-4-45-1.5-46Z", GOLD)
        + disc(0, -38, 4.2, colour)
        + shape("M-4.2-39H4.2v2H-4.2Z", GOLD)
    )


def spear(colour: str) -> str:
    return (
        _staff(-38, BROWN)
        + shape("M0-50Q5-41 0-36-5-41 0-50", STEEL)
        + shape("M1-35H7V-19L4-22.5 1-19Z", colour)
        + disc(0, -36, 1.6, GOLD)
    )


def _long_stem(flower: str) -> str:
    leaf = shape("M0 0Q5-1 6-8 0-7 0 0", LEAF)
    leaves = placed(leaf, 0, -8) + placed(flipped(leaf), 0, -15) + placed(leaf, 0, -21)
    return line("M0 0V-34", LEAF, 1.2) + leaves + placed(flower, 0, -37)


def rose(colour: str) -> str:
    petal = "M0 0-3.5-3.5C-4.5-8 4.5-8 3.5-3.5Z"
    inner = placed(around(shape(petal, WHITE), 5), 0, 0, -0.55)
    return _long_stem(around(shape(petal, colour), 5) + inner + disc(0, 0, 1.5, GOLD))


def lily(colour: str) -> str:
    side = shape("M0 5C4 3 3-2 7-3 2-7 0-1 0 5", colour)
    return _long_stem(mirrored(side) + shape("M0 5Q-5-3 0-9 5-3 0 5", colour))


DAISY = _long_stem(around(shape("M0 0Q-3.4-6 0-7 3.4-6 0 0", WHITE), 9) + disc(0, 0, 2.3, GOLD))


# Small things, which fit under the index.


def orb(colour: str) -> str:
    return (
        shape("M-1-14v-2.5h-2v-2h2v-2h2v2h2v2H1V-14", GOLD)
        + disc(0, -8.5, 5.8, colour)
        + shape("M-5.7-9.5H-1v-4.7H1v4.7H5.7v2H-5.7Z", GOLD)
    )


DOVE = (
    shape("M-9-5-4-9Q0-11 1-15C2-19.5 7.5-19 7.5-15Q8.5-5 0-4L-7-2.5Z", WHITE)
    + shape("M3.5-10C2-5-4-6-9-12Q-2-15 3.5-10", STEEL)
    + shape("M7.3-16.5 10.5-15 7.5-14.2Z", GOLD)
    + disc(5, -15.6, 0.4, OUTLINE)
)


APPLE = (
    shape("M0-12C-8-16-7-1 0-3 7-1 8-16 0-12", SCARLET)
    + shape("M0-12Q0-18 6-18 5-13 0-13", LEAF)
    + line("M-3.2-10.5q-1 1.5-.3 3", WHITE, 0.8)
)


def tulip(colour: str) -> str:
    return (
        _stem(-10)
        + shape("M-3-15 0-21.5 3-15", GOLD)
        + mirrored(shape("M0-9.5C6-9.5 4-16 6-20Q0-19 0-13Z", colour))
    )


def fan(colour: str) -> str:
    return (
        shape("M0-2-11-13Q0-25 11-13Z", colour)
        + line("M0-2-6-17M0-2V-19M0-2 6-17", GOLD, 0.7)
        + beads("M-11-13Q0-25 11.1-13", OUTLINE, 2.8, 2.56)
        + beads("M-11-13Q0-25 11.1-13", WHITE, 2, 2.56)
    )


GOBLET = (
    _staff(-8, GOLD)
    + shape("M-6-18H6Q6-8 0-7-6-8-6-18", GOLD)
    + beads("M-3-14.5H3.1", OUTLINE, 1.3, 3)
)
LEAF_SPRIG = shape("M0-5C-9-9-5-16 1-21 5-15 8-8 0-5", LEAF) + line(
    "M0-3Q0-12 1-17M0-8l3-3M0-8-3-11M.3-12l2-2.5M.3-12-2-14.5", GOLD, 0.6
)
BOOK = (
    shape("M-5-19H7V-4H-5Z", WHITE)
    + shape("M-6.5-18H5.5V-2.5H-6.5Z", SCARLET)
    + line("M-4-15.8H3.5V-5H-4ZM-.2-13.5l2 3-2 3-2-3Z", GOLD, 0.8)
)
KEY = _staff(-20, GOLD) + shape("M1-19H7v2H5v2H7v2H1Z", GOLD) + disc(0, -8, 1.8, GOLD)


def purse(colour: str) -> str:
    return (
        shape("M-2-15-4.5-20Q0-18 4.5-20L2-15C11-9 7-3 0-3S-11-9-2-15", colour)
        + line("M-2.5-15h5", GOLD, 1.4)
        + disc(0, -9, 2.4, GOLD)
    )


SCROLL = (
    shape("M-5-18H6V-4H-5Z", WHITE)
    + line("M-2.5-14.5h6M-2.5-12h6M-2.5-9.5h3", OUTLINE, 0.5)
    + shape("M-6-20.5H7a1.6 1.6 0 0 1 0 3.2H-6a1.6 1.6 0 0 1 0-3.2", CREAM)
    + shape("M-6-6H7a1.6 1.6 0 0 1 0 3.2H-6A1.6 1.6 0 0 1-6-6", CREAM)
    + disc(3.8, -8, 1.8, SCARLET)
)
HORN = (
    shape("M-1 0C-7-4-6-12 1-19L9-13C1-11-2-6 2-2Z", GOLD)
    + shape("M1-19Q7-19.5 9-13 3-13.5 1-19", BROWN)
    + line("M-3.2-12.5 1.4-9.6M-4.3-7l3.6.8", SCARLET, 1.2)
)
