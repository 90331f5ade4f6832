"""Bringing back the databases that releases left in `tests/fixtures/sites`."""

import sqlite3
from contextlib import closing

from sqlalchemy import MetaData, delete, insert, select

from app.store.database import Database
from app.store.migrate import migrate
from tests.store.make_site import SITES


def sqlite_file(name, folder):
    file = folder / "old.sqlite3"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript((SITES / f"{name}.sql").read_text("utf-8"))
    return file


def load(file, url):
    """Makes the database at `url` as the old release would have left it."""
    with closing(Database(f"sqlite:///{file}")) as source, closing(Database(url)) as target:
        with source.read() as reading:
            revision = reading.exec_driver_sql("SELECT * FROM alembic_version").scalar_one()
        migrate(target, to=revision)
        with source.read() as reading, target.write() as writing:
            (old := MetaData()).reflect(writing)
            for table in old.sorted_tables:
                writing.execute(delete(table))
                if rows := reading.execute(select(table)).mappings().all():
                    writing.execute(insert(table), rows)
                if target.file is None and (serial := table.autoincrement_column) is not None:
                    sequence = f"pg_get_serial_sequence('{table.name}', '{serial.name}')"
                    writing.exec_driver_sql(
                        f"SELECT setval({sequence}, max({serial.name})) FROM {table.name}"
                    )
