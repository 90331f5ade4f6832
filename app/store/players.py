"""Players, their accounts and their sign-in tokens."""

from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, exc, func, insert, select, update

from app.store.schema import IS_EXERCISE, games, players, tokens
from app.store.values import Account, Player

PLAYER = (players.c.id, players.c.name, players.c.preferences, players.c.current_game)
_BY_TOKEN = select(*PLAYER).join_from(tokens, players).where(tokens.c.hash == bindparam("hash"))
# FOR NO KEY UPDATE, which still lets other transactions refer to the player.
_LOCK_BY_TOKEN = _BY_TOKEN.with_for_update(of=players, key_share=True)
_ACCOUNTS = select(
    players.c.id,
    players.c.name,
    players.c.password_hash,
    players.c.recovery_hash,
    players.c.created_at,
)


class NameTakenError(Exception):
    """Or one that reads like it."""


class Listed(NamedTuple):
    key: str
    name: str
    made_at: datetime
    played_at: datetime | None
    games: int  # that were begun


def add_guest(connection: Connection, now: datetime, preferences: str = "{}") -> Player:
    added = connection.execute(insert(players).values(preferences=preferences, created_at=now))
    assert added.inserted_primary_key
    return Player(added.inserted_primary_key.id, None, preferences, current_game=None)


def by_token(connection: Connection, token_hash: str, *, lock: bool = False) -> Player | None:
    """With `lock`, all the player's other changes wait for this transaction."""
    if lock:  # and then look again, since the token may have been ended during the wait
        connection.execute(_LOCK_BY_TOKEN, {"hash": token_hash}).close()
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return Player(*row) if row else None


def account_named(connection: Connection, name_key: str, *, lock: bool = False) -> Account | None:
    query = _ACCOUNTS.where(players.c.name_key == name_key)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return Account(*row) if row else None


def accounts_after(connection: Connection, key: str, containing: str, limit: int) -> list[Listed]:
    """In the order of their keys."""
    theirs = games.c.player_id == players.c.id
    played = select(func.max(games.c.played_at)).where(theirs, games.c.version > 0)
    begun = select(func.count()).where(theirs, games.c.begun, ~IS_EXERCISE)
    query = select(
        *(players.c.name_key, players.c.name, players.c.created_at),
        *(played.scalar_subquery(), begun.scalar_subquery()),
    ).where(players.c.name_key > key, players.c.name_key.contains(containing, autoescape=True))
    rows = connection.execute(query.order_by(players.c.name_key).limit(limit))
    return [Listed(*row) for row in rows]


def name_of(connection: Connection, player_id: int) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player_id))
    return name


def set_name(connection: Connection, player_id: int, name: str, key: str, look: str) -> None:
    try:
        _change(connection, player_id, name=name, name_key=key, name_look=look)
    except exc.IntegrityError as error:
        raise NameTakenError from error


def set_password(connection: Connection, player_id: int, password_hash: str) -> None:
    _change(connection, player_id, password_hash=password_hash)


def set_recovery_code(connection: Connection, player_id: int, recovery_hash: str) -> None:
    _change(connection, player_id, recovery_hash=recovery_hash)


def preferences_of(connection: Connection, player_id: int) -> str:
    query = select(players.c.preferences).where(players.c.id == player_id)
    return str(connection.execute(query).scalar_one())


def set_preferences(connection: Connection, player_id: int, preferences: str) -> None:
    _change(connection, player_id, preferences=preferences)


def set_current_game(connection: Connection, player_id: int, game_id: str) -> None:
    _change(connection, player_id, current_game=game_id)


def remove(connection: Connection, player_id: int) -> None:
    """Their games, tokens and standings go with them."""
    connection.execute(delete(players).where(players.c.id == player_id))


def add_token(connection: Connection, player_id: int, token_hash: str, now: datetime) -> None:
    connection.execute(insert(tokens).values(hash=token_hash, player_id=player_id, created_at=now))


def remove_token(connection: Connection, token_hash: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.hash == token_hash))


def remove_tokens(connection: Connection, player_id: int, *, but: str = "") -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, tokens.c.hash != but))


def _change(connection: Connection, player_id: int, **values: str) -> None:
    connection.execute(update(players).where(players.c.id == player_id), values)
