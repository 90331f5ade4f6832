"""The language being spoken, and gettext's calls in it.

A message is a whole sentence with named fields, as in `_("Column %(column)s is empty.", column=3)`.
A language is one `.po` file in `languages/`. It is read as it stands, so nothing is ever compiled.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

from babel import Locale
from babel.numbers import format_decimal

FOLDER = Path(__file__).with_name("languages")


@dataclass(frozen=True, eq=False)
class Language:
    """Equal only to itself, so that it is cheap as the key of a cache."""

    tag: str
    locale: Locale  # how numbers, dates and lists are written
    catalogue: NullTranslations


ENGLISH = Language("en-GB", Locale("en", "GB"), NullTranslations())

_spoken = ContextVar("language", default=ENGLISH)


def spoken() -> Language:
    return _spoken.get()


@contextmanager
def speaking(language: Language) -> Iterator[None]:
    token = _spoken.set(language)
    try:
        yield
    finally:
        _spoken.reset(token)


@cache
def languages() -> dict[str, Language]:
    """By their two letters."""
    return {"en": ENGLISH} | {path.stem: _read(path) for path in sorted(FOLDER.glob("*.po"))}


def _read(path: Path) -> Language:
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with path.open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file, locale=path.stem))
    compiled.seek(0)
    return Language(path.stem, Locale.parse(path.stem), GNUTranslations(compiled))


def _(message: str, /, **fields: object) -> str:
    return spoken().catalogue.gettext(message) % fields


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The message may show the number as `%(count)s`."""
    language = spoken()
    shown = count if count < 1000 else format_decimal(count, locale=language.locale)
    return language.catalogue.ngettext(one, many, count) % {"count": shown, **fields}


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short word that means one thing here and another elsewhere."""
    return spoken().catalogue.pgettext(context, message) % fields
