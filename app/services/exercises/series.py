"""A series of exercises, as a way to play."""

from collections.abc import Mapping
from datetime import datetime
from typing import ClassVar

from app.domain.exercises import Exercise, Miss, Result
from app.domain.kinds import Kind
from app.domain.terms import Terms
from app.engine.errors import Illegal
from app.engine.moves import Command, Move
from app.engine.variants import Variant
from app.engine.view import View
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.errors import InvalidError
from app.services.exercises.attempts import attempt_of
from app.services.exercises.refusals import ChooseAnExercise, OnlyInGames
from app.services.site import Site
from app.services.ways.way import Way
from app.store import exercises
from app.store.database import Connection
from app.store.values import StoredGame


def exercise_terms(mode: str, name: str) -> Terms:
    """Sealed for good, since a record, a verdict or a review would give the answer away."""
    return Terms(
        mode, name, for_guests=True, stake=None, why_sealed=OnlyInGames(), kind=Kind.EXERCISE
    )


class Series(Way):
    """A subclass gives `terms = exercise_terms(...)`, a `path`, and `find`."""

    path: ClassVar[str]  # of an exercise's page, with its `{key}`

    def find(self, site: Site, caller: Caller, key: str) -> Exercise | None:
        """Called outside any transaction, for a GET too, and the caller may be a stranger.

        Draws show the stock, so a position from a sealed game must have it shuffled. It must be
        shuffled alike each time, or the first move would be made on other cards than were shown.
        """
        raise NotImplementedError

    def why_wrong(self, key: str, view: View) -> Miss | None:
        """For a position that the series knows to be lost. It must be quick."""
        return None

    def why_refused(self, key: str, view: View, move: Move) -> Illegal | None:
        """A more helpful answer to an illegal move than the rules core has."""
        return None

    def why_stuck(self, key: str, view: View) -> Mapping[int, Illegal]:
        """The same for a tap on a card that cannot move, which the browser answers. By card id."""
        return {}

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        raise InvalidError(ChooseAnExercise())

    def follows_up(self, connection: Connection, stored: StoredGame) -> bool:
        return True

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        attempt = attempt_of(stored)
        known = exercises.result(connection, stored.player_id, stored.mode, attempt.key)
        latest = Result(
            stored.mode,
            attempt.key,
            begun_at=now,
            solved_at=now if attempt.solved else None,
            stumbled=attempt.miss is not None or stored.game.entry == Command.RESTART,
            shown=stored.led,
        )
        result = known.followed_by(latest) if known else latest
        if result != known:
            exercises.keep(connection, stored.player_id, result)
        return stored

    def before_merging(self, connection: Connection, guest_id: int, account_id: int) -> None:
        for guests in exercises.results(connection, guest_id, self.terms.mode):
            own = exercises.result(connection, account_id, guests.mode, guests.key)
            exercises.keep(connection, account_id, _joined(own, guests) if own else guests)


def _joined(one: Result, other: Result) -> Result:
    """As if one player had made both attempts, in the order in which they were begun."""
    first, second = sorted((one, other), key=lambda result: result.begun_at)
    return first.followed_by(second)
