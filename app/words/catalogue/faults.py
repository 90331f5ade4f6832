"""What can be wrong with a translation. Each fault begins with one word for its kind."""

import re
from collections import Counter
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path

from babel.messages import Catalog, Message

from app.paths import STATIC
from app.words.cards import ENGLISH_LETTERS, GENDERS
from app.words.catalogue.files import TEMPLATE, blank, by_key, english_of, forms_of, read
from app.words.grammar import CHOICE, FIELD, governors
from app.words.markup import TAG

_NUMBERS = {"count", "num"}


def in_folder(folder: Path, messages: Catalog) -> list[str]:
    found = {TEMPLATE: in_template(read(folder / TEMPLATE), messages)}
    found |= {path.name: in_language(read(path), messages) for path in sorted(folder.glob("*.po"))}
    return [f"{name}: {fault}" for name, faults in found.items() for fault in faults]


def in_template(template: Catalog, messages: Catalog) -> Iterator[str]:
    yield from _out_of_step(template, messages)
    for _, english in by_key(messages):
        if any(map(_has_lone_percent, english)):
            yield f"percent: write %% in {english[0]!r}"


def in_language(catalogue: Catalog, messages: Catalog) -> Iterator[str]:
    yield from _out_of_step(catalogue, messages)
    for message in catalogue.obsolete.values():
        yield f"stale: {message.id!r} is obsolete. Run scripts/messages"
    if catalogue.plural_forms != (usual := blank(str(catalogue.locale)).plural_forms):
        yield f"plural: the header should have Plural-Forms: {usual}"
        return
    for (_, english), message in by_key(catalogue).items():
        for fault in in_message(message, catalogue):
            yield f"{fault}, in {english[0]!r}"


def in_message(message: Message, catalogue: Catalog) -> Iterator[str]:
    english, forms = english_of(message), forms_of(message)
    if not any(forms):
        yield "missing: there is no translation"
    elif message.fuzzy:
        yield "fuzzy: the English has changed"
    elif not all(forms) or len(forms) != (catalogue.num_plurals if message.pluralizable else 1):
        yield f"plural: there must be {catalogue.num_plurals} forms for a plural, or else one"
    else:
        for index, form in enumerate(forms):
            needed = _fields(english[-1])
            if message.pluralizable and index == 0:
                needed &= _fields(english[0]) - (_NUMBERS if _has_singular(catalogue) else set())
            yield from _in_form(form, english[min(index, 1)], needed, _fields(" ".join(english)))
        yield from _in_card_facts(message.context, forms[0])


def _out_of_step(catalogue: Catalog, messages: Catalog) -> Iterator[str]:
    had, wanted = by_key(catalogue), by_key(messages)
    for kind, keys, others in (("missing", wanted, had), ("stale", had, wanted)):
        yield from (
            f"{kind}: {key[1][0]!r}. Run scripts/messages" for key in keys if key not in others
        )


def _in_form(form: str, english: str, needed: set[str], allowed: set[str]) -> Iterator[str]:
    if _has_lone_percent(form):
        yield "percent: a % must begin a field, or be written %%"
    if wrong := (needed - _fields(form)) | (_fields(form) - allowed):
        yield f"fields: {', '.join(sorted(wrong))} must be as in the English"
    if Counter(_tags(form)) != Counter(_tags(english)) or _nests(form) != _nests(english):
        yield "markup: the tags must be those of the English, and closed in order"
    if not set(governors(form)) <= allowed:
        yield "grammar: a choice must come before a field, or name one"
    if re.search("[{}]", CHOICE.sub("", form)) or any("%" in it[2] for it in CHOICE.finditer(form)):
        yield "grammar: braces hold two or more forms with bars between them, and no field"


def _in_card_facts(context: str | None, text: str) -> Iterator[str]:
    if context == "card genders" and not GENDERS.fullmatch(text):
        yield "grammar: give five digits, with spaces between them"
    drawn = {ENGLISH_LETTERS, *(path.stem for path in STATIC.glob("css/letters/*.css"))}
    if context == "card letters" and text not in drawn:
        yield f"grammar: the letters that have been drawn are {', '.join(sorted(drawn))}"


def _fields(text: str) -> set[str]:
    return {field[1] for field in FIELD.finditer(text.replace("%%", ""))}


def _has_lone_percent(text: str) -> bool:
    return "%" in FIELD.sub("", text.replace("%%", ""))


def _has_singular(catalogue: Catalog) -> bool:
    """Whether the first form is for 1 alone. In French it is for 0 too."""
    form = c2py(catalogue.plural_expr)
    return [count for count in range(200) if form(count) == 0] == [1]


def _tags(text: str) -> list[str]:
    return [tag for tag in TAG.findall(text) if re.match("</?[a-z]", tag)]


def _nests(text: str) -> bool:
    still_open = []
    for closes, name in re.findall(r"<(/?)(?!br|wbr)([a-z]\w*)", text):
        if not closes:
            still_open.append(name)
        elif not still_open or still_open.pop() != name:
            return False
    return not still_open
