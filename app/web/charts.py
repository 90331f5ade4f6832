"""The geometry of the statistics page's charts. templates/stats/charts.html draws them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app import wilson
from app.services.progress.tally import BANDS, Stretch, Tally
from app.words.figures import number, percent
from app.words.language import _

LEFT, RIGHT, TOP, BOTTOM = 50, 352, 18, 160


@dataclass(frozen=True, slots=True)
class Point:
    stretch: Stretch
    figure: str
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class Line:
    points: list[Point]
    ticks: list[tuple[str, float]]  # a figure, and its height
    band: str = ""  # SVG points


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    tick: str
    games: int
    x: float
    y: float
    width: float


def home_over_time(tally: Tally) -> Line:
    if len(tally.packs) > 1:  # packs of different sizes can only be compared as shares
        return _line(tally, lambda stretch: stretch.share_home, 1, percent)
    return _line(tally, lambda stretch: stretch.home, max(tally.packs), _whole)


def accuracy_over_time(tally: Tally) -> Line:
    return _line(tally, lambda stretch: stretch.accuracy, 100, _whole)


def win_rate(tally: Tally) -> Line:
    """As it stood after each stretch, with its interval."""
    line = _line(tally, lambda stretch: stretch.won_so_far / stretch.last, 1, percent)

    def edge(points: Sequence[Point], side: int) -> list[str]:
        return [f"{point.x},{_height(likely(point.stretch)[side])}" for point in points]

    band = [*edge(line.points, 1), *edge(line.points[::-1], 0)]
    return Line(line.points, line.ticks, " ".join(band))


def likely(stretch: Stretch) -> tuple[float, float]:
    return wilson.interval(stretch.won_so_far, stretch.last)


def cards_home(tally: Tally) -> list[Bar]:
    """Games by eighths of their pack brought home, and then the wins. Needs a game."""
    whole, unit = (max(tally.packs), "") if len(tally.packs) == 1 else (100, "%")
    starts = [-(-whole * band // BANDS) for band in range(BANDS + 1)]
    pitch = RIGHT / len(tally.bands)
    return [
        Bar(
            label=f"{starts[band]}–{starts[band + 1] - 1}{unit}" if band < BANDS else _("Won"),
            tick=f"{starts[band]}{unit or '+'}" if band < BANDS else _("Won"),
            games=count,
            x=round(8 + band * pitch, 1),
            y=_height(count / max(tally.bands)),
            width=round(pitch - 6, 1),
        )
        for band, count in enumerate(tally.bands)
    ]


def _line(
    tally: Tally,
    figure_of: Callable[[Stretch], float | None],
    most: int,
    written: Callable[[float], str],
) -> Line:
    """Needs two games or more."""
    stretches = tally.stretches()
    pitch = (RIGHT - LEFT) / (len(stretches) - 1)
    points = [
        Point(stretch, written(figure), round(LEFT + index * pitch, 1), _height(figure / most))
        for index, stretch in enumerate(stretches)
        if (figure := figure_of(stretch)) is not None
    ]
    return Line(points, [(written(most * step / 4), _height(step / 4)) for step in range(5)])


def _height(share: float) -> float:
    return round(BOTTOM - share * (BOTTOM - TOP), 1)


def _whole(figure: float) -> str:
    return number(round(figure))
