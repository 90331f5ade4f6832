"""The few strokes that everything is drawn with."""

Point = tuple[float, float]

CARD = "0 0 100 140"


def shape(outline: str, fill: str) -> str:
    return f"<path d='{outline}' fill='{fill}'/>"


def line(outline: str, colour: str, width: float = 1) -> str:
    return f"<path d='{outline}' fill='none' stroke='{colour}' stroke-width='{width:g}'/>"


def dots(colour: str, size: float, *points: Point) -> str:
    return line("".join(f"M{x:.4g} {y:.4g}h0" for x, y in points), colour, size)


def beads(outline: str, colour: str, size: float, pitch: float) -> str:
    """Dots along a line."""
    return line(outline, colour, size).replace("/>", f" stroke-dasharray='0 {pitch:g}'/>")


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f"<circle cx='{x:g}' cy='{y:g}' r='{radius:g}' fill='{fill}'/>"


def outlined(art: str, colour: str, width: float) -> str:
    return f"<g stroke='{colour}' stroke-width='{width:g}'>{art}</g>"


def pattern(name: str, width: float, height: float, tile: str) -> str:
    """To fill with, as `url(#name)`."""
    return (
        f"<pattern id='{name}' width='{width:g}' height='{height:g}' "
        f"patternUnits='userSpaceOnUse'>{tile}</pattern>"
    )


def clipped(art: str, outline: str) -> str:
    return f"<clipPath id='c'><path d='{outline}'/></clipPath><g clip-path='url(#c)'>{art}</g>"


def placed(art: str, x: float, y: float, scale: float = 1) -> str:
    """A negative scale turns it upside down."""
    scaled = f" scale({scale:.3g})" if scale != 1 else ""
    return f"<g transform='translate({x:.4g} {y:.4g}){scaled}'>{art}</g>"


def flipped(art: str) -> str:
    return f"<g transform='scale(-1 1)'>{art}</g>"


def mirrored(art: str) -> str:
    return art + flipped(art)


def around(art: str, times: int) -> str:
    """Repeats it about the origin."""
    return "".join(f"<g transform='rotate({360 * n / times:.4g})'>{art}</g>" for n in range(times))


def double_headed(half: str) -> str:
    return f"<g id='h'>{half}</g><use href='#h' transform='rotate(180 50 70)'/>"


def at_top(art: str) -> str:
    """Keeps to the top of a card of any height."""
    return f"<svg viewBox='0 0 100 52' preserveAspectRatio='xMidYMin'>{art}</svg>"


def at_both_ends(art: str) -> str:
    """Keeps to the top of a card of any height, and again, upside down, to its foot."""
    turned = placed(art, 100, 52, -1)
    return f"{at_top(art)}<svg viewBox='0 0 100 52' preserveAspectRatio='xMidYMax'>{turned}</svg>"


def document(art: str, box: str | None = CARD, *, stretched: bool = False) -> str:
    """Without a box, it takes the shape of whatever it fills."""
    view = f" viewBox='{box}'" if box else ""
    view += " preserveAspectRatio='none'" if stretched else ""
    return (
        f"<svg xmlns='http://www.w3.org/2000/svg'{view} "
        f"stroke-linecap='round' stroke-linejoin='round'>{art}</svg>"
    )


def url(art: str, box: str | None = CARD, *, stretched: bool = False) -> str:
    svg = document(art, box, stretched=stretched)
    return f'url("data:image/svg+xml,{svg.replace("#", "%23")}")'
