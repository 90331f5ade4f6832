"""Faces, hair and beards. The origin is between the cheeks, and the brow ends at -11.

A head that is turned looks to the left.
"""

from scripts.cards.palette import BLUSH, GOLD, OUTLINE, SCARLET, SKIN, WHITE
from scripts.cards.svg import beads, disc, dots, line, mirrored, placed, shape

NECK = shape("M-4.4 6V15Q0 22 4.4 15V6Z", SKIN)


def _fine(outline: str) -> str:
    return line(outline, OUTLINE, 0.4)


def _eye(glance: float) -> str:
    return (
        line("M-1.5-.1h3", WHITE, 1.5)
        + dots(OUTLINE, 2.1, (glance, -0.2))
        + dots(WHITE, 0.6, (glance + 0.4, -0.5))
        + line("M-2.4 0Q0-2.7 2.4 0", OUTLINE, 0.7)
        + line("M-2.3-3.2Q0-4.9 2.3-3.3", OUTLINE, 0.5)
    )


SMILE = line("M-1.2 1.7h2.4", "#e58a7c", 0.9) + line("M-3-.3Q0 1.9 3-.3", "#8c2a2a", 0.65)
LIPS = (
    "<g stroke='none'>"
    + shape("M-3-.6-1-.6 0-.2 1-.6 3-.6Q0 4.4-3-.6", SCARLET)
    + "</g>"
    + line("M-3.3-.8Q0 1.7 3.3-.8", "#7a1620", 0.4)
)


def full_face(mouth: str) -> str:
    return (
        shape("M-9.3-12V0C-9.3 7-4 12.5 0 12.5S9.3 7 9.3 0V-12Z", SKIN)
        + dots(BLUSH, 4, (-5.6, 3.2), (5.6, 3.2))
        + placed(_eye(0), -4.2, -1.8)
        + placed(_eye(0), 4.2, -1.8)
        + _fine("M-1-1Q-.8 1.5-1.7 3 0 4.6 1.7 3.2")
        + placed(mouth, 0, 6.8)
    )


def turned_face(mouth: str) -> str:
    return (
        shape("M-9-12Q-10.2-5-9.8 1C-9.4 7-5.5 12.5-1.8 12.5S9 8 9 0V-12Z", SKIN)
        + dots(BLUSH, 4.2, (4, 3.2))
        + dots(BLUSH, 2.6, (-7.4, 3))
        + placed(_eye(-0.4), -6.1, -1.8, 0.92)
        + placed(_eye(-0.5), 2.2, -1.8)
        + line("M-3.2-3.6Q-2.6-1-4.4 2.8q1.2 1.4 3.2.6", OUTLINE, 0.45)
        + placed(mouth, -1.8, 6.8)
    )


PROFILE = (
    shape(
        "M-7.5-12Q-9.2-7-8.6-3.4L-11.5 2q-.3 1.4 2.3 1.8-.9 1.9.3 2.8"
        "-.7 1.1.5 2.2C-9.5 14-2 13.5 4 9l4-9V-12Z",
        SKIN,
    )
    + dots(BLUSH, 4.4, (-2, 3))
    + placed(_eye(-0.8), -4.3, -2, 0.92)
    + line("M-8.8 6.6q2.4.5 3.8-1", "#8c2a2a", 0.65)
)

# Hair that hangs behind the face.


def _curl(x: float, y: float, colour: str) -> str:
    return placed(disc(0, 0, 2.8, colour) + _fine("M-2.6 1C0 3 2.4 0 .6-1S-1 .3 0 .4"), x, y)


def curled_hair(colour: str) -> str:
    return mirrored(
        shape("M0-12H11Q15-5 14 8L12 13H0", colour)
        + _fine("M10.5-9q1.8 8 .3 18M12-7q1 7 .4 15")
        + _curl(13.5, 10.5, colour)
    )


def flowing_hair(colour: str) -> str:
    return mirrored(
        shape("M0-13H10C16-7 12-2 15 4s-1 8 1.5 13Q8 20 6 12H0", colour)
        + _fine("M11-7c2 5-1 6 1.7 12s-1 7 1 11M10 4c2 4-1 7 1 11")
    )


def ringlets(colour: str) -> str:
    curls = [(10, 9), (12, 4), (12.3, -1.5), (11.5, -7)]
    return mirrored(shape("M0-12H11V10H0", colour) + "".join(_curl(*at, colour) for at in curls))


def bobbed_hair(colour: str) -> str:
    return mirrored(
        shape("M0-12H10.5Q15.5 0 14 7q-2 5-9 3H0", colour) + _fine("M10.5-7q3 9 1 15M10 2q.5 4-1 7")
    )


def veil(colour: str) -> str:
    return mirrored(
        shape("M0-15H10Q17-8 17 3t5 17H0", colour) + beads("M12-9Q15-4 15 4t4 14", GOLD, 1.2, 2.2)
    )


# Hair that lies over it.


def swept_hair(colour: str) -> str:
    """For a profile."""
    return (
        shape("M-8-12H10Q15-3 13 8L10 12H3Q4 4 1.5-1T-1-8Q-5-6.5-8.6-8Z", colour)
        + _fine("M2-9Q7 0 6 9M5.5-10Q10-1 9 9M9-9q3 7 2.4 15")
        + _curl(11.5, 10.5, colour)
        + _curl(5.5, 11, colour)
    )


def parting(colour: str) -> str:
    return mirrored(
        shape("M0-13V-10.5Q3-6 8-5.5q1.5 3 1.5 6Q14-6 10-13Z", colour) + _fine("M2.5-11Q6-7.5 10-7")
    )


def fringe(colour: str) -> str:
    return shape("M-10-13H10L9.6-5Q7-6 6-8q-3 2-6 0-4 2-7 0-1 2-3 2.5Z", colour)


def plaits(colour: str) -> str:
    link = shape("M-2.4-2Q-3 2 0 3.4 3 2 2.4-2Z", colour)
    links = [(12.5, 20), (12, 16.5), (11.5, 13), (11.2, 9.5), (11.2, 6), (11.3, 2.5)]
    return mirrored("".join(placed(link, *at) for at in [*links, (11.3, -1)]))


def coils(colour: str) -> str:
    net = _fine("M-3-2 2 3M-1.5-3.4 3.4 1.5M3-2-2 3M1.5-3.4-3.4 1.5")
    return mirrored(placed(disc(0, 0, 3.8, colour) + net, 12, 0) + disc(11, 6.5, 1.2, WHITE))


EARRINGS = mirrored(disc(9.6, 5.5, 1.3, WHITE))

# Beards, which leave the mouth clear.


def _beard(edge: str, strands: str, colour: str) -> str:
    return mirrored(shape(f"M-.2 9.6Q4 9.6 5 6 8.5 5 9.5 0{edge}", colour) + _fine(strands))


def forked_beard(colour: str) -> str:
    return _beard("Q12 12 4.5 22.5 2 20-.2 16", "M7.5 8Q7 14 4.5 19M4 11q0 3-1 5", colour)


def pointed_beard(colour: str) -> str:
    return _beard("Q11 12-.2 21", "M7 8Q6 13 3 16M2.5 12 1 17", colour)


def curly_beard(colour: str) -> str:
    edge = "q2 4 .3 7 1.2 4-2.2 5.5-.3 4-4 3.5-1.3 2.5-3.8 2"
    return _beard(edge, "M7 7.5q1 2.5-1.5 3M4 11.5q.5 2.5-2 2.5", colour)


def moustache(colour: str) -> str:
    return mirrored(shape("M0 4.6Q2.5 3.6 4 5t3.5-.2Q6.5 8 3.5 7 1.5 6.2 0 5.8", colour))
