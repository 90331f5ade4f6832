"""Lists of a player's games, without their cards."""

from datetime import date
from math import inf
from typing import Any

from sqlalchemy import Connection, Row, Select, select

from app.domain.kinds import Kind
from app.domain.matches import Seat
from app.engine.game import Status
from app.store.schema import IS_ATTEMPT, IS_GUARDED, IS_OPEN, IS_RANKED, SEAT, games, players
from app.store.values import GameSummary

_COLUMNS = [games.c[name] for name in GameSummary.__dataclass_fields__ if name != "seat"]
_SUMMARIES = select(*SEAT, *_COLUMNS)
_COUNTS = games.c.begun & games.c.kind.in_([kind.value for kind in Kind if kind.counts])
_IS_PLAYED = games.c.kind.not_in([Kind.IMPORTED.value, Kind.EXERCISE.value])


def by_id(connection: Connection, game_id: str) -> GameSummary:
    return _summary(connection.execute(_SUMMARIES.where(games.c.id == game_id)).one())


def counted_after(
    connection: Connection, player_id: int, serial: int, limit: int | None
) -> list[GameSummary]:
    """The next that belong in the player's statistics, in dealing order."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.serial > serial, _COUNTS)
    return _all(connection, query.order_by(games.c.serial).limit(limit))


def newest_id(connection: Connection, player_id: int) -> str | None:
    """The game last dealt, begun or not. Watching a record, or a lesson, is not leaving a game."""
    query = select(games.c.id).where(games.c.player_id == player_id, _IS_PLAYED)
    newest: str | None = connection.scalar(query.order_by(games.c.serial.desc()).limit(1))
    return newest


def first_in_hand(connection: Connection, player_id: int) -> float:
    """The lesser serial of the player's current and newest games, of those that are open."""
    current = connection.scalar(select(players.c.current_game).where(players.c.id == player_id))
    ids = filter(None, (current, newest_id(connection, player_id)))
    query = select(games.c.serial).where(games.c.id.in_(list(ids)), IS_OPEN)
    return min(connection.scalars(query), default=inf)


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


def daily_attempts(
    connection: Connection, player_id: int, variant: str, first: date, last: date
) -> list[GameSummary]:
    query = _SUMMARIES.where(games.c.player_id == player_id, IS_ATTEMPT, games.c.variant == variant)
    return _all(connection, query.where(games.c.day.between(first, last)))


def after(connection: Connection, player_id: int, serial: int, limit: int) -> list[GameSummary]:
    """The next few in dealing order, begun or not."""
    query = _SUMMARIES.where(games.c.player_id == player_id, games.c.serial > serial)
    return _all(connection, query.order_by(games.c.serial).limit(limit))


def open_with_secrets(connection: Connection, player_id: int) -> list[GameSummary]:
    """Those that were sealed when they were dealt."""
    return _all(connection, _SUMMARIES.where(IS_GUARDED, games.c.player_id == player_id))


def open_with_likeness(connection: Connection, likenesses: list[int]) -> list[GameSummary]:
    """Anyone's. Games that are alike share a deal, so a few stand for them all.

    Challenges are left out: their deals are known to others, who may go on using them.
    """
    query = _SUMMARIES.where(IS_GUARDED, games.c.likeness.in_(likenesses))
    query = query.where(games.c.kind != Kind.CHALLENGE.value)
    return _all(connection, query.limit(20))


def _all(connection: Connection, query: Select[*tuple[Any, ...]]) -> list[GameSummary]:
    return [_summary(row) for row in connection.execute(query)]


def _summary(row: Row[*tuple[Any, ...]]) -> GameSummary:
    match, deal, closes_at = row[:3]
    id, variant, house_rules, number, mode, kind, day, is_begun, status, *figures = row[3:]
    figures.append(match and Seat(match, deal, closes_at))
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
