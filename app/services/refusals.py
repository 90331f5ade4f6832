"""Why the services say no. docs/api.md lists the codes, which never change."""

from enum import Enum, auto

from app.domain.terms import Stake
from app.engine.variants import Variant
from app.reason import Reason, Verbatim

# Players and accounts


class NotSignedIn(Reason, code="not-signed-in"): ...


class SignInHasChanged(Reason, code="not-signed-in"): ...


class WrongPassword(Reason, code="wrong-password"): ...


class NotCurrentPassword(Reason, code="wrong-password"): ...


class WrongRecoveryCode(Reason, code="wrong-recovery-code"): ...


class CodeAlreadyReplaced(Reason, code="stale-page"): ...


class GuestHasNoPassword(Reason, code="needs-account"): ...


class NameIsTaken(Reason, code="name-taken"):
    name: str


class NameLooksTaken(Reason, code="name-taken"):
    name: str


class NoSuchPlayer(Reason, code="no-such-player"):
    name: str


class NoSuchAccount(Reason, code="no-such-player"):
    name: str


class StillSignedIn(Reason, code="database-unavailable"): ...


class StillBeingDone(Reason, code="in-progress"): ...


# Dealing


class UnknownMode(Reason, code="unknown-mode"):
    modes: tuple[Verbatim, ...]


class NeedsAccount(Reason, code="needs-account"): ...


class ServerChoosesCards(Reason, code="conflicting-choices"): ...


class SeveralDeals(Reason, code="conflicting-choices"): ...


class RankedGameIsOpen(Reason, code="confirm-resign"):
    variant: Variant


class DealIsOpenDaily(Reason, code="sealed"): ...


class CopyOfSealedGame(Reason, code="sealed"): ...


class NoWinnableDeal(Reason, code="no-winnable-deal"):
    hard: bool


class NothingToWatch(Reason, code="nothing-to-do"): ...


class AlreadyWon(Reason, code="nothing-to-do"): ...


# Playing


class Help(Enum):
    HINT = auto()
    VERDICT = auto()
    UNDO = auto()
    RESTART = auto()


class HelpNeedsConsent(Reason, code="confirm-help"):
    help: Help
    stake: Stake


class ChanceOnlyInPractice(Reason, code="practice-only"): ...


class NoSuchGame(Reason, code="no-such-game"): ...


class GameHasMovedOn(Reason, code="stale-version"): ...


class CardHasMoved(Reason, code="stale-card"): ...


class BatchTooLong(Reason, code="too-large"):
    most: int


class RestOfBatch(Reason, code="send-the-rest"): ...


class TooManyMoves(Reason, code="too-many-moves"):
    most: int


# After a game


class NotShared(Reason, code="no-such-game"): ...


class ShareAfterEnd(Reason, code="game-not-over"): ...


class ReviewAfterEnd(Reason, code="game-not-over"): ...


class SameDealStillOpen(Reason, code="sealed"): ...


class NoSuchMove(Reason, code="no-such-move"):
    count: int


class NothingLeftToPlay(Reason, code="nothing-to-do"): ...


# The daily


class DayHasNotCome(Reason, code="no-such-day"): ...


class DayTooLongAgo(Reason, code="no-such-day"): ...


class DayStillOpen(Reason, code="sealed"): ...


class DailyBeingChosen(Reason, code="daily-not-ready"): ...


# The operator's commands


class NeedsPostgres(Reason): ...


class NeedsSqlite(Reason):
    instead: Verbatim
