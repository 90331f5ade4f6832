"""Connections and transactions, on SQLite or PostgreSQL."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from app.store.on_postgresql import OnPostgreSQL, connecting
from app.store.on_sqlite import OnSQLite
from app.store.outages import Breaker, DatabaseSetupError, DatabaseUnavailableError

__all__ = ["Connection", "Database", "DatabaseSetupError", "DatabaseUnavailableError", "upsert"]

WAIT_SECONDS: float = 5
_CONNECTIONS = 10


class Database:
    """Take a connection and give it back within one function: never hold one across a request."""

    def __init__(self, url: str) -> None:
        parsed = _parse_url(url)
        self.file = Path(str(parsed.database)) if parsed.get_backend_name() == "sqlite" else None
        self._kind = _on_sqlite(parsed, self.file) if self.file else _on_postgresql(parsed)
        self.engine = self._kind.engine
        self._reads, self._writes = Breaker(), Breaker()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._reads.attempt(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, committed before the block is left. It is never tried twice.

        On PostgreSQL, lock a player before changing anything of theirs. That one rule gives each
        player's requests the turn-taking that SQLite gives everyone's, and keeps out deadlocks.
        """
        with self._writes.attempt(), self.turn(WAIT_SECONDS), self.engine.begin() as connection:
            connection.exec_driver_sql(self._kind.begin)
            yield connection

    @contextmanager
    def write_once(self) -> Iterator[Connection]:
        """No transaction: for reads and then one statement, which commits itself."""
        with self._writes.attempt(), self.turn(WAIT_SECONDS), self.engine.connect() as connection:
            yield connection

    @property
    def writes_are_failing(self) -> bool:
        return self._writes.fault is not None

    def turn(self, seconds: float) -> AbstractContextManager[None]:
        """Whatever writes to a SQLite file other than through `write` must hold this."""
        return self._kind.turn(seconds)

    def turn_if_free(self) -> AbstractContextManager[bool]:
        """Whether this thread can now write without waiting. On PostgreSQL, it never can."""
        return nullcontext(False) if self.writes_are_failing else self._kind.turn_if_free()

    def close(self) -> None:
        self._kind.close()


def upsert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    """An INSERT that has the ON CONFLICT clauses, which the two databases spell alike."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _parse_url(text: str) -> URL:
    advice = "Use sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME."
    try:
        url = make_url(text)
    except (exc.ArgumentError, ValueError):
        raise DatabaseSetupError(f"The database URL cannot be read. {advice}") from None
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() == "sqlite" and url.database not in (None, "", ":memory:"):
        return url.set(drivername="sqlite")
    raise DatabaseSetupError(f"The database must be a SQLite file or PostgreSQL. {advice}")


def _on_sqlite(url: URL, file: Path) -> OnSQLite:
    arguments = {"timeout": WAIT_SECONDS, "isolation_level": None}
    return OnSQLite(_engine(url, connect_args=arguments), file)


def _on_postgresql(url: URL) -> OnPostgreSQL:
    url, arguments = connecting(url, WAIT_SECONDS)
    try:
        engine = _engine(url, connect_args=arguments, isolation_level="AUTOCOMMIT")
    except ImportError as error:
        raise DatabaseSetupError(
            'PostgreSQL needs its driver. In a checkout, run: pip install ".[postgres]"'
        ) from error
    return OnPostgreSQL(engine, WAIT_SECONDS)


def _engine(url: URL, **options: Any) -> Engine:
    """The drivers begin no transactions: a read needs none, and `write` begins its own."""
    return create_engine(
        url,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,  # the last connection used has the warmest caches
        hide_parameters=True,
        **options,
    )
