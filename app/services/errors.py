"""The ways in which a request is refused. A refusal changes nothing, and carries its reason."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from app.engine.errors import RulesError
from app.reason import Reason

if TYPE_CHECKING:
    from app.services.games.view import GameView


class RefusedError(Exception):
    """`status` is the HTTP status that stands for it."""

    status: int

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class NotSignedInError(RefusedError):
    status = 401


class NotAllowedError(RefusedError):
    status = 403


class NotFoundError(RefusedError):
    status = 404


class StaleError(RefusedError):
    status = 409

    def __init__(self, reason: Reason, game: "GameView") -> None:
        super().__init__(reason)
        self.game = game


class TooLargeError(RefusedError):
    status = 413


class InvalidError(RefusedError):
    status = 422


class UnconfirmedError(RefusedError):
    status = 428

    def __init__(self, reason: Reason, game_id: str) -> None:
        super().__init__(reason)
        self.game_id = game_id  # of the game whose result is at stake


class TryLaterError(RefusedError):
    def __init__(self, reason: Reason, retry_after: int = 2) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class TooFastError(TryLaterError):
    status = 429


class NotReadyError(TryLaterError):
    status = 503


@contextmanager
def refusing_bad_input() -> Iterator[None]:
    """Passes on what the rules core has to say about a player's move or text."""
    try:
        yield
    except RulesError as error:
        raise InvalidError(error.reason) from None
