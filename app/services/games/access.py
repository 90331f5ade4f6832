"""What is checked before a player acts on a game."""

from datetime import datetime

from app.services.callers import Caller, require_player
from app.services.errors import (
    InvalidError,
    NotAllowedError,
    NotFoundError,
    StaleError,
    UnconfirmedError,
    refusing_bad_input,
)
from app.services.games.ids import is_id
from app.services.games.seals import as_of
from app.services.games.view import view_of
from app.services.refusals import GameHasMovedOn, Help, HelpNeedsConsent, NoSuchGame
from app.services.ways import terms_of
from app.store import games
from app.store.database import Connection
from app.store.values import Player, StoredGame


def own_game(
    connection: Connection,
    caller: Caller,
    game_id: str,
    now: datetime,
    *,
    lock: bool = False,
    or_exercise: bool = False,
) -> tuple[Player, StoredGame]:
    """The one check that a game is the caller's. An exercise opens only where it is expected."""
    found = is_id(game_id) and games.own_game(connection, caller.token_hash, game_id, lock=lock)
    if not found:
        require_player(connection, caller)
        raise NotFoundError(NoSuchGame())
    player, stored = found
    caller.recognised_as(player)
    if stored.exercise and not or_exercise:
        raise NotAllowedError(terms_of(stored).why_sealed)
    return player, as_of(stored, now)


def require_current(player: Player, stored: StoredGame, version: int, now: datetime) -> None:
    """The game must be open, and as the caller last saw it."""
    if stored.timed_out:
        raise InvalidError(terms_of(stored).why_closed)
    with refusing_bad_input():
        stored.game.require_open()
    if version != stored.version:
        raise StaleError(GameHasMovedOn(), view_of(player, stored, now))


def require_consent(stored: StoredGame, help: Help, *, confirmed: bool) -> None:
    """Where something is at stake, the first help costs it, and so must be confirmed."""
    stake = terms_of(stored).stake
    if stake and not stored.game.assisted and not confirmed:
        raise UnconfirmedError(HelpNeedsConsent(help, stake), stored.id)
