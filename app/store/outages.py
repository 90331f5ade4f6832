"""Telling an outage from a bug, and keeping requests from piling up behind one."""

import logging
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

logger = logging.getLogger(__name__)

PROBES = 4
READ_ONLY = "25006"  # PostgreSQL's code, as from a standby after a failover
_UNPREPARED = ("26000", "42P05")  # a prepared statement is missing, or is there already
_POSTGRESQL_OUTAGES = (
    "08",  # the connection
    READ_ONLY,
    "25P03",  # a transaction left idle
    "28",  # the password
    "40",  # a deadlock
    "53",  # the disk, memory or connections have run out
    "55P03",  # a lock
    "57",  # a shutdown, or a cancelled statement
    "58",  # the system
)
_SQLITE_OUTAGES = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
)
_SQLITE_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class DatabaseSetupError(Exception):
    """The database cannot be used until its operator does something. The message says what."""


class NoTurnError(Exception):
    """A writer did not get its turn at a SQLite file."""


class DatabaseUnavailableError(Exception):
    """The database is down, locked or full. It may well be back in a moment."""


class Breaker:
    """After a failure, only a few requests at a time may wait for the database, until one gets
    through. The rest are refused at once, or they would take up every thread of the server."""

    def __init__(self) -> None:
        self.fault: str | None = None
        self._probes = threading.BoundedSemaphore(PROBES)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        known, found = self.fault, None
        if known and not self._probes.acquire(blocking=False):
            raise DatabaseUnavailableError(known)
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError, NoTurnError) as error:
            if (found := _outage(error)) is None:
                raise
            if found != self.fault:
                logger.warning("The database is unavailable: %s", found)
            raise DatabaseUnavailableError(found) from error
        finally:
            self.fault = found
            if known:
                self._probes.release()


def sqlite_code(error: BaseException | None) -> int:
    """SQLite's primary result code, or 0 for any other error."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _outage(error: Exception) -> str | None:
    """What to tell the host; or None for a bug, which must never pass for an outage."""
    if not isinstance(error, exc.DBAPIError):
        return str(error)
    cause = str(error.orig).strip()
    if isinstance(error.orig, sqlite3.Error):  # to which even a syntax error is "operational"
        if sqlite_code(error.orig) in _SQLITE_DAMAGE:
            return f"{cause}. Stop the server, and restore a backup."
        return cause if sqlite_code(error.orig) in _SQLITE_OUTAGES else None
    state = getattr(error.orig, "sqlstate", None)
    if state is None:  # PostgreSQL did not answer
        lost = isinstance(error, exc.OperationalError) or error.connection_invalidated
        return cause if lost else None
    if state in _UNPREPARED:
        return f"{cause}. Behind a pooler, add ?prepared_statements=off to the database URL."
    return cause if state.startswith(_POSTGRESQL_OUTAGES) else None
