from typer.testing import CliRunner

from app.cli import commands


def run(*arguments, database_url, input=None):
    words = [*map(str, arguments), "--database-url", database_url]
    return CliRunner().invoke(commands, words, input=input, catch_exceptions=False)
