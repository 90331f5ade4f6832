"""Draws the cards, and writes them as style sheets: `python scripts/draw_cards.py`.

A face is 100 by 140 units. Its rank and suit stand side by side along the top edge, where a
covered card still shows them. Each card has a large face, with pips or a portrait, and a small
one for phones. Every face is an image of its own, which browsers paint faster than a sprite.
"""

from collections.abc import Callable
from pathlib import Path

STYLES = Path(__file__).resolve().parent.parent / "static" / "css"

BLACK, RED, GREEN, BLUE = "#1b2230", "#c4202b", "#12733a", "#1558c0"
GOLD, DARK_GOLD, SKIN, IVORY, LIPS = "#e9b949", "#b9862a", "#f7d9b9", "#fffdf7", "#b5403c"
# For each ink, a portrait's robe, trim and background.
COSTUMES = {
    BLACK: ("#2b4570", "#b8323a", "#e4eaf1"),
    RED: ("#c4202b", "#2b4570", "#fbeadf"),
    GREEN: ("#17784a", "#7a3558", "#e3f0e2"),
    BLUE: ("#1f63c6", "#c9632a", "#e2edfb"),
}
HAIR = {"C": "#6b4226", "S": "#3a3440", "H": "#c9792b", "D": "#8c3f22"}

# Outlines 20 units square, about the origin.
SUITS = {
    "C": "M0-10a4.7 4.7 0 0 1 3.9 7.3A4.7 4.7 0 1 1 1 3.7Q1.2 8 3.8 10h-7.6"
    "Q-1.2 8-1 3.7A4.7 4.7 0 1 1-3.9-2.7 4.7 4.7 0 0 1 0-10Z",
    "S": "M0-10C3-5.5 9-2.5 9 2.3 9 7 3.5 8.2 1 4.7Q1.3 8.3 3.6 10h-7.2"
    "Q-1.3 8.3-1 4.7C-3.5 8.2-9 7-9 2.3-9-2.5-3-5.5 0-10Z",
    "H": "M0 10C-3 5-9.5 1-9.5-4.3-9.5-10.5-1.8-11.3 0-5.3"
    " 1.8-11.3 9.5-10.5 9.5-4.3 9.5 1 3 5 0 10Z",
    "D": "M0-10.5Q3.6-4.6 8.4 0 3.6 4.6 0 10.5-3.6 4.6-8.4 0-3.6-4.6 0-10.5Z",
}

# Strokes 20 units tall, so that ranks look the same whatever fonts a device has.
RANKS = {
    "A": "M0 20 7 0l7 20M2.5 14h9",
    "2": "M1 4.8C2-1.7 13-1.7 13 5.5 13 10.5 3 13.5 1 20h12.5",
    "3": "M1.5 0h11L6 8c9.5-1 9.5 12.2.5 12.2Q2.7 20.2.8 17.2",
    "4": "M10.5 20V0L0 14h14.5",
    "5": "M12.5 0H3L2 9c5-3.5 11.3-1 11.3 4.5 0 7.5-9.8 8.3-12.3 3.7",
    "6": "M11 0C4 0 .8 6 .8 13.8a6.2 6.3 0 1 0 0-.1",
    "7": "M.5 0h13Q6.7 9 5.5 20",
    "8": "M7 9a5.2 4.6 0 1 0-.1 0 6.2 5.6 0 1 0 .1 0",
    "9": "M3 20c7 0 10.2-6 10.2-13.8a6.2 6.3 0 1 0 0 .1",
    "T": "M-.5 2.5 2.5 0v20M8.5 7c0-9.5 10.5-9.5 10.5 0v6c0 9.5-10.5 9.5-10.5 0Z",
    "J": "M5 0h6.5v14c0 8-10 8.2-10.5 1.5",
    "Q": "M0 9C0-3.2 15-3.2 15 9v2C15 23.2 0 23.2 0 11ZM8.5 14l7 7",
    "K": "M1.5 0v20M13 0 1.5 12M6 8l7.5 12",
}

# Where pips stand: across from -1 to 1, and down from -1 to 1.
_CORNERS = [(x, y) for x in (-1, 1) for y in (-1, 1)]
_SIX = [*_CORNERS, (-1, 0), (1, 0)]
_EIGHT = [*_CORNERS, *((x, y / 3) for x, y in _CORNERS)]
PIPS = {
    "2": [(0, -0.85), (0, 0.85)],
    "3": [(0, -1), (0, 0), (0, 1)],
    "4": _CORNERS,
    "5": [*_CORNERS, (0, 0)],
    "6": _SIX,
    "7": [*_SIX, (0, -0.5)],
    "8": [*_SIX, (0, -0.5), (0, 0.5)],
    "9": [*_EIGHT, (0, 0)],
    "T": [*_EIGHT, (0, -2 / 3), (0, 2 / 3)],
}


def shape(outline: str, fill: str) -> str:
    return f"<path d='{outline}' fill='{fill}'/>"


def line(outline: str, colour: str, width: float = 1) -> str:
    return f"<path d='{outline}' fill='none' stroke='{colour}' stroke-width='{width}'/>"


def dots(colour: str, size: float, *points: tuple[float, float]) -> str:
    return line("".join(f"M{x} {y}h0" for x, y in points), colour, size)


def placed(art: str, x: float, y: float, scale: float = 1, *, upside_down: bool = False) -> str:
    factor = -scale if upside_down else scale
    return f"<g transform='translate({x:.4g} {y:.4g}) scale({factor:.3g})'>{art}</g>"


def mirrored(art: str) -> str:
    return f"{art}<g transform='scale(-1 1)'>{art}</g>"


def pip(suit: str, x: float, y: float, size: float, *, upside_down: bool = False) -> str:
    return placed(f"<use href='#{suit}'/>", x, y, size / 20, upside_down=upside_down)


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


def large_face(rank: str, suit: str, ink: str) -> str:
    index = placed(line(RANKS[rank], ink, 3.5), 9, 7, 0.98)
    index += pip(suit, 43 if rank == "T" else 38.5, 16.8, 21)
    if rank in COURT:
        return index + placed(portrait(rank, suit, ink), 50, 36.5)
    if rank == "A":
        ring = f"<circle cx='50' cy='82' r='36' fill='none' stroke='{GOLD}' stroke-width='1.2'/>"
        studs = dots(GOLD, 4, (50, 46), (50, 118), (14, 82), (86, 82))
        return index + ring + studs + pip(suit, 50, 82, 46)
    size, reach = (20.5, 35.5) if rank in "9T" else (24, 33)
    return index + "".join(
        pip(suit, 50 + 24 * x, 84 + reach * y, size, upside_down=y > 0) for x, y in PIPS[rank]
    )


def small_face(rank: str, suit: str, ink: str) -> str:
    index = placed(line(RANKS[rank], ink, 3.9), 10, 10, 1.85 if rank == "T" else 1.9)
    index += pip(suit, 75, 29, 41)
    if rank in COURT:
        panel = shape("M7 133V82q0-8 8-8h70q8 0 8 8v51Z", "#f6e3ae")
        return index + panel + pip(suit, 50, 103.5, 48)
    return index + pip(suit, 50, 103, 58)


def back() -> str:
    lattice = "".join(f"M{x} 0l140 140M{x + 140} 0 {x} 140" for x in range(-140, 101, 12))
    mask = mirrored(
        shape("M-.2-4Q8-10 20-6.5 19 8 9 8 4 8-.2 3Z", GOLD)
        + shape("M4.5 0Q9.5-5 15.5-1.3 10.5 4.5 4.5 0Z", "#7c1f2b")
    )
    return (
        "<svg x='6' y='6' width='88' height='128'>"
        + shape("M0 0h88v128H0Z", "#8e2432")
        + line(lattice, "#e9b94955", 0.8)
        + "</svg>"
        + line("M10 10h80v120H10Z", GOLD)
        + f"<circle cx='50' cy='70' r='26' fill='#7c1f2b' stroke='{GOLD}' stroke-width='1.5'/>"
        + placed(mask, 50, 70)
    )


def image(art: str, box: str = "0 0 100 140") -> str:
    svg = (
        f"<svg xmlns='http://www.w3.org/2000/svg' viewBox='{box}' "
        f"stroke-linecap='round' stroke-linejoin='round'>{art}</svg>"
    )
    return f'url("data:image/svg+xml,{svg.replace("#", "%23")}")'


def face_rules(inks: dict[str, str]) -> list[str]:
    def rules(face: Callable[[str, str, str], str]) -> list[str]:
        return [
            f'[data-card="{rank}{suit}"]::before,[data-buried="{rank}{suit}"]::before'
            f"{{background-image:{face_image(face(rank, suit, ink), suit, ink)}}}"
            for rank in RANKS
            for suit, ink in inks.items()
        ]

    return [*rules(small_face), "@container card (width >= 44px){", *rules(large_face), "}"]


def face_image(art: str, suit: str, ink: str) -> str:
    return image(f"<defs><path id='{suit}' d='{SUITS[suit]}'/></defs><g fill='{ink}'>{art}</g>")


def sheets() -> dict[str, str]:
    suits = [
        f'[data-suit="{suit}"]{{--suit:{image(shape(outline, "#fff"), "-11 -11 22 22")}}}'
        for suit, outline in SUITS.items()
    ]
    backs = [f".down::before,.hand .down{{background-image:{image(back())}}}"]
    rules = {
        "faces.css": suits + backs + face_rules({"C": BLACK, "S": BLACK, "H": RED, "D": RED}),
        "faces-four-colours.css": face_rules({"C": GREEN, "D": BLUE}),
    }
    heading = "/* Written by scripts/draw_cards.py. Change that, not this. */"
    return {name: "\n".join([heading, *lines, ""]) for name, lines in rules.items()}


if __name__ == "__main__":
    for name, text in sheets().items():
        (STYLES / name).write_text(text, encoding="utf-8")
