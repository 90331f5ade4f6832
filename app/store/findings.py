"""What the solver and the coach have made of positions. Each row names the version that made it."""

from collections.abc import Sequence
from dataclasses import asdict, fields
from datetime import datetime

from sqlalchemy import Connection, select

from app.store.database import upsert
from app.store.schema import analyses, coach_games
from app.store.values import Analysis, CoachLine

_KEYS_PER_QUERY = 500


def analyses_of(connection: Connection, keys: Sequence[str], solver: str) -> dict[str, Analysis]:
    query = select(*(analyses.c[field.name] for field in fields(Analysis)))
    query = query.where(analyses.c.solver == solver)
    return {
        row.key: Analysis(*row)
        for start in range(0, len(keys), _KEYS_PER_QUERY)
        for row in connection.execute(
            query.where(analyses.c.key.in_(keys[start : start + _KEYS_PER_QUERY]))
        )
    }


def keep_analysis(connection: Connection, analysis: Analysis, now: datetime) -> None:
    """A solver never replaces its own proof, which stays true."""
    values = {**asdict(analysis), "created_at": now}
    outdated = (analyses.c.outcome == "unknown") | (analyses.c.solver != analysis.solver)
    insert = upsert(connection, analyses).values(values)
    connection.execute(
        insert.on_conflict_do_update(index_elements=[analyses.c.key], set_=values, where=outdated)
    )


def coach_line(connection: Connection, key: str, coach: str) -> CoachLine | None:
    query = select(*(coach_games.c[field.name] for field in fields(CoachLine)))
    mine = query.where(coach_games.c.key == key, coach_games.c.coach == coach)
    row = connection.execute(mine).first()
    return CoachLine(*row) if row else None


def keep_coach_line(connection: Connection, line: CoachLine, now: datetime) -> None:
    values = {**asdict(line), "created_at": now}
    insert = upsert(connection, coach_games).values(values)
    connection.execute(
        insert.on_conflict_do_update(index_elements=[coach_games.c.key], set_=values)
    )
