"""The little grammar that a translation may use, so that its words agree with a card.

`{le |la |l’}%(card)s` takes the form for the gender of the next field, and `{card:pris|prise}`
that for a field that it names. `%(card:object)s` is a spoken name as the object of a verb or a
preposition. static/js/words.js does the same for the scripts' sentences.
"""

import re
from collections.abc import Mapping
from functools import cache
from typing import Self, TypeVar

CHOICE = re.compile(r"\{(?:(\w+):)?([^{}|]*(?:\|[^{}|]*)+)\}")
FIELD = re.compile(r"%\((\w+)(:object)?\)s")

Text = TypeVar("Text", bound=str)


class Noun(str):
    """A field that other words agree with. Its `gender` counts a choice's forms from 1."""

    gender: int
    as_object: str

    def __new__(cls, text: str, gender: int, as_object: str = "") -> Self:
        noun = super().__new__(cls, text)
        noun.gender, noun.as_object = gender, as_object or text
        return noun


def fill(sentence: Text, fields: Mapping[str, object]) -> Text:
    """Markup stays markup, and so escapes its fields."""
    if "{" in sentence:
        genders = tuple(getattr(fields[name], "gender", 1) for name in governors(sentence))
        sentence = type(sentence)(_agreeing(str(sentence), genders))
    if ":object)" in sentence:
        objects = {f"{name}:object": getattr(it, "as_object", it) for name, it in fields.items()}
        fields = {**fields, **objects}
    return sentence % fields  # type: ignore[return-value]  # Markup's own gives Markup


@cache
def governors(sentence: str) -> tuple[str, ...]:
    """The field that each choice follows, or "" if it names none and none comes after it."""
    found = []
    for choice in CHOICE.finditer(sentence):
        following = FIELD.search(sentence, choice.end())
        found.append(choice[1] or (following[1] if following else ""))
    return tuple(found)


@cache
def _agreeing(sentence: str, genders: tuple[int, ...]) -> str:
    """A gender for which a choice has no form takes the first."""
    waiting = iter(genders)

    def form(choice: re.Match[str]) -> str:
        forms, gender = choice[2].split("|"), next(waiting)
        return forms[gender - 1] if gender <= len(forms) else forms[0]

    return CHOICE.sub(form, sentence)
