"""Comments for translators on what a message's fields hold, worked out from the code."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import fields
from typing import Any, cast

from babel.messages import Catalog
from jinja2 import Environment, nodes

from app.paths import TEMPLATES
from app.words.catalogue.files import english_of
from app.words.grammar import FIELD
from app.words.sentences import SENTENCES, ByField, Plural, Sentence

CARD, SPOKEN_CARD = "a card, as Q♥", "a card's spoken name"
_GAME, _DATE, _SHARE = "a game's name", "a date", "a percentage, with its sign"

# By the type of a reason's field.
_TYPES = {
    "Card": CARD,
    "Variant": _GAME,
    "Reason": "a whole sentence or phrase, translated elsewhere",
    "Marked": "a whole sentence, translated elsewhere",
    "Verbatim": "notation or a keyword, the same in every language",
    "date": _DATE,
    "str": "what the player typed, already in quotation marks",
    "tuple": "a list, already joined by commas and “and”",
}
# By the filter or the function that a template's field comes from.
_MAKERS = {
    "card_label": CARD,
    "percent": _SHARE,
    "long_date": _DATE,
    "month": "a month and its year",
    "duration": "a length of time, as 4:07",
    "local": "a date or a time of day",
    "names": "players' names, as a list",
    "describe": "a move, as an instruction",
}
# By its name, if nothing else is known. Any other field is a number, or else is plain.
_NAMES = {
    "card": SPOKEN_CARD,
    "game": _GAME,
    "day": _DATE,
    "pile": "a pile's name",
    "suit": "a suit's name",
    "club": "a club's name",
    "title": "a title, translated elsewhere",
    "pack": "the number of cards in the game",
    "home": "a number of cards that are home",
    "source": "a column's number",
    "target": "a column's number",
    "places": "a list, as “home or column 3”",
    "reason": _TYPES["Reason"],
    "why": _TYPES["Reason"],
    "goal": _TYPES["Reason"],
    "level": "a level's name, such as Easy",
    "rules": "house rules, as a list of phrases",
    "href": "a link's address",
    "share": _SHARE,
    "chance": _SHARE,
}

_Known = defaultdict[str, dict[str, str]]  # by message, and then by field


def add_notes(catalogue: Catalog) -> None:
    known: _Known = defaultdict(dict)
    _from_templates(known)
    _from_reasons(known)
    for message in filter(lambda message: message.id, catalogue):
        forms, alike = english_of(message), defaultdict(list)
        for name in dict.fromkeys(field[1] for field in FIELD.finditer(" ".join(forms))):
            usual = CARD if re.fullmatch("[A2-9TJQK][CSHD]", name) else _NAMES.get(name)
            if note := known[forms[0]].get(name, usual):
                alike[note].append(name)
        message.auto_comments += [f"{', '.join(names)}: {note}" for note, names in alike.items()]


def _from_reasons(known: _Known) -> None:
    for reason, sentence in SENTENCES.items():
        kinds = {field.name: _kind(field.type) for field in fields(cast(Any, reason))}
        for text in _texts(sentence):
            known[text] |= kinds


def _kind(annotation: Any) -> str:
    if isinstance(annotation, type):
        names = [parent.__name__ for parent in annotation.__mro__]
    else:
        names = re.findall(r"\w+", str(annotation))
    return next((_TYPES[name] for name in names if name in _TYPES), "")


def _texts(sentence: Sentence) -> Iterator[str]:
    if isinstance(sentence, ByField):
        for each in sentence.sentences.values():
            yield from _texts(each)
    else:
        yield sentence.one if isinstance(sentence, Plural) else sentence


def _from_templates(known: _Known) -> None:
    parser = Environment(extensions=["jinja2.ext.i18n"], autoescape=True)
    parser.policies["ext.i18n.trimmed"] = parser.newstyle_gettext = True  # type: ignore[attr-defined]
    for path in sorted(TEMPLATES.rglob("*.html")):
        for call in parser.parse(path.read_text(encoding="utf-8")).find_all(nodes.Call):
            made = {field.key: _MAKERS.get(_maker(field.value)) for field in call.kwargs}
            for text in call.args:
                if isinstance(text, nodes.Const) and isinstance(text.value, str):
                    known[text.value] |= {name: note for name, note in made.items() if note}


def _maker(value: nodes.Expr) -> str:
    match value:
        case nodes.Filter(name=name) | nodes.Call(node=nodes.Name(name=name)):
            return name
    return ""
