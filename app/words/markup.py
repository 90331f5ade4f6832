"""gettext for templates. A translation is markup only as far as its English is."""

import re
from functools import cache

from markupsafe import Markup, escape

from app.words.grammar import fill
from app.words.language import counted, spoken

TAG = re.compile(r"(<[^<>]*>|&#?\w+;)")


def gettext(message: str, /, **fields: object) -> Markup:
    return fill(_trusted(spoken().catalogue.gettext(message), message), fields)


def pgettext(context: str, message: str, /, **fields: object) -> Markup:
    return fill(_trusted(spoken().catalogue.pgettext(context, message), message), fields)


def ngettext(one: str, many: str, number: int, /, **fields: object) -> Markup:
    translated = spoken().catalogue.ngettext(one, many, number)
    return fill(_trusted(translated, one, many), _with_count(number, fields))


def npgettext(context: str, one: str, many: str, number: int, /, **fields: object) -> Markup:
    translated = spoken().catalogue.npgettext(context, one, many, number)
    return fill(_trusted(translated, one, many), _with_count(number, fields))


def _with_count(number: int, fields: dict[str, object]) -> dict[str, object]:
    shown = counted(number)
    given = {name: shown if value is number else value for name, value in fields.items()}
    return {"num": shown, "count": shown, **given}


@cache
def _trusted(translated: str, *english: str) -> Markup:
    if translated in english:
        return Markup(translated)
    tags = set(TAG.findall(" ".join(english)))
    return Markup("".join(part if part in tags else escape(part) for part in TAG.split(translated)))
