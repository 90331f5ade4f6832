"""Why something cannot be done in a match."""

from app.domain.terms import Closed, Sealed, Stake
from app.engine.variants import Variant
from app.reason import Reason


class NoSuchMatch(Reason, code="no-such-match"): ...


class NoSuchDeal(Reason, code="no-such-match"):
    count: int  # of the match's deals


class NeedsMatch(Reason, code="conflicting-choices"): ...


class NeedsMatchMode(Reason, code="conflicting-choices"): ...


class MatchIsOfOtherGame(Reason, code="other-game"):
    game: Variant


class MatchHasClosed(Closed): ...


class NoDealLeft(Reason, code="no-deal-left"):
    closed: bool


class MatchIsFull(Reason, code="full"):
    most: int


class TooManyOpenMatches(Reason, code="full"):
    most: int
    in_club: bool


class MatchIsStillOpen(Reason, code="game-not-over"): ...


class OthersAreStillPlaying(Reason, code="game-not-over"): ...


class NotTheMaker(Reason, code="not-the-owner"): ...


class MatchResultIsFixed(Stake): ...


class SecretUntilMatchCloses(Sealed): ...


class FinishTheDealFirst(Sealed): ...
