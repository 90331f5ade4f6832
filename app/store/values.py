"""The values that go into the store and come out of it."""

from dataclasses import dataclass
from datetime import date, datetime
from enum import StrEnum

from app.domain.exercises import Exercise
from app.domain.kinds import Kind
from app.domain.levels import Level
from app.domain.matches import Seat
from app.engine.game import Game, Status


class Period(StrEnum):
    ALL_TIME = "all"
    THIRTY_DAYS = "30d"


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    name: str | None  # None for a guest
    preferences: str  # JSON
    current_game: str | None  # the one last dealt or played


@dataclass(frozen=True, slots=True)
class Account:
    id: int
    name: str
    password_hash: str
    recovery_hash: str
    created_at: datetime


@dataclass(frozen=True, slots=True)
class Origin:
    """The position of the player's own ended game that another tries again."""

    game: str  # its id
    move: int
    reshuffled: bool
    played: tuple[str, ...] = ()  # the two lines, if its review made a moment of it
    better: tuple[str, ...] = ()  # or, alone, a win that was left unplayed


@dataclass(frozen=True, slots=True)
class StoredGame:
    id: str
    player_id: int
    game: Game
    mode: str
    kind: Kind
    dealt_at: datetime
    played_at: datetime
    best_at: datetime  # when `game.best` was reached
    day: date | None = None  # of a daily
    rival: str | None = None  # the address of the game that this one deals again
    seat: Seat | None = None  # in a match
    listed: bool = False  # it stands on a public board
    shared: bool = False
    link: str | None = None  # its address when shared; None after one is withdrawn
    begun: bool = False  # it counts as played
    version: int = 0
    play_ms: int = 0
    copied: bool = False  # it repeated the hints
    accuracy: float | None = None
    origin: Origin | None = None
    exercise: Exercise | None = None
    led: bool = False  # its exercise's solution is being shown
    level: Level | None = None
    steps_up: bool = False  # its end screen suggests the next level
    batches: str = ""  # how far the latest got, by which a repeat is known
    timed_out: bool = False  # it closed while it was open; this follows from the clock alone

    @property
    def status(self) -> Status:
        return self.game.status


@dataclass(frozen=True, slots=True)
class GameSummary:
    """A game without its cards."""

    id: str
    variant: str
    house_rules: str
    number: int | None
    mode: str
    kind: Kind
    day: date | None
    begun: bool
    status: Status
    assisted: bool
    copied: bool
    home: int
    moves: int
    best_home: int
    best_moves: int
    play_ms: int
    dealt_at: datetime
    played_at: datetime
    shared: bool
    serial: int  # dealing order
    accuracy: float | None
    level: str | None = None
    seat: Seat | None = None


@dataclass(frozen=True, slots=True)
class Checkpoint:
    through: int  # the serial of the last game counted
    form: int
    figures: str  # JSON


@dataclass(frozen=True, slots=True)
class FreshStart:
    made_at: datetime
    after_serial: int

    def counts(self, game: GameSummary) -> bool:
        """The time places the games that join from a guest; the serial, those of that instant."""
        return game.serial > self.after_serial and game.dealt_at >= self.made_at


@dataclass(frozen=True, slots=True)
class Standing:
    name: str
    variant: str
    games: int
    wins: int
    score: float
    place: int = 0

    @property
    def win_rate(self) -> float:
        return self.wins / self.games


@dataclass(frozen=True, slots=True)
class Attempt:
    """A row of a day's board."""

    place: int
    name: str
    game_id: str
    home: int
    moves: int


@dataclass(frozen=True, slots=True)
class Field:
    """All the attempts on a day's board."""

    players: int
    winners: int
    average_home: float | None


@dataclass(frozen=True, slots=True)
class Daily:
    variant: str
    day: date
    number: int
    solution: str


@dataclass(frozen=True, slots=True)
class Analysis:
    """What the solver made of a position."""

    key: str
    solver: str  # its version
    outcome: str
    moves: str
    seconds: float  # the time that it was allowed


@dataclass(frozen=True, slots=True)
class CoachLine:
    """The coach's whole game from a position, won or not."""

    key: str
    coach: str  # its version
    moves: str
    home: int


@dataclass(frozen=True, slots=True)
class ReviewRow:
    key: str
    steps: int
    state: str  # JSON
