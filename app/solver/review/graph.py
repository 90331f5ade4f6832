"""The chance of winning through a game."""

from collections.abc import Iterable, Sequence

from app.solver.chances import chance, judged
from app.solver.coach import is_ending
from app.solver.curves import calibrated
from app.solver.review.report import Cause, Point
from app.solver.review.turns import Turn


def opening_points(turns: Sequence[Turn]) -> tuple[Point, ...]:
    """One as each turn begins, and one where the record ends."""
    points = [
        Point(turn.move, _at_start(turn), Cause.CARDS if turn.move else Cause.DEAL)
        for turn in turns
    ]
    last = turns[-1]
    if last.moves:
        # Short of an ending, a change within a turn is the player's only once it is judged.
        decided = is_ending(last.views[-1])
        ends_on = chance(last.views[-1]) if decided else points[-1].chance
        points.append(Point(last.end, ends_on, Cause.PLAYER))
    return tuple(points)


def _at_start(turn: Turn) -> float:
    """Searching an ending takes a while, and the game's last position shows what came of it."""
    if turn.is_last or not turn.move:
        return chance(turn.view)
    return calibrated(turn.view, judged(turn.view))


def chance_at(points: Iterable[Point], turn: Turn) -> float:
    return next(p.chance for p in points if p.move == turn.move and p.cause is not Cause.PLAYER)


def with_points(points: Iterable[Point], *new: Point) -> tuple[Point, ...]:
    """Each takes the place of any with the same position and cause."""
    by_place = {(point.move, point.cause is Cause.PLAYER): point for point in (*points, *new)}
    return tuple(by_place[place] for place in sorted(by_place))


def left_at(turn: Turn, chance: float) -> Point:
    return Point(turn.end if turn.is_last else turn.end - 1, chance, Cause.PLAYER)


def began_at(turn: Turn, chance: float) -> Point:
    return Point(turn.move, chance, Cause.CARDS if turn.move else Cause.DEAL)
