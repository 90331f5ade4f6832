"""The sentences that pages hand to their scripts."""

import re
from gettext import NullTranslations

from babel import Locale

from app.paths import STATIC
from app.words.language import Language, speaking
from app.words.scripts import page_words, table_words

SOURCE = {path: path.read_text(encoding="utf-8") for path in (STATIC / "js").rglob("*.js")}


def test_scripts_ask_for_just_the_sentences_that_there_are():
    source = "\n".join(SOURCE.values())
    named = re.findall(r'\bsay\((?:(?!")[^,\n]+? \? "(\w+)" : )?"(\w+)"', source)
    sentences = {key for key in page_words() | table_words() if key[0].islower()}
    assert {key for pair in named for key in pair if key} == sentences


def test_no_script_holds_a_sentence():
    for path, source in SOURCE.items():
        code = re.sub(r"/\*.*?\*/|//[^\n]*", "", source, flags=re.DOTALL)
        code = re.sub(r'new Error\("[^"]*"\)', "", code)  # only the console shows these
        assert re.findall(r'["`][A-Z][a-z]+[ .…][^"`\n]*["`]', code) == [], path


def test_a_plural_has_a_form_for_each_category_of_the_language():
    class Polish(NullTranslations):
        def ngettext(self, one, many, count):
            is_few = count % 10 in (2, 3, 4) and count % 100 not in (12, 13, 14)
            return "karta" if count == 1 else "karty" if is_few else "kart"

    with speaking(Language("pl", Locale("pl"), Polish())):
        assert table_words()["sentManyHome"] == {"one": "karta", "few": "karty", "many": "kart"}
    assert table_words()["sentManyHome"]["other"] == "Sent %(count)s cards home."
