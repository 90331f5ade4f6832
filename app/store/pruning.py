"""Finding and deleting what nobody will miss, a batch at a time so that moves get their turn."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, Table, delete, exists, select

from app.store.schema import (
    IN_MATCH,
    analyses,
    challenges,
    coach_games,
    games,
    matches,
    players,
    reviews,
)

_BATCH = 200

FINDINGS = (analyses, coach_games, reviews)


def absent_guests(connection: Connection, since: datetime, after_id: int) -> list[int]:
    query = select(players.c.id).where(_absent(since), players.c.id > after_id)
    return list(connection.scalars(query.order_by(players.c.id).limit(_BATCH)))


def remove_guests(connection: Connection, ids: list[int], since: datetime) -> int:
    """Spares any who have come back since they were listed, or are playing at this instant."""
    idle = select(players.c.id).where(players.c.id.in_(ids)).with_for_update(skip_locked=True)
    locked = list(connection.scalars(idle))
    still_absent = delete(players).where(players.c.id.in_(locked), _absent(since))
    return connection.execute(still_absent).rowcount


def old_findings(
    table: Table, before: datetime, connection: Connection, after: str | None
) -> list[str]:
    query = select(table.c.key).where(table.c.created_at < before, table.c.key > (after or ""))
    return list(connection.scalars(query.order_by(table.c.key).limit(_BATCH)))


def remove_findings(table: Table, connection: Connection, keys: list[str]) -> int:
    return connection.execute(delete(table).where(table.c.key.in_(keys))).rowcount


def unplayed_matches(before: datetime, connection: Connection, after: str | None) -> list[str]:
    """Closed ones, which can gain no game."""
    has_games = exists().where(IN_MATCH, games.c.match_id == matches.c.id)
    query = select(matches.c.id).where(matches.c.closes_at < before, matches.c.id > (after or ""))
    return list(connection.scalars(query.where(~has_games).order_by(matches.c.id).limit(_BATCH)))


def remove_matches(connection: Connection, ids: list[str]) -> int:
    return connection.execute(delete(matches).where(matches.c.id.in_(ids))).rowcount


def _absent(since: datetime) -> ColumnElement[bool]:
    """A guest who has shared a game stays, or the link would break."""
    is_a_challenge = exists().where(challenges.c.game_serial == games.c.serial)
    kept = (games.c.played_at >= since) | games.c.shared | is_a_challenge
    return (
        players.c.name.is_(None)
        & (players.c.created_at < since)
        & ~exists().where(games.c.player_id == players.c.id, kept)
    )
