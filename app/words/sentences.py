"""Putting a reason into words: its sentence is looked up, translated, and given its fields."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from app.engine.cards import Card
from app.engine.variants import Variant
from app.reason import Marked, Reason
from app.words.cards import card_label, with_cards
from app.words.figures import all_of, long_date, number
from app.words.language import _, ngettext

_LONGEST_QUOTATION = 40


@dataclass(frozen=True, slots=True)
class Plural:
    """A sentence that follows the number in the reason's `count`."""

    one: str
    many: str


@dataclass(frozen=True, slots=True)
class ByField:
    """A sentence for each value of one of the reason's fields."""

    field: str
    sentences: "Mapping[Any, Sentence]"


Sentence = str | Plural | ByField

SENTENCES: dict[type[Reason], Sentence] = {}


def word(sentences: Mapping[type[Reason], Sentence]) -> None:
    """Gives reasons their English sentences, each marked with `N_` or as a `Plural`."""
    SENTENCES.update(sentences)


def say(reason: Reason) -> str:
    facts, sentence = vars(reason), SENTENCES[type(reason)]
    while isinstance(sentence, ByField):
        sentence = sentence.sentences[facts[sentence.field]]
    fields = {name: _shown(value) for name, value in facts.items()}
    if isinstance(sentence, Plural):
        return ngettext(sentence.one, sentence.many, facts["count"], **fields)
    return _(sentence, **fields)


def quoted(text: str) -> str:
    """A player's own text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:_LONGEST_QUOTATION])
    return _("“%(text)s”", text=shown + "…" * (len(text) > _LONGEST_QUOTATION))


def _shown(value: object) -> str:
    match value:
        case Reason():
            return say(value)
        case Card():
            return card_label(value)
        case Marked():
            return with_cards(value)
        case Variant():
            return _(value.name)
        case str() if type(value) is str:
            return quoted(value)
        case int() if type(value) is int:
            return number(value)
        case date():
            return long_date(value)
        case tuple():
            return all_of(map(_shown, value))
    return str(value)
