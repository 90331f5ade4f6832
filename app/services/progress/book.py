"""All that is counted of one player's games, a game at a time."""

from dataclasses import dataclass, field
from datetime import date

from app.domain import days
from app.domain.kinds import Kind
from app.domain.levels import Level
from app.engine.game import Status
from app.services.progress.tally import Tally
from app.store.values import GameSummary

# Raise this with any change to what is counted, or how. Older checkpoints are then passed over.
FORM = 2

EVERYTHING = "all"
PAST_DAILY = "past-daily"
LEVELS = tuple(level.value for level in Level)
# What the figures can be narrowed to, in the order shown.
SORTS = (
    Kind.STANDARD.value,
    *LEVELS,
    PAST_DAILY,
    *(kind.value for kind in Kind if kind.counts and kind is not Kind.STANDARD),
)

# A figure, of which less is better, and the serial of the game that first reached it.
Best = tuple[int, int]


@dataclass(slots=True)
class Alike:
    """Games that can fairly be compared: one game, sort of deal and rules, with help or without."""

    played: int = 0
    home: int = 0
    won: int = 0
    winning_moves: int = 0
    most_home: Best | None = None
    fastest: Best | None = None
    fewest_moves: Best | None = None

    def add(self, game: GameSummary) -> None:
        self.played += 1
        self.home += game.home
        self.most_home = _better(self.most_home, -game.home, game)
        if game.status is Status.WON:
            self.won += 1
            self.winning_moves += game.moves
            self.fastest = _better(self.fastest, game.play_ms // 1000, game)
            self.fewest_moves = _better(self.fewest_moves, game.moves, game)


@dataclass(slots=True)
class DaysInARow:
    last: date = date.min
    length: int = 0
    best: int = 0

    def add(self, day: date) -> None:
        if day > self.last:
            self.length = self.length + 1 if day - self.last == days.ONE_DAY else 1
            self.last, self.best = day, max(self.best, self.length)


@dataclass(slots=True)
class Book:
    tallies: dict[str, Tally] = field(default_factory=dict)
    alike: dict[str, Alike] = field(default_factory=dict)
    # A fresh start leaves these three as they are.
    first_wins: dict[str, Best] = field(default_factory=dict)
    days_played: dict[str, DaysInARow] = field(default_factory=dict)  # by variant
    days_won: dict[str, DaysInARow] = field(default_factory=dict)

    def tally(self, variant: str | None, sort: str) -> Tally:
        return self.tallies.get(f"{variant or ''} {sort}") or Tally()

    def add(self, game: GameSummary, *, undecided: bool) -> None:
        for variant in ("", game.variant):
            for sort in dict.fromkeys((EVERYTHING, game.kind.value, sort_of(game))):
                key = f"{variant} {sort}"
                if key not in self.tallies:
                    self.tallies[key] = Tally()
                self.tallies[key].add(game, undecided=undecided)
        if likeness := likeness_of(game):
            self.alike.setdefault(likeness, Alike()).add(game)

    def add_for_good(self, game: GameSummary) -> None:
        when = int(game.played_at.timestamp())  # an old game may be won after a newer one
        for first in firsts_of(game).values():
            self.first_wins[first] = _better(self.first_wins.get(first), when, game)
        if game.kind is Kind.DAILY and game.day:
            self.days_played.setdefault(game.variant, DaysInARow()).add(game.day)
            if is_clean_win(game):
                self.days_won.setdefault(game.variant, DaysInARow()).add(game.day)


def is_clean_win(game: GameSummary) -> bool:
    return game.status is Status.WON and not game.assisted


def level_of(game: GameSummary) -> str | None:
    """A deal that has been played before is no longer as hard as it was."""
    return None if game.kind is Kind.REPEAT else game.level


def sort_of(game: GameSummary) -> str:
    """The narrowest that it belongs to."""
    is_past_daily = game.kind is Kind.WINNABLE and game.day is not None
    return level_of(game) or (PAST_DAILY if is_past_daily else game.kind.value)


def likeness_of(game: GameSummary) -> str | None:
    """None for a game from a position, since each of those has its own head start."""
    if game.kind is Kind.POSITION:
        return None
    return f"{game.variant} {sort_of(game)} {int(game.assisted)} {game.house_rules}"


def firsts_of(game: GameSummary) -> dict[str, str]:
    """What a win could be the first of, the greatest first, each with its key in the book."""
    if game.status is not Status.WON or game.kind is Kind.POSITION:
        return {}
    firsts = {"ever": "", "game": game.variant}
    if not game.assisted:
        firsts["clean"] = f"{game.variant} clean"
    if (sort := sort_of(game)) in (Kind.STANDARD, Kind.DAILY, *LEVELS):
        firsts[sort] = f"{game.variant} {sort}"
    return firsts


def _better(so_far: Best | None, figure: int, game: GameSummary) -> Best:
    return so_far if so_far and so_far[0] <= figure else (figure, game.serial)
