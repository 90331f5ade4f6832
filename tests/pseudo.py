"""Made-up languages, in which every message is bracketed and 40% longer."""

import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

from app import settings
from app.web import speaking
from app.words import language
from app.words.catalogue import files
from app.words.catalogue.gathering import gathered
from app.words.catalogue.notes import CARD, SPOKEN_CARD

BRACKETS = {"fr": "⟦⟧", "de": "⟪⟫"}
LETTERS = {"fr": "VDR", "de": "BDK"}
NO_GENDER = "✗"  # stands before a card that reached its sentence as plain text

messages = cache(gathered)


def made_up(code):
    catalogue = files.merged(files.blank(code), messages())
    facts = {"card letters": LETTERS[code], "card genders": "2 2 2 2 2"}
    for message in files.by_key(catalogue).values():
        forms = tuple(_translated(form, message, code) for form in files.english_of(message))
        message.string = forms if message.pluralizable else facts.get(message.context, forms[0])
    return catalogue


def _translated(english, message, code):
    text = re.sub(r"<[^>]*>|&#?\w+;|%\(\w+\)s|([A-Za-z]{3,})", _longer, english)
    for names, _, note in (comment.partition(": ") for comment in message.auto_comments):
        for name in names.split(", ") if note in (CARD, SPOKEN_CARD) else ():
            text = text.replace(f"%({name})s", f"{{{NO_GENDER}|}}%({name})s")
    return text.join(BRACKETS[code])


def _longer(found):
    return found[0] + found[0][-round(0.4 * len(found[0])) :].lower() if found[1] else found[0]


@contextmanager
def languages_in(folder):
    """Gives the site those in place of its own."""

    def forget():
        for cached in (language.codes, language.language_of, language._read, speaking.wished_for):
            cached.cache_clear()

    with mock.patch.object(language, "LANGUAGES", folder):
        with mock.patch.object(settings, "LANGUAGES", folder):
            forget()
            yield
        forget()


def write_languages(folder, *codes):
    for code in codes:
        files.write(made_up(code), folder / f"{code}.po")
    return folder
