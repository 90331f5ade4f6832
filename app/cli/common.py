"""What the commands share: options, reading files and settings, and failing with a reason."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn

import typer

from app.engine.errors import IllegalMoveError, MalformedError

if TYPE_CHECKING:
    from app.engine.reader import Record
    from app.services.site import Site
    from app.settings import Settings

_LARGEST_FILE = 1_000_000

GameName = Annotated[str, typer.Argument(metavar="GAME", help="A game's key, name or alias.")]
HouseRules = Annotated[
    str, typer.Option(metavar="TEXT", help='House rules, such as "redeals=1 waste=any".')
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="sqlite:///FILE or postgresql://…; by default, SQLite in your data folder.",
    ),
]


def counted(number: int, noun: str) -> str:
    """The command line speaks English only."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def printable(text: str) -> str:
    """Spells out whatever a terminal would obey, or could not encode. Some scripts need joiners."""
    plain = "".join(
        letter if letter.isprintable() or letter in "\u200c\u200d" else ascii(letter)[1:-1]
        for letter in text
    )
    encoding = sys.stdout.encoding or "utf-8"
    return plain.encode(encoding, "backslashreplace").decode(encoding)


def fail(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(1)


@contextmanager
def failing_on_bad_input(source: Path | None = None) -> Iterator[None]:
    try:
        yield
    except (MalformedError, IllegalMoveError) as error:
        fail(f"{source}: {error}" if source else str(error))


def read_file(path: Path) -> bytes:
    """A dash is standard input."""
    try:
        with sys.stdin.buffer if str(path) == "-" else path.open("rb") as file:
            data = file.read(_LARGEST_FILE + 1)
    except OSError as error:
        fail(f"Cannot read {path}: {error.strerror}.")
    if len(data) > _LARGEST_FILE:
        fail(f"{path} is too large to be a layout or a record.")
    return data


def tell_if_guessed(record: "Record") -> None:
    if record.guessed:
        guess = record.game.deal.variant.name
        typer.echo(
            f"The game was guessed to be {guess}. A “Game:” line can name another.", err=True
        )


def load_settings(**flags: Any) -> "Settings":
    """Flags that were given win over the environment."""
    from pydantic import ValidationError

    from app.settings import ENV_PREFIX, Settings

    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)
    except ValidationError as error:
        fault = error.errors()[0]
        name = str(fault["loc"][0])
        source = f"--{name.replace('_', '-')}" if name in given else ENV_PREFIX + name.upper()
        fail(f"{source} is not valid. {fault['msg'].removeprefix('Value error, ')}.")


@contextmanager
def open_site(settings: "Settings", *, migrated: bool = True) -> Iterator["Site"]:
    """The site, by default with its database brought up to date."""
    from app.services.errors import RefusedError
    from app.services.site import Site
    from app.store.database import DatabaseSetupError, DatabaseUnavailableError
    from app.store.migrate import migrate

    try:
        site = Site(settings)
        try:
            if migrated:
                migrate(site.database)
            yield site
        finally:
            site.close()
    except (DatabaseSetupError, RefusedError) as error:
        fail(str(error))
    except DatabaseUnavailableError as error:
        fail(f"The database is unavailable: {error}")
