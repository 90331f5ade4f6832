"""Moves that are sent together, and that may be sent again.

A batch names the version that it starts from, so it can never be played twice. Its id tells a
repeat from a stale request: see games/marks.py.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial
from typing import NamedTuple, Protocol

from app.domain.exercises import Exercise
from app.engine.view import View
from app.services import play
from app.services.callers import Caller, preferences_of
from app.services.errors import RefusedError, StaleError, TooLargeError
from app.services.games import marks
from app.services.games.access import own_game
from app.services.games.advised import advice_for
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.play import MoveRequest
from app.services.refusals import BatchTooLong, GameHasMovedOn
from app.services.site import Site
from app.services.ways.way import MustWaitError
from app.store.values import Player, StoredGame

MOST_IN_BATCH = 100


class Sight(NamedTuple):
    """What the player would have had before them, had they waited for each answer."""

    view: View
    version: int
    one_tap: bool
    is_led: bool  # the board may be lighting up a move


class Step(NamedTuple):
    request: MoveRequest
    items: int = 1  # picking a card up and putting it down are two items, and one move


class Batch(Protocol):
    @property
    def identity(self) -> str:
        """Its id, with all that it asks. Empty if it has no id."""

    @property
    def first(self) -> MoveRequest: ...

    @property
    def size(self) -> int:
        """In items."""

    def step_after(self, items: int, sight: Sight) -> Step | None:
        """None at its end, or where it cannot be told what was meant."""


@dataclass(frozen=True, slots=True)
class Moves:
    """A batch in notation."""

    id: str
    requests: Sequence[MoveRequest]

    @property
    def identity(self) -> str:
        return self.id and ascii([self.id, *((one.move, one.card) for one in self.requests)])

    @property
    def first(self) -> MoveRequest:
        return self.requests[0]

    @property
    def size(self) -> int:
        return len(self.requests)

    def step_after(self, items: int, sight: Sight) -> Step | None:
        if items == len(self.requests):
            return None
        return Step(replace(self.requests[items], version=sight.version))


@dataclass(frozen=True, slots=True)
class Played:
    game: GameView
    items: int  # from the start of the batch
    stopped: RefusedError | None = None  # if the next one was refused


def require_size(items: int) -> None:
    if items > MOST_IN_BATCH:
        raise TooLargeError(BatchTooLong(MOST_IN_BATCH))


def play_batch(
    site: Site, caller: Caller, game_id: str, batch: Batch, *, may_wait: bool = True
) -> Played:
    """Plays in order, as far as the moves fit. Only a refusal of the first is raised.

    A move that is slow to weigh must be the first, and is then treated as `play.move` treats it.
    """
    mark = marks.of(batch.identity)
    if batch.size == 1 and (game := play.plain_move(site, caller, game_id, batch.first, mark)):
        return Played(game, items=1)
    attempt = partial(_play_batch, site, caller, game_id, batch, mark)
    return play.once_weighed(site, attempt, may_wait=may_wait)


def _play_batch(
    site: Site, caller: Caller, game_id: str, batch: Batch, mark: str, weighed: Exercise | None
) -> Played:
    now = site.now()
    with site.write() as connection:
        player, stored = own_game(connection, caller, game_id, now, lock=True, or_exercise=True)
        site.limiter.count(Limit.MOVES, player.id)
        if earlier := marks.recalled(stored, mark):
            return _repeated(player, stored, batch, *earlier, now)
        items, stopped = 0, None
        step: Step | None = Step(batch.first)
        while step:
            try:
                if items:
                    site.limiter.count(Limit.MOVES, player.id)
                game = play.judged(player, stored, step.request, now)
                stored = play.weigh(connection, stored, game, None if items else weighed)
            except (RefusedError, MustWaitError) as error:
                if not items:
                    raise
                stopped = error if isinstance(error, RefusedError) else None
                break
            items += step.items
            stored = marks.noted(stored, mark, items)
            stored = play.keep(connection, stored, game, step.request, now)
            step = batch.step_after(items, _sight(player, stored))
        play.make_current(connection, player, stored)
    return Played(view_of(player, stored, now), items, stopped)


def _repeated(
    player: Player, stored: StoredGame, batch: Batch, items: int, version: int, now: datetime
) -> Played:
    """The first answer over again, as nearly as the game allows. Nothing more is played."""
    game = view_of(player, stored, now)
    if version != stored.version:
        return Played(game, items, StaleError(GameHasMovedOn(), game))
    try:
        if step := batch.step_after(items, _sight(player, stored)):
            play.judged(player, stored, step.request, now)
    except RefusedError as error:
        return Played(game, items, error)
    return Played(game, items)


def _sight(player: Player, stored: StoredGame) -> Sight:
    is_led = stored.led or advice_for(stored) is not None
    return Sight(stored.game.view, stored.version, preferences_of(player).one_tap, is_led)
