"""Running totals of some of a player's games. They take the same room for any number of games."""

from dataclasses import dataclass, field
from datetime import UTC, datetime
from functools import lru_cache
from itertools import pairwise

from app import wilson
from app.engine.game import Status
from app.engine.rules import with_house_rules
from app.engine.variants import VARIANTS
from app.store.values import GameSummary

BANDS = 8
_MOST_MARKS = 24

# The totals after some game: when it was dealt, played, won, home, cards, judged and accuracy.
Mark = tuple[int, int, int, int, int, int, float]


@dataclass(frozen=True, slots=True)
class Figures:
    played: int
    won: int
    won_clean: int
    won_assisted: int
    win_rate: float | None
    interval: tuple[float, float] | None  # Wilson, 95%
    current_streak: int
    best_streak: int
    best_seconds: int | None  # this and the fewest moves are among clean wins
    fewest_moves: int | None
    average_home: float | None
    average_accuracy: float | None  # among the games that have one
    judged: int
    average_moves: float | None  # this and the time are among wins
    average_seconds: float | None


@dataclass(frozen=True, slots=True)
class Stretch:
    """Games in a row, which make one point of a chart."""

    first: int  # counted from 1
    last: int
    until: datetime  # when the last was dealt
    won_so_far: int
    home: float  # on average
    share_home: float
    accuracy: float | None


@dataclass(slots=True)
class Tally:
    played: int = 0
    won: int = 0
    won_clean: int = 0
    streak: int = 0
    best_streak: int = 0
    best_seconds: int | None = None
    fewest_moves: int | None = None
    winning_moves: int = 0
    winning_seconds: int = 0
    home: int = 0
    cards: int = 0
    judged: int = 0
    accuracy: float = 0
    packs: set[int] = field(default_factory=set)
    # Games by eighths of their pack brought home, and then the wins.
    bands: list[int] = field(default_factory=lambda: [0] * (BANDS + 1))
    first_at: int = 0
    last_at: int = 0
    marks: list[Mark] = field(default_factory=list)
    step: int = 1  # games from one mark to the next

    def add(self, game: GameSummary, *, undecided: bool) -> None:
        """In dealing order. An `undecided` game may yet be won, so it breaks no streak."""
        pack = pack_size(game.variant, game.house_rules)
        self.played += 1
        self.home += game.home
        self.cards += pack
        self.packs.add(pack)
        self.bands[game.home * BANDS // pack] += 1
        if game.accuracy is not None:
            self.judged += 1
            self.accuracy += game.accuracy
        if game.status is Status.WON:
            self._add_win(game)
        elif not undecided:
            self.streak = 0
        self.last_at = int(game.dealt_at.timestamp())
        self.first_at = self.first_at or self.last_at
        if self.played % self.step == 0:
            self.marks.append(self._mark())
        if len(self.marks) == _MOST_MARKS:
            self.marks, self.step = self.marks[1::2], self.step * 2

    @property
    def figures(self) -> Figures:
        return Figures(
            played=self.played,
            won=self.won,
            won_clean=self.won_clean,
            won_assisted=self.won - self.won_clean,
            win_rate=_mean(self.won, self.played),
            interval=wilson.interval(self.won, self.played) if self.played else None,
            current_streak=self.streak,
            best_streak=self.best_streak,
            best_seconds=self.best_seconds,
            fewest_moves=self.fewest_moves,
            average_home=_mean(self.home, self.played),
            average_accuracy=_mean(self.accuracy, self.judged),
            judged=self.judged,
            average_moves=_mean(self.winning_moves, self.won),
            average_seconds=_mean(self.winning_seconds, self.won),
        )

    @property
    def began(self) -> datetime:
        return datetime.fromtimestamp(self.first_at, UTC)

    def stretches(self) -> list[Stretch]:
        """The last takes in the games since its mark, which alone would be too few to trust."""
        marks = [(0, 0, 0, 0, 0, 0, 0.0), *self.marks[:-1], self._mark()] if self.played else []
        return [_stretch(before, after) for before, after in pairwise(marks)]

    def _add_win(self, game: GameSummary) -> None:
        seconds = game.play_ms // 1000
        self.won += 1
        self.winning_moves += game.moves
        self.winning_seconds += seconds
        self.streak += 1
        self.best_streak = max(self.best_streak, self.streak)
        if not game.assisted:
            self.won_clean += 1
            self.best_seconds = _least(self.best_seconds, seconds)
            self.fewest_moves = _least(self.fewest_moves, game.moves)

    def _mark(self) -> Mark:
        counts = self.played, self.won, self.home, self.cards, self.judged
        return self.last_at, *counts, self.accuracy


@lru_cache(maxsize=256)
def pack_size(variant: str, house_rules: str) -> int:
    return with_house_rules(VARIANTS[variant].rules, house_rules).pack_size


def _stretch(before: Mark, after: Mark) -> Stretch:
    _, played, _, home, cards, judged, accuracy = (
        b - a for a, b in zip(before, after, strict=True)
    )
    until, last, won = after[:3]
    return Stretch(
        first=before[1] + 1,
        last=last,
        until=datetime.fromtimestamp(until, UTC),
        won_so_far=won,
        home=home / played,
        share_home=home / cards,
        accuracy=_mean(accuracy, judged),
    )


def _mean(total: float, count: float) -> float | None:
    return total / count if count else None


def _least(so_far: int | None, figure: int) -> int:
    return figure if so_far is None else min(so_far, figure)
