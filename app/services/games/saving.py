"""Saving what a player has done to a game."""

from dataclasses import replace
from datetime import datetime

from app.domain.kinds import Kind
from app.engine.game import Game
from app.engine.moves import Command
from app.services.games.timing import pause_ms
from app.services.ways import every_way
from app.store import games
from app.store.database import Connection
from app.store.values import StoredGame


def after_action(
    connection: Connection, before: StoredGame, game: Game, now: datetime
) -> StoredGame:
    """The stored game as one move or command leaves it. Nothing is written."""
    after = replace(
        before,
        game=game,
        version=before.version + 1,
        begun=before.begun or (game.moves > 0 and not before.exercise),
        play_ms=before.play_ms + pause_ms(before, now),
        played_at=now,
        best_at=before.best_at if game.best == before.game.best else now,
    )
    # Only the first play of a deal is a standard one.
    begins = after.begun and not before.begun
    if begins and after.kind is Kind.STANDARD and games.played_before(connection, after):
        return replace(after, kind=Kind.REPEAT)
    return after


def save(connection: Connection, before: StoredGame, game: Game, now: datetime) -> StoredGame:
    after = after_action(connection, before, game, now)
    games.save(connection, before, after)
    return tell_its_way(connection, after, now)


def tell_its_way(connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
    """Lets its way to play act on a game that has just been written."""
    if not _is_followed_up(connection, stored):
        return stored
    return every_way()[stored.mode].after_saving(connection, stored, now)


def is_plain(connection: Connection, before: StoredGame, after: StoredGame) -> bool:
    """Whether saving changes only the game's own row, and depends on no other game."""
    is_a_first = (after.begun, after.game.assisted) != (before.begun, before.game.assisted)
    return not (is_a_first or _is_followed_up(connection, after))


def _is_followed_up(connection: Connection, stored: StoredGame) -> bool:
    way = every_way().get(stored.mode)
    return way is not None and way.follows_up(connection, stored)


def resign_for(connection: Connection, stored: StoredGame) -> None:
    """Resigns a game that its player has left, without counting the time since as play."""
    save(connection, stored, stored.game.play(Command.RESIGN), stored.played_at)
