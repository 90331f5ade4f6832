"""Lists of a player's games, without their cards."""

from typing import Any

from sqlalchemy import Connection, Row, Select, select

from app.domain.kinds import Kind
from app.engine.game import Status
from app.store.schema import IS_ATTEMPT, IS_GUARDED, IS_RANKED, games
from app.store.values import GameSummary

_SUMMARIES = select(*(games.c[name] for name in GameSummary.__dataclass_fields__))


def begun(connection: Connection, player_id: int) -> list[GameSummary]:
    """In dealing order."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.begun)
    return _all(connection, query.order_by(games.c.serial))


def newest_id(connection: Connection, player_id: int) -> str | None:
    """The game last dealt, begun or not. Watching a record is not leaving a game."""
    query = select(games.c.id).where(
        games.c.player_id == player_id, games.c.kind != Kind.IMPORTED.value
    )
    newest: str | None = connection.scalar(query.order_by(games.c.serial.desc()).limit(1))
    return newest


def history(connection: Connection, player_id: int, offset: int, limit: int) -> list[GameSummary]:
    """The newest first."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.begun)
    query = query.order_by(games.c.serial.desc()).offset(offset).limit(limit)
    return _all(connection, query)


def ranked(connection: Connection, player_id: int, offset: int, limit: int) -> list[GameSummary]:
    """The newest first."""
    query = _SUMMARIES.where(games.c.player_id == player_id, IS_RANKED)
    query = query.order_by(games.c.serial.desc()).offset(offset).limit(limit)
    return _all(connection, query)


def daily_attempts(connection: Connection, player_id: int, variant: str) -> list[GameSummary]:
    query = _SUMMARIES.where(games.c.player_id == player_id, IS_ATTEMPT, games.c.variant == variant)
    return _all(connection, query.order_by(games.c.day))


def after(connection: Connection, player_id: int, serial: int, limit: int) -> list[GameSummary]:
    """The next few in dealing order, begun or not."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.serial > serial)
    return _all(connection, query.order_by(games.c.serial).limit(limit))


def open_with_secrets(connection: Connection, player_id: int) -> list[GameSummary]:
    """Those that were sealed when they were dealt."""
    return _all(connection, _SUMMARIES.where(IS_GUARDED, games.c.player_id == player_id))


def open_with_likeness(connection: Connection, likenesses: list[int]) -> list[GameSummary]:
    """Anyone's. Games that are alike share a deal, so a few stand for them all."""
    query = _SUMMARIES.where(IS_GUARDED, games.c.likeness.in_(likenesses))
    return _all(connection, query.limit(20))


def _all(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GameSummary]:
    return [_summary(row) for row in connection.execute(query)]


def _summary(row: Row[*tuple[Any, ...]]) -> GameSummary:
    id, variant, house_rules, number, mode, kind, day, is_begun, status, *figures = row
    return GameSummary(
        id,
        variant,
        house_rules,
        None if number is None else int(number),
        mode,
        Kind(kind),
        day,
        is_begun,
        Status(status),
        *figures,
    )
