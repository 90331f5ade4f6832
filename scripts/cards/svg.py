"""The few strokes that everything is drawn with."""

Point = tuple[float, float]

CARD = "0 0 100 140"


def shape(outline: str, fill: str) -> str:
    return f"<path d='{outline}' fill='{fill}'/>"


def line(outline: str, colour: str, width: float = 1) -> str:
    return f"<path d='{outline}' fill='none' stroke='{colour}' stroke-width='{width:g}'/>"


def dots(colour: str, size: float, *points: Point) -> str:
    return line("".join(f"M{x:.4g} {y:.4g}h0" for x, y in points), colour, size)


def placed(art: str, x: float, y: float, scale: float = 1) -> str:
    """A negative scale turns it upside down."""
    return f"<g transform='translate({x:.4g} {y:.4g}) scale({scale:.3g})'>{art}</g>"


def mirrored(art: str) -> str:
    return f"{art}<g transform='scale(-1 1)'>{art}</g>"


def at_both_ends(art: str) -> str:
    """Keeps to the top of a card of any height, and again, upside down, to its foot."""
    return (
        f"<svg viewBox='0 0 100 28' preserveAspectRatio='xMidYMin'>{art}</svg>"
        f"<svg viewBox='0 0 100 28' preserveAspectRatio='xMidYMax'>{placed(art, 100, 28, -1)}</svg>"
    )


def document(art: str, box: str | None = CARD) -> str:
    """Without a box, it takes the shape of whatever it fills."""
    view = f" viewBox='{box}'" if box else ""
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg'{view} "
        f"stroke-linecap='round' stroke-linejoin='round'>{art}</svg>"
    )


def url(art: str, box: str | None = CARD) -> str:
    return f'url("data:image/svg+xml,{document(art, box).replace("#", "%23")}")'
