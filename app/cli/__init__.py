"""The `forty-thieves` command. Commands import what is heavy only when they run."""

import typer

from app.cli import accounts, database, deals, review, serve, solve

commands = typer.Typer(
    help="Forty Thieves and its variants.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
for command in (
    serve.serve,
    deals.deal,
    deals.replay,
    solve.solve,
    review.review,
    accounts.invitation,
    accounts.list_accounts,
    accounts.rename_account,
    accounts.reset_password,
    accounts.remove_account,
    database.backup,
    database.restore,
    database.copy_sqlite,
    database.prune,
):
    commands.command()(command)


def main() -> None:
    commands(prog_name="forty-thieves")
