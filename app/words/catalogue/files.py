"""Reading and writing catalogues. They have no dates or line numbers, so diffs stay small."""

from collections.abc import Iterable
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile

TEMPLATE = "messages.pot"

Key = tuple[str | None, tuple[str, ...]]  # a message's context, and its English

_HEADER = r"""# Translated by a model, and not checked by native speakers. See docs/languages.md.
msgid ""
msgstr ""
"Language: {code}\n"
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: {plurals}\n"

"""
# Babel's rules for these have a third form, for whole millions, which nothing here comes to.
_PLURALS = {"fr": "nplurals=2; plural=(n > 1);", "es": "nplurals=2; plural=(n != 1);"}


def blank(code: str) -> Catalog:
    header = _HEADER.format(code=code, plurals=_PLURALS.get(code) or Catalog(code).plural_forms)
    return pofile.read_po(BytesIO(header.encode()), code)


def english_of(message: Message) -> tuple[str, ...]:
    return (message.id,) if isinstance(message.id, str) else tuple(message.id)


def forms_of(message: Message) -> tuple[str, ...]:
    text = message.string or ""
    return (text,) if isinstance(text, str) else tuple(text)


def by_key(catalogue: Catalog) -> dict[Key, Message]:
    return {(each.context, english_of(each)): each for each in catalogue if each.id}


def read(path: Path) -> Catalog:
    with path.open("rb") as file:
        return pofile.read_po(file, path.stem if path.suffix == ".po" else None, abort_invalid=True)


def write(catalogue: Catalog, path: Path) -> None:
    body = BytesIO()
    pofile.write_po(
        body, catalogue, 0, omit_header=True, include_previous=True, include_lineno=False
    )
    header = _HEADER.format(code=catalogue.locale, plurals=catalogue.plural_forms)
    path.write_bytes(header.encode() * bool(catalogue.locale) + body.getvalue().rstrip() + b"\n")


def update(folder: Path, messages: Catalog, new_codes: Iterable[str] = ()) -> None:
    write(messages, folder / TEMPLATE)
    for path in {*folder.glob("*.po"), *(folder / f"{code}.po" for code in new_codes)}:
        write(merged(read(path) if path.exists() else blank(path.stem), messages), path)


def merged(old: Catalog, messages: Catalog) -> Catalog:
    """Where the English has changed, the nearest old translation is kept, and marked as fuzzy."""
    new, had, wanted = blank(str(old.locale)), by_key(old), by_key(messages)
    dropped = {key[1][0]: had[key] for key in had if key not in wanted and any(forms_of(had[key]))}
    for key, message in wanted.items():
        entry, before = message.clone(), had.get(key)
        if before is None and (near := get_close_matches(key[1][0], dropped, 1)):
            before = dropped[near[0]].clone()
            before.previous_id = before.previous_id or list(english_of(before))
            before.flags.add("fuzzy")
        if before and any(forms := forms_of(before)):
            many = forms if before.pluralizable else forms * new.num_plurals
            entry.string = many if entry.pluralizable else forms[0]
            entry.user_comments = before.user_comments
            if before.fuzzy:
                entry.flags.add("fuzzy")
                entry.previous_id = before.previous_id
        new[entry.id] = entry
    return new
