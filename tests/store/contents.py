"""Looking into a database from outside."""

from contextlib import closing

from sqlalchemy import select

from app.engine.game import Game
from app.store import games, schema
from app.store.database import Database
from app.store.schema import metadata


def every_row(url):
    with closing(Database(url)) as database:
        return rows_in(database)


def rows_in(database):
    with database.read() as connection:
        return {
            name: set(map(tuple, connection.execute(select(table))))
            for name, table in metadata.tables.items()
        }


def replayed_games(url):
    """Every game and its log, by id, having checked that the log leads to what is stored."""
    with closing(Database(url)) as database, database.read() as connection:
        ids = connection.scalars(select(schema.games.c.id).order_by("serial")).all()
        found = [games.with_logs(connection, [id])[id] for id in ids]
    for stored, log in found:
        assert Game.from_log(stored.game.deal, log) == stored.game
    return {stored.id: (stored, log.split()) for stored, log in found}


def run_sql(url, *statements):
    with closing(Database(url)) as database, database.read() as connection:
        for statement in statements:
            result = connection.exec_driver_sql(statement)
        return result.all() if result.returns_rows else None
