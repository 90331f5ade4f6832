"""The solver's and the coach's findings, by position."""

from collections.abc import Sequence
from dataclasses import asdict
from datetime import datetime

from sqlalchemy import Connection, select

from app.store.database import upsert
from app.store.schema import analyses
from app.store.values import Analysis

_KEYS_PER_QUERY = 500


def find(connection: Connection, keys: Sequence[str]) -> dict[str, Analysis]:
    query = select(analyses.c.key, analyses.c.outcome, analyses.c.moves, analyses.c.seconds)
    return {
        row.key: Analysis(*row)
        for start in range(0, len(keys), _KEYS_PER_QUERY)
        for row in connection.execute(
            query.where(analyses.c.key.in_(keys[start : start + _KEYS_PER_QUERY]))
        )
    }


def keep(connection: Connection, analysis: Analysis, now: datetime) -> None:
    """Only an unknown is ever replaced: a proof stays true."""
    values = {**asdict(analysis), "created_at": now}
    insert = upsert(connection, analyses).values(values)
    connection.execute(
        insert.on_conflict_do_update(
            index_elements=[analyses.c.key], set_=values, where=analyses.c.outcome == "unknown"
        )
    )
