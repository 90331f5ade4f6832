"""The operator's chores: backing up, restoring, moving to PostgreSQL, and pruning."""

import time
from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import TypeVar

from app.reason import Verbatim
from app.services.errors import InvalidError
from app.services.refusals import NeedsPostgres, NeedsSqlite
from app.services.site import Site
from app.store import backups, copying, pruning
from app.store.database import Connection
from app.store.migrate import migrate

Key = TypeVar("Key")

FINDINGS_KEPT = timedelta(days=30)
UNPLAYED_MATCHES_KEPT = timedelta(days=30)
_PAUSE_SECONDS = 0.1  # a server that is waiting for SQLite looks again this often


def back_up(site: Site, target: Path) -> None:
    """Migrates nothing, so that a backup taken before an upgrade still suits the old release."""
    backups.back_up(_sqlite_file(site, instead="pg_dump"), target)


def restore(site: Site, backup: Path) -> Path | None:
    """Returns where the database that it replaced has been kept."""
    file = _sqlite_file(site, instead="pg_restore")
    keep_as = file.with_name(f"{file.name}.replaced-{site.now():%Y%m%d-%H%M%S}")
    return keep_as if backups.restore(backup, file, keep_as) else None


def copy_from_sqlite(site: Site, source: Path) -> dict[str, int]:
    """Returns the number of rows in each table."""
    if site.database.file:
        raise InvalidError(NeedsPostgres())
    migrate(site.database)
    return copying.copy_site(source, site.database)


def prune_guests(site: Site, days: int, *, dry_run: bool = False) -> int:
    """Deletes the guests who have not played for so many days, with their games."""
    since = site.now() - timedelta(days=days)
    return _in_batches(
        site,
        lambda connection, after: pruning.absent_guests(connection, since, after or 0),
        None if dry_run else lambda connection, ids: pruning.remove_guests(connection, ids, since),
    )


def prune_findings(site: Site, *, dry_run: bool = False) -> int:
    before = site.now() - FINDINGS_KEPT
    return sum(
        _in_batches(
            site,
            partial(pruning.old_findings, findings, before),
            None if dry_run else partial(pruning.remove_findings, findings),
        )
        for findings in pruning.FINDINGS
    )


def prune_matches(site: Site, *, dry_run: bool = False) -> int:
    """Those that closed with no game in them, or whose players have all gone."""
    unplayed = partial(pruning.unplayed_matches, site.now() - UNPLAYED_MATCHES_KEPT)
    return _in_batches(site, unplayed, None if dry_run else pruning.remove_matches)


def _in_batches(
    site: Site,
    find: Callable[[Connection, Key | None], list[Key]],
    remove: Callable[[Connection, list[Key]], int] | None,
) -> int:
    """How many were removed; or, with nothing to remove them, how many were found."""
    count, last = 0, None
    while True:
        with site.read() as connection:
            batch = find(connection, last)
        if not batch:
            return count
        if remove is None:
            count += len(batch)
        else:
            with site.write() as connection:
                count += remove(connection, batch)
            time.sleep(_PAUSE_SECONDS)
        last = batch[-1]


def _sqlite_file(site: Site, instead: str) -> Path:
    if site.database.file is None:
        raise InvalidError(NeedsSqlite(Verbatim(instead)))
    return site.database.file
