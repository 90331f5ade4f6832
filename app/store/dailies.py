"""Each day's deals, and each day's board."""

from collections.abc import Collection
from datetime import date

from sqlalchemy import ColumnElement, Connection, select

from app.engine.variants import VARIANTS
from app.store.database import upsert
from app.store.schema import (
    DAYS_BOARD_ORDER,
    IS_ON_DAYS_BOARD,
    dailies,
    games,
    installation,
    players,
)
from app.store.values import Attempt, Daily


def secret(connection: Connection) -> str:
    query = select(installation.c.value).where(installation.c.key == "daily_secret")
    return str(connection.execute(query).scalar_one())


def on_day(connection: Connection, variant: str, day: date) -> Daily | None:
    return _find(connection, dailies.c.variant == variant, dailies.c.day == day)


def numbered(connection: Connection, number: int) -> Daily | None:
    return _find(connection, dailies.c.number == str(number))


def between(
    connection: Connection, first: date, last: date, variants: Collection[str] = VARIANTS
) -> list[Daily]:
    # Naming every variant lets the database use the primary key.
    return _all(connection, dailies.c.variant.in_(variants), dailies.c.day.between(first, last))


def add(connection: Connection, daily: Daily) -> Daily:
    """The first to be stored stands, and is returned."""
    values = {"variant": daily.variant, "day": daily.day, "solution": daily.solution}
    insert = upsert(connection, dailies).values(number=str(daily.number), **values)
    connection.execute(insert.on_conflict_do_nothing())
    return on_day(connection, daily.variant, daily.day) or daily


def board(
    connection: Connection, variant: str, day: date, offset: int, limit: int
) -> list[Attempt]:
    query = (
        select(players.c.name, games.c.id, games.c.best_home, games.c.best_moves)
        .join_from(games, players)
        .where(_on_board(variant, day))
        .order_by(*DAYS_BOARD_ORDER)
    )
    rows = connection.execute(query.offset(offset).limit(limit))
    return [Attempt(place, *row) for place, row in enumerate(rows, offset + 1)]


def _on_board(variant: str, day: date) -> ColumnElement[bool]:
    return IS_ON_DAYS_BOARD & (games.c.variant == variant) & (games.c.day == day)


def _find(connection: Connection, *conditions: ColumnElement[bool]) -> Daily | None:
    return next(iter(_all(connection, *conditions)), None)


def _all(connection: Connection, *conditions: ColumnElement[bool]) -> list[Daily]:
    rows = connection.execute(select(dailies).where(*conditions))
    return [Daily(row.variant, row.day, int(row.number), row.solution) for row in rows]
