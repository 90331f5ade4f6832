"""Databases for tests. PostgreSQL is the server that TEST_POSTGRES_URL names, if it names one."""

import os
import secrets
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import delete, insert, make_url

from app.store.database import Database
from app.store.migrate import migrate
from app.store.schema import installation, metadata

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
BACKENDS = (
    ["sqlite", "postgresql"] if POSTGRES_URL or os.environ.get("REQUIRE_POSTGRES") else ["sqlite"]
)
DAILY_SECRET = "the same in every test"


def migrated(url):
    """A database for a new site, kept open so that it can be cleared."""
    database = Database(url)
    migrate(database)
    clear(database)
    return closing(database)


def clear(database):
    """Makes it as good as new, in a fraction of the time that migrating takes."""
    with database.write() as connection:
        for table in reversed(metadata.sorted_tables):
            connection.execute(delete(table))
        connection.execute(insert(installation), {"key": "daily_secret", "value": DAILY_SECRET})


class _CompiledSql(dict):
    """SQLAlchemy's keys begin with the dialect, of which every engine has its own copy."""

    def get(self, key):
        return super().get((key[0].name, *key[1:]))

    def __setitem__(self, key, compiled):
        super().__setitem__((key[0].name, *key[1:]), compiled)


_COMPILED_SQL = _CompiledSql()


def share_compiled_sql(database):
    """Or each test would compile every statement afresh, which takes a tenth of its time."""
    database.engine.update_execution_options(compiled_cache=_COMPILED_SQL)


def require_postgres():
    if not POSTGRES_URL:
        give_up = pytest.fail if os.environ.get("REQUIRE_POSTGRES") else pytest.skip
        give_up("This needs PostgreSQL: set TEST_POSTGRES_URL (see scripts/postgres).")


@contextmanager
def scratch_postgres():
    """A database of its own, as a function that empties it and returns its URL."""
    require_postgres()
    import psycopg

    name = f"test_{secrets.token_hex(6)}"
    url = make_url(POSTGRES_URL).set(database=name).render_as_string(hide_password=False)
    with psycopg.connect(POSTGRES_URL, autocommit=True) as server:
        server.execute(f"CREATE DATABASE {name}")
        with psycopg.connect(url, autocommit=True) as connection:

            def emptied():
                connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
                return url

            yield emptied
        server.execute(f"DROP DATABASE {name} WITH (FORCE)")
