"""Reviews, whole or begun. A server claims one for each step, so that no step is taken twice."""

from datetime import datetime

from sqlalchemy import Connection, select, update

from app.store.database import upsert
from app.store.schema import reviews
from app.store.values import ReviewRow


def find(connection: Connection, key: str) -> ReviewRow | None:
    query = select(reviews.c.key, reviews.c.steps, reviews.c.state).where(reviews.c.key == key)
    row = connection.execute(query).first()
    return ReviewRow(*row) if row else None


def claim(connection: Connection, row: ReviewRow, now: datetime, until: datetime) -> bool:
    """False if the step after `row` is being taken, or has been. A claim lapses by itself."""
    insert = upsert(connection, reviews).values(
        key=row.key, steps=row.steps, state=row.state, created_at=now, claimed_until=until
    )
    is_free = reviews.c.claimed_until.is_(None) | (reviews.c.claimed_until <= now)
    claiming = insert.on_conflict_do_update(
        index_elements=[reviews.c.key],
        set_={"claimed_until": until},
        where=is_free & (reviews.c.steps == row.steps),
    )
    return connection.execute(claiming.execution_options(preserve_rowcount=True)).rowcount == 1


def release(connection: Connection, row: ReviewRow, state: str | None) -> None:
    """With the `state` that the step after `row` led to, unless another server got there first."""
    progress = {} if state is None else {"steps": row.steps + 1, "state": state}
    unchanged = update(reviews).where(reviews.c.key == row.key, reviews.c.steps == row.steps)
    connection.execute(unchanged, {"claimed_until": None, **progress})
