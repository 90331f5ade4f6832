"""Crowns and caps, drawn about the same origin as the heads that wear them."""

from scripts.cards.palette import GOLD, OUTLINE, WHITE
from scripts.cards.svg import beads, disc, line, mirrored, placed, shape

_TREFOIL = shape("M-1 2C-5 3-4.5-2-1.8-1.2-3-5 3-5 1.8-1.2 4.5-2 5 3 1 2", GOLD)
_LILY = shape("M-1 3Q-5 2-3.5-1-2-1.5-1 .5-2.5-2 0-5 2.5-2 1 .5 2-1.5 3.5-1 5 2 1 3", GOLD)


def _band(colour: str, jewels: str) -> str:
    return shape("M-11.5-9Q0-11.5 11.5-9l.7-4Q0-15.5-12.2-13Z", colour) + beads(
        "M-9-11.5Q0-13.1 9.1-11.5", jewels, 2, 4.52
    )


def _jewel(y: float, colour: str) -> str:
    return placed(shape("M0-2.4 1.7 0 0 2.4-1.7 0Z", colour), 0, y)


def pointed_crown(colour: str) -> str:
    return (
        shape("M-12-13Q-12-22 0-22t12 9", colour)
        + shape("M-12-12-15-22l5.5 5L-7-23.5l3.7 6L0-24l3.3 6.5 3.7-6L9.5-17 15-22 12-12", GOLD)
        + mirrored(disc(15, -22.5, 1.4, WHITE) + disc(7, -24, 1.4, WHITE))
        + disc(0, -24.5, 1.4, WHITE)
        + _band(colour, WHITE)
    )


def arched_crown(colour: str) -> str:
    arch = "M11-13C17-21 7-23 0-19.5"
    return (
        mirrored(
            shape(f"{arch}V-12", colour)
            + line(arch, OUTLINE, 3.2)
            + line(arch, GOLD, 2.2)
            + beads(arch, WHITE, 1.2, 2.4)
        )
        + shape("M-1.8-13v-8h3.6v8", GOLD)
        + placed(_TREFOIL, 0, -22.5, 0.85)
        + _band(GOLD, colour)
    )


def leafy_crown(colour: str) -> str:
    return (
        shape("M-12-13Q-11-22 0-22t12 9", colour)
        + shape("M-12-12l-1-8Q-6-11-1-21H1Q6-11 13-20l-1 8", GOLD)
        + mirrored(placed(_TREFOIL, 12, -20.5, 0.9))
        + placed(_TREFOIL, 0, -21.8)
        + _band(WHITE, colour)
    )


def flared_crown(colour: str) -> str:
    return (
        shape(
            "M-12-12Q-12-18-15.5-23q5 2.5 7.5-1.5 4.5 3 8-1.5"
            " 3.5 4.5 8 1.5 2.5 4 7.5 1.5Q12-18 12-12",
            GOLD,
        )
        + _jewel(-19, colour)
        + mirrored(disc(7.5, -18, 1.6, colour))
        + _band(colour, GOLD)
    )


def _coronet(art: str, colour: str) -> str:
    return placed(art + _band(GOLD, colour), 0, -2.2, 0.88)


def pearl_coronet(colour: str) -> str:
    rays = shape("M-12-12-14-20q5 6 6.5-3Q-3-14 0-25 3-14 7.5-23 9-14 14-20l-2 8", GOLD)
    pearls = mirrored(disc(14, -21, 1.6, WHITE) + disc(7.5, -23.5, 1.6, WHITE))
    return _coronet(rays + pearls + disc(0, -25, 1.8, WHITE), colour)


def lily_coronet(colour: str) -> str:
    rim = shape("M-12-12v-6Q-6-12-1-19H1Q6-12 12-18v6", GOLD)
    lilies = mirrored(placed(_LILY, 11, -19.5, 0.95)) + placed(_LILY, 0, -21, 1.2)
    return _coronet(rim + lilies, colour)


def diadem(colour: str) -> str:
    rim = "M-12-12C-16-20-6-21 0-26 6-21 16-20 12-12"
    return _coronet(
        shape(rim, colour)
        + beads(rim, OUTLINE, 3.2, 3.02)
        + beads(rim, WHITE, 2.2, 3.02)
        + _jewel(-19, GOLD),
        colour,
    )


def petal_coronet(colour: str) -> str:
    side = shape("M5-12Q6-21 14-22 15-16 11-12", GOLD) + disc(10.5, -17.5, 1.2, colour)
    return _coronet(
        mirrored(side) + shape("M-4-12Q-8-20 0-27 8-20 4-12", GOLD) + _jewel(-19.5, colour), colour
    )


def _plume(colour: str) -> str:
    return shape("M3-14C0-23 8-29 15.5-24.5q1.5 3-.5 5-1-2.5-3-2Q8-20 3-14", colour) + line(
        "M3.5-15Q6-26 14-24M6-21l-1-2M9-23.5v-2", OUTLINE, 0.4
    )


def beret(colour: str) -> str:
    return (
        shape("M-11-10C-20-14-12-23-1-22S17-16 11-10", colour)
        + line("M-9-13q-3-3-1-6M-3-14q-1-3 .5-6", GOLD, 1)
        + _plume(WHITE)
        + _band(GOLD, colour)
    )


def flat_cap(colour: str) -> str:
    return (
        shape("M-11-12-14.5-22Q0-26 14.5-22L11-12", colour)
        + line("M-12-19.5l3 4 3-5 3 4.5 3-5 3 5 3-4.5 3 5 3-4", GOLD, 1)
        + _band(WHITE, colour)
    )


def hunting_cap(colour: str) -> str:
    return (
        shape("M-12-11Q-6-23 4-23 10-20 12-11", colour)
        + _plume(GOLD)
        + shape("M-14.5-8.5Q0-12 12.5-17 14-12 12-7 0-11-14.5-8.5", WHITE)
        + disc(6.5, -12, 1.5, colour)
    )


def puffed_cap(colour: str) -> str:
    return (
        mirrored(shape("M4-12V-21C12-25 19-17 11-11", colour) + line("M9-15q2-2 2-4", WHITE, 1.2))
        + shape("M-4-12C-10-27 10-27 4-12", colour)
        + line("M0-16v-4", WHITE, 1.2)
        + _band(GOLD, WHITE)
    )
