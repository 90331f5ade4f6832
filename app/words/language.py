"""The language being spoken, and gettext's calls in it.

A message is a whole sentence with named fields, as in `_("Column %(column)s is empty.", column=3)`.
A language is one `.po` file in `languages/`. It is read as it stands, when it is first wanted.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, replace
from functools import cache
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from typing import Protocol

from babel import Locale

from app.paths import LANGUAGES
from app.words.grammar import fill


@dataclass(frozen=True, eq=False)
class Language:
    """Equal only to itself, so that it is cheap as the key of a cache."""

    tag: str
    locale: Locale  # how numbers, dates and lists are written
    catalogue: NullTranslations
    english_letters: bool = False  # J, Q and K, whatever the language's own are

    @property
    def language(self) -> "Language":
        """It is the simplest `Listener`."""
        return self


class Listener(Protocol):
    """Whoever is being spoken to. Their language need not be known until a word is wanted."""

    @property
    def language(self) -> Language: ...


ENGLISH = Language("en-GB", Locale("en", "GB"), NullTranslations())

_listener: ContextVar[Listener] = ContextVar("listener", default=ENGLISH)


def spoken() -> Language:
    return _listener.get().language


@contextmanager
def speaking(listener: Listener) -> Iterator[None]:
    token = _listener.set(listener)
    try:
        yield
    finally:
        _listener.reset(token)


@cache
def codes() -> tuple[str, ...]:
    """Of every language that the site has, such as `fr`."""
    return ("en", *sorted(path.stem for path in LANGUAGES.glob("*.po")))


@cache
def own_name(code: str) -> str:
    name = Locale(code).get_display_name() or code
    return name[0].upper() + name[1:]


@cache
def language_of(code: str, english_letters: bool = False, /) -> Language:
    if code == "en":
        return ENGLISH
    return replace(_read(code), english_letters=True) if english_letters else _read(code)


@cache
def _read(code: str) -> Language:
    from babel.messages import mofile, pofile

    compiled = BytesIO()
    with (LANGUAGES / f"{code}.po").open("rb") as file:
        mofile.write_mo(compiled, pofile.read_po(file, locale=code))
    compiled.seek(0)
    return Language(code, Locale(code), GNUTranslations(compiled))


def counted(count: int) -> int | str:
    if count < 1000:
        return count
    from app.words.figures import number

    return number(count)


def _(message: str, /, **fields: object) -> str:
    return fill(spoken().catalogue.gettext(message), fields)


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The message may show the number as `%(count)s`."""
    return fill(spoken().catalogue.ngettext(one, many, count), {"count": counted(count), **fields})


def pgettext(context: str, message: str, /, **fields: object) -> str:
    """For a short word that means one thing here and another elsewhere."""
    return fill(spoken().catalogue.pgettext(context, message), fields)
