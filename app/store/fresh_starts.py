"""The point from which a player has chosen to count their own figures."""

from datetime import datetime

from sqlalchemy import Connection, delete, exists, func, insert, select, update

from app.store import checkpoints
from app.store.schema import fresh_starts, games
from app.store.values import FreshStart


def of_player(connection: Connection, player_id: int) -> FreshStart | None:
    query = select(fresh_starts.c.made_at, fresh_starts.c.after_serial)
    row = connection.execute(query.where(fresh_starts.c.player_id == player_id)).first()
    return FreshStart(*row) if row else None


def make(connection: Connection, player_id: int, now: datetime) -> None:
    remove(connection, player_id)
    last = connection.scalar(select(func.max(games.c.serial)).where(games.c.player_id == player_id))
    row = {"player_id": player_id, "made_at": now, "after_serial": last or 0}
    connection.execute(insert(fresh_starts), row)


def remove(connection: Connection, player_id: int) -> None:
    connection.execute(delete(fresh_starts).where(fresh_starts.c.player_id == player_id))
    checkpoints.drop_all(connection, player_id)


def hand_over(connection: Connection, guest_id: int, account_id: int) -> None:
    """A guest's goes only to an account that has not played, so it never hides one's games."""
    has_played = exists().where(games.c.player_id == account_id, games.c.begun)
    if not (connection.scalar(select(has_played)) or of_player(connection, account_id)):
        guests = update(fresh_starts).where(fresh_starts.c.player_id == guest_id)
        connection.execute(guests, {"player_id": account_id})
