"""What a player has been dealt, and has won, at each level."""

from sqlalchemy import Connection, select, update

from app.domain.levels import Level
from app.store.schema import HAS_LEVEL, IS_WIN_AT_LEVEL, games


def latest_numbers(
    connection: Connection, player_id: int, variant: str, level: Level, limit: int
) -> list[int]:
    """The newest first."""
    mine = (games.c.player_id == player_id, games.c.variant == variant, games.c.level == level)
    query = select(games.c.number).where(HAS_LEVEL, *mine).order_by(games.c.serial.desc())
    return list(map(int, connection.scalars(query.limit(limit))))


def some_wins(connection: Connection, player_id: int, level: Level, limit: int) -> list[bool]:
    """For each, whether it suggested the next level."""
    mine = (games.c.player_id == player_id, games.c.level == level)
    query = select(games.c.steps_up).where(IS_WIN_AT_LEVEL, *mine)
    return list(connection.scalars(query.limit(limit)))


def set_steps_up(connection: Connection, game_id: str) -> None:
    connection.execute(update(games).where(games.c.id == game_id), {"steps_up": True})
