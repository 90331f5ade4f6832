"""Links at which a game's deal can be tried without being seen first."""

from sqlalchemy import Connection, bindparam, delete, insert, select

from app.store import games as stored_games
from app.store.schema import IS_TRY, challenges, games
from app.store.values import StoredGame

_LINKS = (
    select(games.c.id, challenges.c.link)
    .join_from(challenges, games)
    .where(games.c.id.in_(bindparam("ids", expanding=True)))
)


def link_of(connection: Connection, game_id: str) -> str | None:
    return links_of(connection, [game_id]).get(game_id)


def links_of(connection: Connection, game_ids: list[str]) -> dict[str, str]:
    return {row.id: row.link for row in connection.execute(_LINKS, {"ids": game_ids})}


def game_at(connection: Connection, link: str) -> StoredGame | None:
    query = select(games.c.id).join_from(challenges, games).where(challenges.c.link == link)
    game_id = connection.scalar(query)
    return stored_games.by_id(connection, game_id) if game_id else None


def try_of(
    connection: Connection, player_id: int, link: str, challenger: StoredGame
) -> StoredGame | None:
    """The player's first game from this link."""
    query = select(games.c.serial, games.c.id).where(
        games.c.player_id == player_id,
        games.c.fingerprint == stored_games.fingerprint(challenger.game.deal),
        games.c.rival == link,
    )
    first = min(connection.execute(query), default=None)
    return stored_games.by_id(connection, first.id) if first else None


def latest_tries(connection: Connection, link: str, limit: int) -> list[StoredGame]:
    """Anyone's, the newest first."""
    query = select(games.c.id).where(IS_TRY, games.c.rival == link)
    ids = connection.scalars(query.order_by(games.c.serial.desc()).limit(limit)).all()
    return [game for each in ids if (game := stored_games.by_id(connection, each))]


def add(connection: Connection, game_id: str, link: str) -> None:
    serial = connection.scalar(select(games.c.serial).where(games.c.id == game_id))
    connection.execute(insert(challenges).values(link=link, game_serial=serial))


def remove(connection: Connection, link: str) -> None:
    connection.execute(delete(challenges).where(challenges.c.link == link))
