"""A review as it is told: its conclusion, its accuracy and its moments."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate

from app.engine.legal import legal_shortcuts
from app.engine.moves import Move, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View
from app.reason import Reason
from app.services.games.advised import Played, played_out
from app.services.reviews.conclusion import (
    FAIR_CHANCE,
    LIKELY_WIN,
    Conclusion,
    accuracy_to_show,
    conclude,
    has_enough_choices,
    turns_helped,
)
from app.solver.explaining.contrast import why_better
from app.solver.review.report import Mistake, Review

_HOPELESS = 0.05


@dataclass(frozen=True, slots=True)
class Moment:
    mistake: Mistake
    view: View
    played: list[Played]
    better: list[Played]
    why: Reason

    @property
    def drop(self) -> float:
        return self.mistake.better_chance - self.mistake.chance

    @property
    def digs_the_waste(self) -> bool:
        """Whether either line moves a card that the top one hides."""
        return any(
            isinstance(move.source, Waste) and len(view.waste) < len(self.view.waste)
            for view, move in (*self.played, *self.better)
            if isinstance(move, Transfer)
        )


@dataclass(frozen=True, slots=True)
class Story:
    review: Review
    moves: int
    won: bool
    conclusion: Conclusion
    accuracy: float | None
    accuracy_to_show: float | None
    turns_helped: int
    moments: list[Moment]

    @property
    def has_enough_choices(self) -> bool:
        """Without them, an accuracy says nothing of the player."""
        return has_enough_choices(self.review)

    @property
    def decisive(self) -> Moment | None:
        """The one at which a likely win became a near-certain loss, and stayed one."""
        for moment in self.moments:
            later = (p.chance for p in self.review.chances if p.move > moment.mistake.move)
            hope = max((moment.mistake.chance, *later))
            if moment.mistake.better_chance >= LIKELY_WIN and hope < _HOPELESS:
                return moment
        return None

    @property
    def costliest(self) -> Moment | None:
        """Of several."""
        return max(self.moments, key=lambda moment: moment.drop) if self.moments[1:] else None

    @property
    def stopped_with_a_chance(self) -> bool:
        chances = self.review.chances
        return bool(self.moves and chances and not self.won and chances[-1].chance >= FAIR_CHANCE)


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
        accuracy_to_show(review, helped),
        turns_helped(review, helped),
        [_moment(mistakes[move], at) for move, at in enumerate(positions) if move in mistakes],
    )


def _moment(mistake: Mistake, position: Position) -> Moment:
    played = played_out(position, with_shortcuts(position, mistake.played))
    better = played_out(position, mistake.better)
    why = why_better(position.view, mistake.played, mistake.better)
    return Moment(mistake, position.view, played, better, why)


def with_shortcuts(start: Position, line: Sequence[Move]) -> list[Move]:
    """Single moves that only carry a run through empty columns become one, as in a hint."""
    positions = list(accumulate(line, apply, initial=start))
    moves: list[Move] = []
    index = 0
    while index < len(line):
        here = positions[index]
        shortcuts = {apply(here, move): move for move in legal_shortcuts(here.view)}
        ends = (end for end in range(len(line), index, -1) if positions[end] in shortcuts)
        end = next(ends, None)
        moves.append(shortcuts[positions[end]] if end else line[index])
        index = end or index + 1
    return moves
