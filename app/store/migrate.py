"""Bringing a database up to date. Any number of servers may try at once."""

import time
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import Connection, exc, inspect

from app.paths import MIGRATIONS
from app.store.database import Database, DatabaseSetupError
from app.store.outages import NoTurnError

_ADVISORY_LOCK = 40_1815
_WAIT_SECONDS = 60


def migrate(database: Database, to: str = "head") -> None:
    """Applies the missing migrations, all or none. A newer release's database is left untouched."""
    if database.file:
        create_privately(database.file)
    try:
        with ExitStack() as turn, database.engine.connect() as connection:
            # Its settings are about to change, so this connection must not go back to the pool.
            connection.detach()
            if database.file:
                _refuse_newer(connection)
                turn.enter_context(database.turn(_WAIT_SECONDS))
                _lock_sqlite(connection)
            else:
                connection.exec_driver_sql("BEGIN ISOLATION LEVEL READ COMMITTED")
                connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
                connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
            _refuse_newer(connection)
            if _format_of(connection) != _formats()[-1]:
                _upgrade(connection, to)
            connection.commit()
    except (exc.DBAPIError, NoTurnError) as error:
        where = database.engine.url.render_as_string(hide_password=True)
        cause = str(getattr(error, "orig", error)).strip()
        raise DatabaseSetupError(f"Cannot open {where}: {cause}") from error


def create_privately(file: Path) -> None:
    """It will hold password hashes and the daily's secret."""
    try:
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.touch(mode=0o600)
    except OSError as error:
        raise DatabaseSetupError(f"Cannot create {file}: {error.strerror}.") from error


def _formats() -> list[str]:
    """A migration's file begins with its revision."""
    return sorted(path.name[:4] for path in (MIGRATIONS / "versions").glob("[0-9]*.py"))


def _format_of(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    return connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar()


def _upgrade(connection: Connection, to: str) -> None:
    # Imported only now, because it would hold 11 MB for as long as the server ran.
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, to)


def _refuse_newer(connection: Connection) -> None:
    current = _format_of(connection)
    if current is not None and current not in _formats():
        raise DatabaseSetupError(
            f"The database was written by a newer release (its format is {current}). "
            "It has not been changed. Upgrade Forty Thieves to use it."
        )


def _lock_sqlite(connection: Connection) -> None:
    # With foreign keys on, rebuilding a table would delete the rows that refer to it.
    connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
    deadline = time.monotonic() + _WAIT_SECONDS
    while True:
        try:
            # Switching to WAL ignores the busy timeout, hence the loop.
            connection.exec_driver_sql("PRAGMA journal_mode = WAL")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
            return
        except exc.OperationalError as error:
            if "locked" not in str(error.orig) or time.monotonic() > deadline:
                raise
            time.sleep(0.05)
