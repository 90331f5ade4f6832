"""Connections and transactions, on SQLite or PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from math import ceil
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite

from app.store.outages import Breaker, DatabaseUnavailableError

__all__ = ["Connection", "Database", "DatabaseSetupError", "DatabaseUnavailableError", "upsert"]

WAIT_SECONDS: float = 5
_MOMENT_SECONDS = 0.02
_CONNECTIONS = 10
_BEGIN = {
    "sqlite": "BEGIN IMMEDIATE",  # a plain one fails, rather than waits, if a read becomes a write
    "postgresql": "BEGIN ISOLATION LEVEL READ COMMITTED",
}


class DatabaseSetupError(Exception):
    """The database cannot be used until its operator does something. The message says what."""


class Database:
    """Take a connection and give it back within one function: never hold one across a request."""

    def __init__(self, url: str) -> None:
        parsed = _parse_url(url)
        self.file = Path(str(parsed.database)) if parsed.get_backend_name() == "sqlite" else None
        self.engine = _sqlite_engine(parsed) if self.file else _postgresql_engine(parsed)
        # SQLite has one writer at a time, and queues them less fairly than a lock does.
        self._writer = threading.RLock()
        self._lookout: sqlite3.Connection | None = None
        self._reads, self._writes = Breaker(), Breaker()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._reads.attempt(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, committed before the block is left.

        On PostgreSQL, lock a player before changing anything of theirs. That one rule gives each
        player's requests the turn-taking that SQLite gives everyone's, and keeps out deadlocks.
        """
        turn = self._sqlite_turn() if self.file else nullcontext()
        with self._writes.attempt(), turn, self.engine.begin() as connection:
            connection.exec_driver_sql(_BEGIN[connection.dialect.name])
            yield connection

    @contextmanager
    def turn_if_free(self) -> Iterator[bool]:
        """Whether this thread can now write without waiting. On PostgreSQL, it never can."""
        if not self.file or self._writes.fault or not self._writer.acquire(timeout=_MOMENT_SECONDS):
            yield False
            return
        try:
            yield self._unlocked(self.file)
        finally:
            self._writer.release()

    def _unlocked(self, file: Path) -> bool:
        """Another process may be writing."""
        try:
            self._lookout = self._lookout or sqlite3.connect(
                file, timeout=0, check_same_thread=False
            )
            self._lookout.executescript("BEGIN IMMEDIATE; ROLLBACK")
        except sqlite3.Error:
            return False
        return True

    @contextmanager
    def _sqlite_turn(self) -> Iterator[None]:
        if not self._writer.acquire(timeout=WAIT_SECONDS):
            raise exc.TimeoutError("database is locked")
        try:
            yield
        finally:
            self._writer.release()

    def close(self) -> None:
        with self._writer:
            if self._lookout:
                self._lookout.close()
            self._lookout = None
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
    engine = _engine(url, connect_args={"timeout": WAIT_SECONDS, "isolation_level": None})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")

    return engine


def _postgresql_engine(url: URL) -> Engine:
    wait_ms = round(WAIT_SECONDS * 1000)
    defaults = {
        "application_name": "forty-thieves",
        "client_encoding": "utf8",
        "connect_timeout": str(ceil(WAIT_SECONDS)),
        # Without these, a connection to a machine that has vanished would hang for hours.
        "keepalives_idle": "10",
        "keepalives_interval": "5",
        "tcp_user_timeout": "20000",
    }
    try:
        engine = _engine(url.set(query={**defaults, **url.query}), isolation_level="AUTOCOMMIT")
    except ImportError as error:
        raise DatabaseSetupError(
            'PostgreSQL needs its driver. In a checkout, run: pip install ".[postgres]"'
        ) from error

    @event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET lock_timeout = {wait_ms}")
        # A server that freezes in mid-move must not keep its player locked.
        connection.execute("SET idle_in_transaction_session_timeout = '60s'")

    return engine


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
