"""Connections and transactions, on SQLite or PostgreSQL."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

__all__ = ["Connection", "Database", "DatabaseSetupError", "DatabaseUnavailableError", "upsert"]

logger = logging.getLogger(__name__)

WAIT_SECONDS = 5
_CONNECTIONS = 10


class DatabaseUnavailableError(Exception):
    """The database is down, locked or full. It may well be back in a moment."""


class DatabaseSetupError(Exception):
    """The database cannot be used until its operator does something. The message says what."""


class Database:
    """Take a connection and give it back within one function: never hold one across a request."""

    def __init__(self, url: str) -> None:
        parsed = _parse_url(url)
        self.is_sqlite = parsed.get_backend_name() == "sqlite"
        self.engine = _sqlite_engine(parsed) if self.is_sqlite else _postgresql_engine(parsed)
        # SQLite has one writer at a time, and queues them less fairly than a lock does.
        self._writer = threading.Lock()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self.engine.connect() as connection:
                yield connection
        except (exc.OperationalError, exc.InterfaceError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", error)).strip()
            logger.warning("The database is unavailable: %s", cause)
            raise DatabaseUnavailableError(cause) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, committed before the block is left."""
        if not self.is_sqlite:
            with self.read() as connection, connection.begin():
                yield connection
            return
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise DatabaseUnavailableError("database is locked")
        try:
            with self.read() as connection, connection.begin():
                # A plain BEGIN fails, rather than waits, when a reader goes on to write.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
                yield connection
        finally:
            self._writer.release()

    def close(self) -> None:
        self.engine.dispose()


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


def _sqlite_engine(url: URL) -> Engine:
    folder = Path(str(url.database)).parent
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseSetupError(f"Cannot make the folder {folder}: {error.strerror}.") from error
    engine = create_engine(
        url,
        connect_args={"timeout": WAIT_SECONDS, "isolation_level": None},
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_timeout=WAIT_SECONDS,
        pool_use_lifo=True,  # the last connection used has the warmest page cache
        hide_parameters=True,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = NORMAL")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    try:
        return create_engine(
            url,
            connect_args={
                "connect_timeout": WAIT_SECONDS,
                "options": f"-c lock_timeout={WAIT_SECONDS}s",
            },
            pool_size=_CONNECTIONS,
            max_overflow=0,
            pool_timeout=WAIT_SECONDS,
            hide_parameters=True,
        )
    except ImportError as error:
        raise DatabaseSetupError(
            'PostgreSQL needs its driver. In a checkout, run: pip install ".[postgres]"'
        ) from error
