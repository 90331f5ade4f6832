"""The operator's commands for accounts."""

from typing import Annotated

import typer

from app.cli.common import DatabaseUrl, load_settings, open_site

AccountName = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]


def reset_password(name: AccountName, database_url: DatabaseUrl = None) -> None:
    """Give an account a new password and recovery code, and end its sign-ins."""
    from app.services import accounts

    with open_site(load_settings(database_url=database_url)) as site:
        password, code = accounts.reset_password(site, name)
    typer.echo(f"Password: {password}\nRecovery code: {code}")


def remove_account(
    name: AccountName,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask first.")] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Delete an account, with its games and its places on the boards."""
    from app.services import accounts

    if not yes:
        typer.confirm(f"Delete {name} and all their games, for good?", abort=True)
    with open_site(load_settings(database_url=database_url)) as site:
        accounts.remove_account(site, name)
    typer.echo(f"Removed {name}.")
