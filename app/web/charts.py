"""The geometry of the statistics page's charts. templates/stats/charts.html draws them."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date
from itertools import accumulate

from app import wilson
from app.engine.game import Status
from app.engine.variants import VARIANTS
from app.store.values import GameSummary
from app.words.language import _

LEFT, RIGHT, TOP, BOTTOM = 42, 352, 18, 160
_MOST_POINTS = 40
_BANDS = 8


@dataclass(frozen=True, slots=True)
class Point:
    games: int
    day: date
    rate: float
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class RateChart:
    points: list[Point]
    line: str  # SVG points
    band: str
    ticks: list[tuple[float, float]]  # a rate, and its height


@dataclass(frozen=True, slots=True)
class Bar:
    label: str
    tick: str
    games: int
    x: float
    y: float
    width: float


def win_rate(games: Sequence[GameSummary]) -> RateChart:
    """The win rate as it stood after each game, with its interval. Needs two games or more."""
    wins = list(accumulate(int(game.status is Status.WON) for game in games))
    steps = min(len(games), _MOST_POINTS) - 1
    points = []
    for step in range(steps + 1):
        index = (len(games) - 1) * step // steps
        low, high = wilson.interval(wins[index], index + 1)
        day = games[index].dealt_at.date()
        points.append(Point(index + 1, day, wins[index] / (index + 1), low, high))

    def height(rate: float) -> float:
        return round(BOTTOM - rate * (BOTTOM - TOP), 1)

    def at(point: Point, rate: float) -> str:
        return f"{LEFT + (point.games - 1) / (len(games) - 1) * (RIGHT - LEFT):.1f},{height(rate)}"

    return RateChart(
        points,
        line=" ".join(at(point, point.rate) for point in points),
        band=" ".join([*(at(p, p.high) for p in points), *(at(p, p.low) for p in points[::-1])]),
        ticks=[(rate, height(rate)) for rate in (0, 0.25, 0.5, 0.75, 1)],
    )


def cards_home(games: Sequence[GameSummary]) -> list[Bar]:
    """Games by eighths of their pack brought home, and then the wins. Needs a game."""
    counts, packs = [0] * (_BANDS + 1), set()
    for game in games:
        pack = VARIANTS[game.variant].rules.pack_size
        counts[game.home * _BANDS // pack] += 1
        packs.add(pack)
    # Packs of different sizes can only be compared as shares.
    whole, unit = (packs.pop(), "") if len(packs) == 1 else (100, "%")
    starts = [-(-whole * band // _BANDS) for band in range(_BANDS + 1)]
    pitch = RIGHT / len(counts)
    return [
        Bar(
            label=f"{starts[band]}–{starts[band + 1] - 1}{unit}" if band < _BANDS else _("Won"),
            tick=f"{starts[band]}{unit or '+'}" if band < _BANDS else _("Won"),
            games=count,
            x=round(8 + band * pitch, 1),
            y=round(BOTTOM - count / max(counts) * (BOTTOM - TOP), 1),
            width=round(pitch - 6, 1),
        )
        for band, count in enumerate(counts)
    ]
