"""Finding and deleting what nobody will miss, a batch at a time so that moves get their turn."""

from datetime import datetime

from sqlalchemy import ColumnElement, Connection, delete, exists, select

from app.store.schema import analyses, games, players

_BATCH = 200


def absent_guests(connection: Connection, since: datetime, after_id: int) -> list[int]:
    query = select(players.c.id).where(_absent(since), players.c.id > after_id)
    return list(connection.scalars(query.order_by(players.c.id).limit(_BATCH)))


def remove_guests(connection: Connection, ids: list[int], since: datetime) -> int:
    """Spares any who have come back since they were listed, or are playing at this instant."""
    idle = select(players.c.id).where(players.c.id.in_(ids)).with_for_update(skip_locked=True)
    locked = list(connection.scalars(idle))
    still_absent = delete(players).where(players.c.id.in_(locked), _absent(since))
    return connection.execute(still_absent).rowcount


def old_analyses(connection: Connection, before: datetime, after_key: str) -> list[str]:
    query = select(analyses.c.key).where(analyses.c.created_at < before, analyses.c.key > after_key)
    return list(connection.scalars(query.order_by(analyses.c.key).limit(_BATCH)))


def remove_analyses(connection: Connection, keys: list[str]) -> int:
    return connection.execute(delete(analyses).where(analyses.c.key.in_(keys))).rowcount


def _absent(since: datetime) -> ColumnElement[bool]:
    """A guest who has shared a game stays, or the link would break."""
    kept = (games.c.played_at >= since) | games.c.shared
    return (
        players.c.name.is_(None)
        & (players.c.created_at < since)
        & ~exists().where(games.c.player_id == players.c.id, kept)
    )
