"""Robes and collars. The origin is the head's, and the shoulders begin 15 below it."""

from scripts.cards.palette import GOLD, OUTLINE, WHITE
from scripts.cards.svg import beads, disc, dots, line, mirrored, pattern, shape

# Each is the width and height of a tile, and the strokes on it.
_WEAVES = {
    "lattice": (6, 6, line("M0 0 6 6M6 0 0 6", GOLD, 0.5) + dots(WHITE, 1.1, (3, 3))),
    "scales": (6, 6, line("M0 0a3 3 0 0 0 6 0M-3 3a3 3 0 0 0 6 0 3 3 0 0 0 6 0", GOLD, 0.55)),
    "stars": (8, 8, line("M2 .8v2.4M.8 2h2.4M6 4.8v2.4M4.8 6h2.4", GOLD, 0.8)),
    "stripes": (5, 6, line("M1 0v6", GOLD, 1.2) + dots(WHITE, 0.9, (3.5, 1.5), (3.5, 4.5))),
    "chevrons": (6, 4, line("M0 1 3 3 6 1", GOLD, 0.8)),
    "spots": (6, 6, dots(WHITE, 1.4, (1.5, 1.5)) + dots(GOLD, 1.8, (4.5, 4.5))),
}
_SHOULDER = "M0 18 7 14Q14 17 24 18.5C35 21 41 28 44 52H0"
_SLOPING_SHOULDER = "M0 18 7 15Q12 18 20 20C29 21 35 27 42 52H0"


def _braid(outline: str, colour: str, width: float) -> str:
    return line(outline, OUTLINE, width + 1.1) + line(outline, colour, width)


def _cloth(outline: str, colour: str, weave: str) -> str:
    return pattern("w", *_WEAVES[weave]) + mirrored(
        shape(outline, colour) + shape(outline, "url(#w)")
    )


def mantle(main: str, second: str, weave: str, *, ermine: bool) -> str:
    """A king's, open over his tunic."""
    facing = "M7 13 20 16.5Q24 19 21 25 17 34 17 52H9Q11 30 7 13"
    trim = (
        shape(facing, WHITE)
        + line("M13 19v1.6M18 20.5v1.6M14.5 26v1.6M13.5 33v1.6M13 40v1.6", OUTLINE, 1.2)
        if ermine
        else shape(facing, GOLD) + beads("M16 20Q13 32 13 50", second, 3, 4.8)
    )
    return (
        _cloth(_SHOULDER, main, weave)
        + shape("M-10 15H10V52H-10Z", second)
        + line("M-9 34 0 38 9 34M-9 38 0 42 9 38", GOLD, 0.8)
        + mirrored(trim)
    )


def chain(jewel: str) -> str:
    links = "M-10 21Q0 35 10 21"
    return (
        beads(links, OUTLINE, 3.2, 2.52)
        + beads(links, GOLD, 2.3, 2.52)
        + disc(0, 30, 3.3, GOLD)
        + disc(0, 30, 1.7, jewel)
    )


def gown(main: str, second: str, weave: str) -> str:
    """A queen's, with a laced bodice."""
    edge = "M14 17.5Q14 30 6 52"
    return (
        _cloth(_SLOPING_SHOULDER, main, weave)
        + shape("M-14 18H14Q14 30 6 52H-6Q-14 30-14 18", second)
        + line("M-8 30 7 34-6 38 5 42M8 30-7 34 6 38-5 42", GOLD, 0.7)
        + mirrored(
            _braid("M22.5 21Q20 32 23 52", WHITE, 1.6)
            + _braid(edge, GOLD, 3)
            + beads(edge, main, 1.4, 3)
        )
    )


def doublet(main: str, second: str, weave: str) -> str:
    """A jack's, with slashed sleeves."""
    wing = "M21 18.5Q16 32 18 52"
    return (
        mirrored(
            shape(_SHOULDER, second)
            + line("M25 23q1 5 .5 10M29.5 25q1.5 4 1.5 9M33.5 29l1.5 6", WHITE, 1.6)
            + _braid("M19 37q10 3 19.5 1", GOLD, 1.8)
        )
        + _cloth("M0 15H7L20 18V52H0", main, weave)
        + mirrored(_braid(wing, GOLD, 2.4))
        + _braid("M0 20V52", GOLD, 3.4)
        + beads("M0 25V52", OUTLINE, 1.5, 3.8)
    )


def neckline(skin: str, jewel: str) -> str:
    edge = "M-12.5 17.5C-11 30 11 30 12.5 17.5"
    return (
        shape(f"{edge}L4.4 15V6H-4.4v9Z", skin)
        + _braid(edge, WHITE, 1.8)
        + beads("M-5 15.5Q0 23 5 15.5", OUTLINE, 2.1, 1.84)
        + beads("M-5 15.5Q0 23 5 15.5", WHITE, 1.4, 1.84)
        + disc(0, 21.8, 1.6, jewel)
    )


STANDING_COLLAR = mirrored(
    shape("M8 20V4L19-1q4 1 3 4.5 3 2 .8 5 1.8 3-1.3 5Q21 18 16 19Z", WHITE)
    + line("M12 12 19 2M13 14l7-6M14 16l5-3", GOLD, 0.7)
)
RUFF = (
    beads("M-11 12Q0 22 11.1 12", OUTLINE, 6.2, 3.1)
    + beads("M-11 12Q0 22 11.1 12", WHITE, 5.2, 3.1)
    + mirrored(line("M1.3 13l.4 5M4 12l1.2 5M6.5 11l2 4.4M8 9.5l3 3.5", OUTLINE, 0.35))
)
FALLING_COLLAR = mirrored(
    shape("M0 18 5.5 11 14 16.5 7 24.5Z", WHITE) + beads("M12 17 7 22.5", OUTLINE, 0.8, 1.8)
)
HIGH_COLLAR = shape("M-6 11Q0 15 6 11L8 18Q0 23-8 18Z", GOLD) + beads(
    "M-4.5 16Q0 18.5 4.6 16", OUTLINE, 1.2, 2.34
)


def cape(colour: str) -> str:
    return shape(
        "M-6 12Q0 16 6 12L18 18l-2 6-5-1.5L8.5 28 4 25 0 29.5-4 25-8.5 28-11 22.5-16 24l-2-6Z",
        colour,
    )
