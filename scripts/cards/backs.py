"""The backs."""

from scripts.cards.courts import GOLD
from scripts.cards.svg import line, mirrored, placed, shape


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


BACKS = {"red": back}
