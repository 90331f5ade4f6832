"""The backs. Each has a design of its own, so that colour is not all that tells them apart."""

from scripts.cards.palette import CREAM, GOLD, WHITE
from scripts.cards.svg import (
    around,
    beads,
    disc,
    dots,
    line,
    mirrored,
    outlined,
    pattern,
    placed,
    shape,
)

_PANEL = "M9 5H91q4 0 4 4V131q0 4-4 4H9q-4 0-4-4V9q0-4 4-4"
_FIELD = "M10 10H90V130H10Z"


def _back(colour: str, trim: str, weave: str, emblem: str) -> str:
    """The weave is a pattern named "w", which starts from the middle of the card."""
    field = shape("M-40-60H40V60H-40Z", "url(#w)")
    return shape(_PANEL, colour) + weave + placed(field + emblem, 50, 70) + line(_FIELD, trim, 1.1)


def _medallion(colour: str, trim: str) -> str:
    ring = "M0-22A22 22 0 0 1 0 22 22 22 0 0 1 0-22"
    return outlined(disc(0, 0, 25.5, colour), trim, 1.3) + beads(ring, trim, 1.4, 3.456)


def _mask() -> str:
    """The thieves' mask."""
    colour = "#8e2432"
    lattice = line("M0 0 10 12M10 0 0 12", "#c9704a", 0.7) + dots(GOLD, 1.6, (5, 6))
    mask = mirrored(
        shape("M-.2-4Q8-10 20-6.5 19 8 9 8 4 8-.2 3Z", GOLD)
        + shape("M4.5 0Q9.5-5 15.5-1.3 10.5 4.5 4.5 0Z", colour)
    )
    emblem = _medallion(colour, GOLD) + placed(mask, 0, 0, 0.9)
    return _back(colour, GOLD, pattern("w", 10, 12, lattice), emblem)


def _star() -> str:
    """A star, on tiles of linked rings."""
    colour = "#1f4a94"
    rings = (
        "M5 0A5 5 0 0 1 5 10 5 5 0 0 1 5 0"
        "M0 5A5 5 0 0 0 5 0 5 5 0 0 0 10 5 5 5 0 0 0 5 10 5 5 0 0 0 0 5"
    )
    ray = shape("M0 0V-19L4.5-6Z", WHITE) + shape("M0 0V-19L-4.5-6Z", "#9dbcec")
    emblem = _medallion(colour, WHITE) + around(ray, 8) + disc(0, 0, 2.5, colour)
    return _back(colour, WHITE, pattern("w", 10, 10, line(rings, "#86a9e2", 0.7)), emblem)


def _flower() -> str:
    """A flower, among leaves."""
    colour = "#1c5a40"
    leaves = shape("M0 10Q0 3 5 1 6 8 0 10M10 20Q10 13 5 11 4 18 10 20", "#4f9a70")
    tile = leaves + dots(CREAM, 1.5, (8, 6), (2, 16))
    petal = shape("M0-4Q-7-13 0-19 7-13 0-4", CREAM) + line("M0-8V-14", colour, 0.8)
    emblem = _medallion(colour, CREAM) + around(petal, 8) + disc(0, 0, 3.2, GOLD)
    return _back(colour, CREAM, pattern("w", 10, 20, tile), emblem)


def _moon() -> str:
    """The moon and the stars."""
    colour = "#2a2350"
    stars = shape(
        "M5 1 6 4 9 5 6 6 5 9 4 6 1 5 4 4ZM15 12l.7 2.3L18 15l-2.3.7L15 18l-.7-2.3L12 15l2.3-.7Z",
        "#cdb26a",
    )
    tile = stars + dots("#9b93d0", 1.2, (15, 5), (5, 15))
    moon = shape("M5-15A15.8 15.8 0 1 0 15 5 12 12 0 1 1 5-15", GOLD)
    star = shape("M7-11 8.2-7.2 12-6 8.2-4.8 7-1 5.8-4.8 2-6 5.8-7.2Z", WHITE)
    return _back(colour, GOLD, pattern("w", 20, 20, tile), _medallion(colour, GOLD) + moon + star)


def _plain() -> str:
    """For eyes that a pattern tires."""
    return shape(_PANEL, "#4a5d78") + line(_FIELD, WHITE, 1.1)


BACKS = {"mask": _mask(), "star": _star(), "flower": _flower(), "moon": _moon(), "plain": _plain()}
