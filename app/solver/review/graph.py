"""The chance of winning through a game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from app.solver.chances import at_a_glance, chance
from app.solver.review.report import Cause, Mistake, Point
from app.solver.review.turns import Turn


def opening_points(turns: Sequence[Turn]) -> tuple[Point, ...]:
    """A first draft: one as each turn begins, and one where the record ends."""
    points = [
        Point(turn.move, _at_start(turn), Cause.CARDS if turn.move else Cause.DEAL)
        for turn in turns
    ]
    last = turns[-1]
    if last.moves:
        # Short of an ending, a change within a turn is the player's only once it is judged.
        ends_on = chance(last.views[-1]) if last.ends_in_ending else points[-1].chance
        points.append(Point(last.end, ends_on, Cause.PLAYER))
    return tuple(points)


def _at_start(turn: Turn) -> float:
    return chance(turn.view) if turn.is_last or not turn.move else at_a_glance(turn.view)


def second_look(turn: Turn, points: Iterable[Point], *, in_haste: bool) -> Point:
    """The point at which the turn begins, with its true chance in place of the first draft."""
    draft = next(p for p in points if p.move == turn.move and p.cause is not Cause.PLAYER)
    stands = turn.is_last or not turn.move or (in_haste and not turn.view.redeals_left)
    return draft if stands else replace(draft, chance=chance(turn.view))


def fall(turn: Turn, mistake: Mistake) -> list[Point]:
    """Level until the mistake is made, and then down until the turn's last move."""
    left = Point(turn.end if turn.is_last else turn.end - 1, mistake.chance, Cause.PLAYER)
    brink = Point(mistake.move, mistake.better_chance, Cause.PLAYER, brink=True)
    return [brink, left] if mistake.move > turn.move else [left]


def with_points(points: Iterable[Point], *new: Point) -> tuple[Point, ...]:
    """Each replaces any like it. At one position the cards come first, and a fall last."""
    by_place = {(p.move, p.cause is Cause.PLAYER, not p.brink): p for p in (*points, *new)}
    return tuple(by_place[place] for place in sorted(by_place))
