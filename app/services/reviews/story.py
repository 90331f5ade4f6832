"""A review as it is told: its conclusion, its accuracy and its moments."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.engine.moves import Move
from app.engine.position import Position, apply
from app.engine.view import View
from app.reason import Reason
from app.services.games.advised import Played, played_out
from app.services.reviews.conclusion import Conclusion, conclude, turns_helped
from app.solver.explaining.contrast import why_better
from app.solver.review.report import Mistake, Review


@dataclass(frozen=True, slots=True)
class Moment:
    mistake: Mistake
    view: View
    played: list[Played]
    better: list[Played]
    why: Reason


@dataclass(frozen=True, slots=True)
class Story:
    review: Review
    moves: int
    won: bool
    conclusion: Conclusion
    accuracy: float | None
    turns_helped: int
    moments: list[Moment]


def story_of(
    review: Review, start: Position, line: Sequence[Move], helped: Collection[int], *, won: bool
) -> Story:
    mistakes = {mistake.move: mistake for mistake in review.mistakes if review.complete}
    positions = accumulate(line[: max(mistakes, default=0)], apply, initial=start)
    return Story(
        review,
        len(line),
        won,
        conclude(review, helped, len(line), won=won),
        review.accuracy(helped),
        turns_helped(review, helped),
        [_moment(mistakes[move], at) for move, at in enumerate(positions) if move in mistakes],
    )


def _moment(mistake: Mistake, position: Position) -> Moment:
    played, better = played_out(position, mistake.played), played_out(position, mistake.better)
    why = why_better(position.view, mistake.played, mistake.better)
    return Moment(mistake, position.view, played, better, why)
