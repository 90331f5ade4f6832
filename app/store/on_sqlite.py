"""What is particular to SQLite."""

import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Engine, event
from sqlalchemy.engine import ExceptionContext

from app.store.outages import DatabaseSetupError, NoTurnError, sqlite_code
from app.store.turns import Turns

OLDEST_VERSION = (3, 30)
_MOMENT_SECONDS = 0.02


class OnSQLite:
    # A plain BEGIN fails, rather than waits, if a read becomes a write.
    begin = "BEGIN IMMEDIATE"

    def __init__(self, engine: Engine, file: Path) -> None:
        _require_recent_version()
        self.engine, self._file = engine, file
        self._turns = Turns(file)
        self._lookout: sqlite3.Connection | None = None
        # A connection that finds the file read-only stays so, whatever happens to the file.
        self._found_read_only = False
        event.listen(engine, "connect", self._configure)
        event.listen(engine, "handle_error", self._note_read_only)

    @contextmanager
    def turn(self, seconds: float) -> Iterator[None]:
        with self._turns.take(seconds, seconds):
            if self._found_read_only and os.access(self._file, os.W_OK):
                self._reopen()
            yield

    @contextmanager
    def turn_if_free(self) -> Iterator[bool]:
        with ExitStack() as turn:
            try:
                turn.enter_context(self._turns.take(_MOMENT_SECONDS, for_processes=0))
                self._look_out()
                free = True
            except (NoTurnError, sqlite3.Error):
                turn.close()
                free = False
            yield free

    def close(self) -> None:
        with self._turns.among_threads:
            self._close_lookout()
            self._turns.close()
        self.engine.dispose()

    def _look_out(self) -> None:
        """Another program may be writing, one that takes no turns."""
        if self._lookout is None:
            self._lookout = sqlite3.connect(self._file, timeout=0, check_same_thread=False)
        self._lookout.executescript("BEGIN IMMEDIATE; ROLLBACK")

    def _close_lookout(self) -> None:
        if self._lookout:
            self._lookout.close()
        self._lookout = None

    def _configure(self, connection: sqlite3.Connection, _: object) -> None:
        if not os.access(self._file, os.W_OK):
            self._found_read_only = True
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA synchronous = NORMAL")
        connection.execute(f"PRAGMA journal_size_limit = {64 * 2**20}")

    def _note_read_only(self, context: ExceptionContext) -> None:
        if sqlite_code(context.original_exception) == sqlite3.SQLITE_READONLY:
            self._found_read_only = True

    def _reopen(self) -> None:
        self._found_read_only = False
        self._close_lookout()
        self.engine.pool.dispose()
        # SQLite made these with the permissions that the database had then.
        for suffix in ("-wal", "-shm"):
            with suppress(OSError):
                mode = stat.S_IMODE(self._file.stat().st_mode)
                Path(f"{self._file.resolve()}{suffix}").chmod(mode)


def _require_recent_version() -> None:
    if sqlite3.sqlite_version_info < OLDEST_VERSION:
        raise DatabaseSetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and Forty Thieves needs "
            f"{'.'.join(map(str, OLDEST_VERSION))} or later. Use a Python with a newer SQLite, "
            "or give a PostgreSQL database with --database-url."
        )
