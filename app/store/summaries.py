"""Lists of a player's games, without their cards."""

from typing import Any

from sqlalchemy import Connection, Row, select

from app.engine.game import Status
from app.store.schema import IS_ATTEMPT, IS_RANKED, games
from app.store.values import GameSummary, Kind, Mode

_SUMMARIES = select(*(games.c[name] for name in GameSummary.__dataclass_fields__))


def begun(connection: Connection, player_id: int) -> list[GameSummary]:
    """In dealing order."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.begun)
    return [_summary(row) for row in connection.execute(query.order_by(games.c.serial))]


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
    return [_summary(row) for row in connection.execute(query)]


def ranked(connection: Connection, player_id: int, offset: int, limit: int) -> list[GameSummary]:
    """The newest first."""
    query = _SUMMARIES.where(games.c.player_id == player_id, IS_RANKED)
    query = query.order_by(games.c.serial.desc()).offset(offset).limit(limit)
    return [_summary(row) for row in connection.execute(query)]


def daily_attempts(connection: Connection, player_id: int, variant: str) -> list[GameSummary]:
    query = _SUMMARIES.where(games.c.player_id == player_id, IS_ATTEMPT, games.c.variant == variant)
    return [_summary(row) for row in connection.execute(query.order_by(games.c.day))]


def _summary(row: Row[*tuple[Any, ...]]) -> GameSummary:
    id, variant, house_rules, number, mode, kind, day, is_begun, status, *figures = row
    return GameSummary(
        id,
        variant,
        house_rules,
        None if number is None else int(number),
        Mode(mode),
        Kind(kind),
        day,
        is_begun,
        Status(status),
        *figures,
    )
