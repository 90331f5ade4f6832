"""The court."""

from scripts.cards.suits import BLACK, BLUE, GREEN, OUTLINES, RED
from scripts.cards.svg import dots, line, mirrored, placed, shape

GOLD, DARK_GOLD, SKIN, IVORY, LIPS = "#e9b949", "#b9862a", "#f7d9b9", "#fffdf7", "#b5403c"
# For each ink, a portrait's robe, trim and background.
COSTUMES = {
    BLACK: ("#2b4570", "#b8323a", "#e4eaf1"),
    RED: ("#c4202b", "#2b4570", "#fbeadf"),
    GREEN: ("#17784a", "#7a3558", "#e3f0e2"),
    BLUE: ("#1f63c6", "#c9632a", "#e2edfb"),
}
HAIR = {"C": "#6b4226", "S": "#3a3440", "H": "#c9792b", "D": "#8c3f22"}


def pip(suit: str, x: float, y: float, size: float) -> str:
    return placed(f"<path d='{OUTLINES[suit]}'/>", x, y, size / 20)


def masked_face(ink: str) -> str:
    """Every one of the court is a thief."""
    return (
        shape("M-5.5 50h11v17L0 73l-5.5-6Z", "#e8bd96")
        + shape("M-13 29h26v15C13 54 6 60 0 60s-13-6-13-16Z", SKIN)
        + mirrored(
            shape("M-.2 38.5Q7 34.5 15.5 36.5 15 45 7.5 45.5 3 45.5-.2 42.5Z", ink)
            + shape("M3.3 41Q6.8 37.5 11 40.3 7.3 43.8 3.3 41Z", IVORY)
        )
        + dots(BLACK, 2.7, (-6.2, 40.6), (7.8, 40.6))
        + line("M-1.8 49Q0 50.2 1.8 49", "#c48f68")
    )


def king(suit: str, ink: str) -> str:
    robe, trim, _ = COSTUMES[ink]
    hair = "#9a9ca6" if suit in "SD" else HAIR[suit]
    return (
        mirrored(shape("M0 27h15q4 12 3 19 6 9-2 14H0Z", hair))
        + shape("M-39 96C-39 74-30 66-12 62h24c18 4 27 12 27 34Z", robe)
        + shape("M-13 64h26v32h-26Z", trim)
        + mirrored(
            shape("M9 60q13 1 22 9-10 8-12 27h-8q3-18-2-36Z", IVORY)
            + line("M17 67v2M23 70v2M17 76v2M15.5 87v2", BLACK, 1.4)
            + line("M33 73q-8 8-10 22", GOLD, 1.6)
        )
        + masked_face(ink)
        + mirrored(shape("M-.2 56Q9 57 13 46q3 18-13.2 28Z", hair))
        + line("M-2.5 55.5h5", LIPS, 1.6)
        + mirrored(shape("M-.2 50.5Q4 49.5 6 52q2 1.5 5 0-2 5-7 3.2L-.2 53.5Z", hair))
        + mirrored(line("M1 53.5q5 4 9.5-.5M4 62l-1.5 5M8 59l-1 4", "#0003", 0.7))
        + shape("M-15 30-20 11l10 8 0-1L0 7l10 11v1l10-8-5 19Z", GOLD)
        + shape("M-16 26h32l-1 6h-30Z", DARK_GOLD)
        + dots(GOLD, 4.4, (-20, 10), (0, 6), (20, 10))
        + dots(IVORY, 2.4, (-10, 29), (0, 29), (10, 29))
        + shape("M0 15l3 4.5-3 4.5-3-4.5Z", robe)
        + f"<g fill='{GOLD}'>{pip(suit, 0, 85, 14)}</g>"
    )


def queen(suit: str, ink: str) -> str:
    robe, trim, _ = COSTUMES[ink]
    hair = HAIR[suit]
    return (
        mirrored(
            shape("M0 76V52l29-7q3 18-8 28Z", IVORY)
            + line("M29 45q3 18-8 28M14 62l15-8M14 66l13-2", GOLD, 1.2)
            + shape("M-.2 21C14 21 19 30 18 42c0 8 6 12 2 20q-3 6-12 6H-.2Z", hair)
        )
        + shape("M-35 96C-35 77-27 70-10 67h20c17 3 25 10 25 29Z", robe)
        + shape("M-14 75h28L9 96H-9Z", trim)
        + shape("M-5 64-17 69Q-12 80 0 80t17-11L5 64Z", SKIN)
        + mirrored(
            line("M17.5 69Q12 80 0 80M14.5 76 9.5 95", GOLD, 1.8)
            + line("M25 76q-4 8-3 19M30 82q-2 6-1.5 13", "#fff5", 1.2)
        )
        + masked_face(ink)
        + mirrored(
            shape("M-.2 26h13q3 5 2 11.5Q5 36-.2 29Z", hair)
            + dots(GOLD, 3.2, (13.7, 50))
            + dots("#ef9c8c88", 4.5, (8, 49.5))
        )
        + shape("M-4 53.5Q-1.5 51.7 0 52.8q1.5-1.1 4 .7Q0 58-4 53.5Z", LIPS)
        + dots(IVORY, 2.8, (-8, 68), (-5.8, 71), (-3, 73), (0, 73.7), (3, 73), (5.8, 71), (8, 68))
        + mirrored(shape("M-.2 9Q2 17 5 19l3.5-6q0 6 3 8l6-4-4 11Q7 24.5-.2 24.5Z", GOLD))
        + dots(DARK_GOLD, 3, (-17.5, 16), (-8.5, 12), (0, 8), (8.5, 12), (17.5, 16))
        + dots(robe, 3.6, (0, 20))
        + f"<g fill='{GOLD}'>{pip(suit, 0, 88, 11)}</g>"
    )


def jack(suit: str, ink: str) -> str:
    robe, trim, _ = COSTUMES[ink]
    hair = HAIR[suit]
    return (
        mirrored(shape("M0 27h15q3 11 1.5 18 4 8-3 10H0Z", hair))
        + shape("M-37 96C-37 76-28 68-10 65h20c18 3 27 11 27 31Z", trim)
        + mirrored(
            line("M27 75q4 9 3.5 20M22 72q3 10 2.5 23", GOLD, 1.5)
            + shape("M-.2 65H10l9 3q-3 14-1 28H-.2Z", robe)
        )
        + masked_face(ink)
        + mirrored(shape("M-.2 72 6 61l9 5-6 11Z", IVORY))
        + line("M-3.5 53.7Q1 56 4.5 52.7", LIPS, 1.3)
        + shape("M-14 28h28v7Q6 35 2 31q-7 5-16 4Z", hair)
        + shape("M7 25C8 11 20 4 35 6 31 17 22 24 7 25Z", GOLD)
        + line("M9 24Q19 12 31 8M18 16l6 1M22 12.5l6 .5", DARK_GOLD, 0.9)
        + shape("M-15 31C-29 26-20 13-3 14c13 0 22 6 18 14Z", robe)
        + line("M-14.5 31Q0 25.5 14.5 28", trim, 4.4)
        + dots(GOLD, 5.5, (9.5, 26.5))
        + f"<g fill='{GOLD}'>{pip(suit, 0, 86, 14)}</g>"
    )


COURT = {"J": jack, "Q": queen, "K": king}


def portrait(rank: str, suit: str, ink: str) -> str:
    arch = "M-43 96V12Q-43 0-31 0h62q12 0 12 12v84Z"
    return shape(arch, COSTUMES[ink][2]) + COURT[rank](suit, ink) + line(arch, DARK_GOLD, 0.9)
