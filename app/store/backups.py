"""Backups of a SQLite database, taken and put back while the server runs."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from app.store.database import Database, DatabaseSetupError
from app.store.migrate import create_privately, migrate
from app.store.outages import NoTurnError
from app.store.turns import Turns

_WAIT_SECONDS = 60


def back_up(source: Path, target: Path) -> None:
    """`target` appears whole or not at all, and holds the database as it was at one instant."""
    if target.exists():
        raise DatabaseSetupError(f"{target} already exists. Choose another name.")
    with (
        _explained(f"Cannot back up {source} to {target}"),
        _open_site(source) as connection,
        TemporaryDirectory(dir=target.parent, prefix=".backup-") as folder,
    ):
        partial = Path(folder, "partial")
        create_privately(partial)
        connection.execute("VACUUM INTO ?", [str(partial)])
        with partial.open("rb+") as file:
            os.fsync(file.fileno())
        partial.rename(target)


def restore(backup: Path, target: Path, keep_as: Path) -> bool:
    """Replaces `target` in one transaction. If there was a database there, it goes to `keep_as`."""
    with checked_copy(backup) as copy, _explained(f"Cannot restore to {target}"):
        kept = target.exists()
        if kept:
            _keep(target, keep_as)
        create_privately(target)
        with (
            closing(Turns(target)) as turns,
            turns.take(_WAIT_SECONDS, _WAIT_SECONDS),
            closing(_connect(copy)) as source,
            closing(_connect(target)) as destination,
        ):
            # The backup call would wait for a writer for ever; this gives up in time.
            destination.executescript("BEGIN IMMEDIATE; ROLLBACK")
            source.backup(destination)
    return kept


@contextmanager
def checked_copy(source: Path) -> Iterator[Path]:
    """A sound, up-to-date copy of a site's database. The original is left as it is."""
    with TemporaryDirectory(prefix="forty-thieves-") as folder:
        copy = Path(folder, "copy.sqlite3")
        with _explained(f"Cannot use {source}"), _open_site(source) as connection:
            _check(connection)
            connection.execute("VACUUM INTO ?", [str(copy)])
        with closing(Database(f"sqlite:///{copy}")) as database:
            migrate(database)
        yield copy


def _keep(target: Path, keep_as: Path) -> None:
    if keep_as.exists():
        raise DatabaseSetupError(f"{keep_as} already exists. Try again in a moment.")
    try:
        with _open_site(target) as connection:
            _check(connection)
    except sqlite3.DatabaseError:
        # Damage is the usual reason to restore, and what cannot be copied can still be moved.
        for suffix in ("", "-wal", "-shm"):
            if (part := Path(f"{target}{suffix}")).exists():
                part.rename(f"{keep_as}{suffix}")
    else:
        back_up(target, keep_as)


def _check(connection: sqlite3.Connection) -> None:
    if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")


@contextmanager
def _open_site(path: Path) -> Iterator[sqlite3.Connection]:
    if not path.is_file():
        raise DatabaseSetupError(f"There is no database at {path}.")
    with closing(_connect(path)) as connection:
        tables = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
        if not tables >= {"alembic_version", "installation"}:
            raise sqlite3.DatabaseError("it is not a Forty Thieves database")
        yield connection


def _connect(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_WAIT_SECONDS, isolation_level=None)


@contextmanager
def _explained(failure: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise DatabaseSetupError(f"{failure}: {error.strerror}.") from error
    except (sqlite3.Error, NoTurnError) as error:
        raise DatabaseSetupError(f"{failure}: {error}.") from error
