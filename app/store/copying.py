"""Moving a site from SQLite to PostgreSQL."""

from contextlib import closing
from pathlib import Path

from sqlalchemy import Connection, Table, delete, func, insert, select

from app.store.backups import checked_copy
from app.store.database import Database, DatabaseSetupError
from app.store.schema import metadata, players

_ROWS_AT_ONCE = 1000


def copy_site(source: Path, target: Database) -> dict[str, int]:
    """Copies every row or none into a database with no players. Returns the rows of each table."""
    with (
        checked_copy(source) as copy,
        closing(Database(f"sqlite:///{copy}")) as original,
        original.read() as reading,
        target.write() as writing,
    ):
        # A server may already be running on it, and must admit nobody until this is done.
        writing.exec_driver_sql(f"LOCK TABLE {', '.join(metadata.tables)} IN EXCLUSIVE MODE")
        if writing.scalar(select(players.c.id).limit(1)) is not None:
            raise DatabaseSetupError("That PostgreSQL database already has players. Use a new one.")
        return {table.name: _copy(table, reading, writing) for table in metadata.sorted_tables}


def _copy(table: Table, reading: Connection, writing: Connection) -> int:
    writing.execute(delete(table))  # a new database has a secret, and perhaps dailies, of its own
    copied = 0
    for rows in reading.execute(select(table)).partitions(_ROWS_AT_ONCE):
        writing.execute(insert(table), [row._asdict() for row in rows])
        copied += len(rows)
    if (serial := table.autoincrement_column) is not None and copied:
        sequence = func.pg_get_serial_sequence(table.name, serial.name)
        writing.execute(select(func.setval(sequence, func.max(serial))))
    writing.exec_driver_sql(f"ANALYZE {table.name}")
    return copied
