"""The geometry of a review's graph, in percent of its box. templates/review/graph.html draws it."""

from bisect import bisect_left
from dataclasses import dataclass
from itertools import pairwise

from app.solver.review.report import Cause, Point, Review

_MOST_BANDS = 60
_MARKS_APART = 9  # or their numbers would overlap on a phone
_CEILINGS = (0.2, 0.4, 0.6, 0.8, 1)


@dataclass(frozen=True, slots=True)
class Band:
    """An upright strip that leads to the point nearest its middle."""

    point: Point
    x: float
    width: float


@dataclass(frozen=True, slots=True)
class Mark:
    """A moment: its place on the line, and where its number stands above the graph."""

    x: float
    y: float
    label_x: float


@dataclass(frozen=True, slots=True)
class Graph:
    area: str  # SVG paths
    by_cards: str
    by_player: str
    ticks: list[tuple[float, float]]  # a chance, and its height
    bands: list[Band]
    marks: list[Mark]


def graph_of(review: Review, moves: int) -> Graph:
    """Needs a point, and a move. The scale ends just above the best chance."""
    points = review.chances
    mistakes = review.mistakes if review.complete else ()
    best = max([point.chance for point in points] + [each.better_chance for each in mistakes])
    ceiling = next(top for top in _CEILINGS if top >= best)

    def x_of(move: int) -> float:
        return round(100 * move / moves, 2)

    def y_of(chance: float) -> float:
        return round(100 * (1 - chance / ceiling), 2)

    def at(point: Point) -> str:
        return f"{x_of(point.move)},{y_of(point.chance)}"

    def path(cause: Cause) -> str:
        return "".join(
            f"M{at(was)} {at(now)}" for was, now in pairwise(points) if now.cause is cause
        )

    labels = _spread([x_of(mistake.move) for mistake in mistakes])
    return Graph(
        area=f"M0,100 {' '.join(map(at, points))}V100Z",
        by_cards=path(Cause.CARDS),
        by_player=path(Cause.PLAYER),
        ticks=[(chance, y_of(chance)) for chance in (0, ceiling / 2, ceiling)],
        bands=_bands(points, moves),
        marks=[
            Mark(x_of(mistake.move), y_of(mistake.better_chance), label)
            for mistake, label in zip(mistakes, labels, strict=True)
        ],
    )


def _spread(places: list[float]) -> list[float]:
    spread: list[float] = []
    for index, place in enumerate(places):
        least = spread[-1] + _MARKS_APART if spread else 0
        spread.append(min(max(place, least), 100 - _MARKS_APART * (len(places) - 1 - index)))
    return spread


def _bands(points: tuple[Point, ...], moves: int) -> list[Band]:
    def nearest(move: float) -> Point:
        after = bisect_left(points, move, key=lambda point: point.move)
        return min(points[max(after - 1, 0) : after + 1], key=lambda point: abs(point.move - move))

    chosen = list(dict.fromkeys(nearest(moves * n / _MOST_BANDS) for n in range(_MOST_BANDS + 1)))
    edges = [0, *(50 * (was.move + now.move) / moves for was, now in pairwise(chosen)), 100]
    return [
        Band(point, round(left, 2), round(right - left, 2))
        for point, (left, right) in zip(chosen, pairwise(edges), strict=True)
    ]
