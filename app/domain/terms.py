"""The terms of a way to play. Whatever differs between modes is asked of this one value."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import Enum, auto
from typing import Protocol

from app.domain.kinds import Kind
from app.domain.matches import Seat
from app.engine.game import Status
from app.reason import Reason


class Played(Protocol):
    """As much of a game as its terms can turn on."""

    @property
    def mode(self) -> str: ...
    @property
    def status(self) -> Status: ...
    @property
    def dealt_at(self) -> datetime: ...
    @property
    def day(self) -> date | None: ...
    @property
    def seat(self) -> Seat | None: ...


class Seal(Enum):
    """How long a game's number, record and replay are kept from everyone.

    Its review shows no unseen card, so opens when it ends, unless it is sealed for good.
    """

    NONE = auto()
    UNTIL_ENDED = auto()
    UNTIL_CLOSED = auto()
    FOR_GOOD = auto()


class Stake(Reason):
    """What help, or resigning, costs."""


class ResultIsFixed(Stake): ...


class NotWonOnLeaderboard(Stake): ...


class DaysResultIsFixed(Stake): ...


class Sealed(Reason, code="sealed"):
    """Why a game's cards cannot be shown yet."""


class CardsAreSecret(Sealed): ...


class SecretUntilEnded(Sealed): ...


class SecretUntilDayCloses(Sealed): ...


class Closed(Reason, code="game-over"):
    """Why a game has ended without its player."""


class TimeIsUp(Closed): ...


class DayHasClosed(Closed): ...


@dataclass(frozen=True, slots=True)
class Board:
    """Where results are compared. `path` may name the game's `{variant}`, `{day}` or `{match}`."""

    name: str
    path: str
    public: bool = True  # the replays of an account's games on it, once unsealed


@dataclass(frozen=True, slots=True)
class Terms:
    """Each default is the careful choice, so a way to play that says nothing gives nothing away.

    Names are marked with `N_`, and translated where they are shown.
    """

    mode: str  # its key, in the API and the database
    name: str
    long_name: str = ""  # if there is more to say; it may name the game's `%(day)s` or `%(deal)s`

    # Who may deal.
    for_guests: bool = False
    own_cards: bool = False  # the player may choose the deal and the rules
    deal_next: str = ""  # the button that deals another on the same terms, if there can be one

    # What help costs. With a stake, help asks first, and a game counts from its deal.
    stake: Stake | None = field(default_factory=ResultIsFixed)

    # When it closes, which resigns it.
    closes_at: Callable[[Played], datetime] | None = None
    why_closed: Closed = field(default_factory=TimeIsUp)

    # What is sealed.
    seal: Seal = Seal.FOR_GOOD
    why_sealed: Sealed = field(default_factory=CardsAreSecret)
    seals_verdicts: bool = True  # a winning line shows the stock, which others may have yet to play

    # What it feeds.
    kind: Kind = Kind.UNCOUNTED
    board: Board | None = None

    @property
    def opens_when_ended(self) -> bool:
        return self.seal in (Seal.NONE, Seal.UNTIL_ENDED)

    @property
    def has_review(self) -> bool:
        return self.seal is not Seal.FOR_GOOD

    @property
    def shows_chance(self) -> bool:
        """While the game is being played."""
        return self.stake is None and self.seal is Seal.NONE

    def is_past_daily(self, game: Played) -> bool:
        """Whether the player chose the cards of a day that has closed."""
        return self.own_cards and game.day is not None

    def is_closed(self, game: Played, now: datetime) -> bool:
        return self.closes_at is not None and now >= self.closes_at(game)

    def is_sealed(self, game: Played, now: datetime) -> bool:
        match self.seal:
            case Seal.NONE:
                return False
            case Seal.UNTIL_ENDED:
                return game.status is Status.PLAYING and not self.is_closed(game, now)
            case Seal.UNTIL_CLOSED:
                return not self.is_closed(game, now)
            case Seal.FOR_GOOD:
                return True
