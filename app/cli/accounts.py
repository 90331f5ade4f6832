"""The operator's commands for accounts."""

from typing import Annotated

import typer

from app.cli.common import DatabaseUrl, counted, load_settings, open_site, printable

AccountName = Annotated[str, typer.Argument(metavar="NAME", help="The account's name.")]


def invitation(
    replace: Annotated[
        bool, typer.Option("--replace", help="Make a new one. The old one stops working.")
    ] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Print the host's invitation, with which anyone can make an account."""
    from app.services import admission

    with open_site(load_settings(database_url=database_url)) as site:
        code = admission.hosts_invitation(site, replace=replace)
    typer.echo(f"Send the site's address, with this after it:\n/invitation/{code}")


def list_accounts(
    find: Annotated[
        str, typer.Option(metavar="TEXT", help="Only the names that contain this.")
    ] = "",
    database_url: DatabaseUrl = None,
) -> None:
    """List the accounts by name, with when each was made and last played, in UTC."""
    from app.services import accounts

    count = 0
    with open_site(load_settings(database_url=database_url)) as site:
        # The name is last, so that neither its width nor its direction can upset the columns.
        typer.echo("Made        Last played    Games  Name")
        for account in accounts.every_account(site, find):
            played = f"{account.played_at:%Y-%m-%d}" if account.played_at else "never"
            figures = f"{account.made_at:%Y-%m-%d}  {played:<11}  {account.games:>7}"
            typer.echo(f"{figures}  {printable(account.name)}")
            count += 1
    typer.echo(f"{counted(count, 'account')}.", err=True)


def rename_account(
    name: AccountName,
    new_name: Annotated[str, typer.Argument(metavar="NEW_NAME", help="What to call it.")],
    database_url: DatabaseUrl = None,
) -> None:
    """Give an account another name. Its password and sign-ins carry on."""
    from app.services import accounts

    with open_site(load_settings(database_url=database_url)) as site:
        new_name = accounts.rename_account(site, name, new_name)
    typer.echo(f"Renamed {printable(name)} to {printable(new_name)}.")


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
        typer.confirm(f"Delete {printable(name)} and all their games, for good?", abort=True)
    with open_site(load_settings(database_url=database_url)) as site:
        accounts.remove_account(site, name)
    typer.echo(f"Removed {printable(name)}.")
