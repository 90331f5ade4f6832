"""The operator's commands for the database. Each is safe while the server runs."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.common import DatabaseUrl, counted, load_settings, open_site


def backup(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A new file to write.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Copy the SQLite database, as it is at this instant, to a file."""
    from app.services import upkeep

    with open_site(load_settings(database_url=database_url), migrated=False) as site:
        upkeep.back_up(site, file)
    typer.echo(f"Backed up to {file}.")


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.")],
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Replace the SQLite database with a backup. The old one is kept beside it."""
    from app.services import upkeep

    if not yes:
        typer.confirm(f"Replace every player and game with those in {file}?", abort=True)
    with open_site(load_settings(database_url=database_url), migrated=False) as site:
        kept = upkeep.restore(site, file)
    typer.echo(f"Restored {file}." + (f" The database that it replaced is {kept}." if kept else ""))


def copy_sqlite(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A SQLite database, or a backup.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Copy a SQLite site into a PostgreSQL database that has no players yet."""
    from app.services import upkeep

    with open_site(load_settings(database_url=database_url), migrated=False) as site:
        rows = upkeep.copy_from_sqlite(site, file)
    typer.echo(f"Copied {counted(rows['players'], 'player')} and {counted(rows['games'], 'game')}.")


def prune(
    days: Annotated[
        int, typer.Option(min=1, max=36_500, help="How long a guest has been away.")
    ] = 400,
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Count, and delete nothing.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Delete guests who never came back, the solver's old findings, and empty matches."""
    from app.services import upkeep

    with open_site(load_settings(database_url=database_url)) as site:
        guests = upkeep.prune_guests(site, days, dry_run=dry_run)
        findings = upkeep.prune_findings(site, dry_run=dry_run)
        matches = upkeep.prune_matches(site, dry_run=dry_run)
    done = "Would delete" if dry_run else "Deleted"
    typer.echo(f"{done} {counted(guests, 'guest')} and {counted(findings, 'solver finding')}.")
    if matches:
        typer.echo(f"{done} {matches:,} empty {'match' if matches == 1 else 'matches'}.")
