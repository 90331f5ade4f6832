"""Every shipped language is whole and sound, and each check of that can fail."""

import ast

import pytest
from babel.messages import Catalog
from markupsafe import Markup

from app.paths import LANGUAGES
from app.words import markup
from app.words.catalogue import faults, files
from app.words.grammar import Noun, fill
from app.words.language import language_of, speaking
from tests import pseudo

GERMAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=utf-8\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgid "Move the <b>%(card)s</b> now."
msgstr "Lege {den|die|das} <b>%(card)s</b>."

msgid "%(count)s card"
msgid_plural "%(count)s cards"
msgstr[0] "Eine Karte"
msgstr[1] "%(count)s Karten"

msgctxt "card letters"
msgid "JQK"
msgstr "BDK"

msgctxt "card genders"
msgid "1 1 1 1 1"
msgstr "3 2 1 2 1"
"""
MOVE = "Move the <b>%(card)s</b> now."


def english(move=MOVE):
    messages = Catalog()
    messages.add(move)
    messages.add(("%(count)s card", "%(count)s cards"))
    messages.add("JQK", context="card letters")
    messages.add("1 1 1 1 1", context="card genders")
    return messages


def kinds_of_fault(folder, messages):
    return {fault.split(": ")[1] for fault in faults.in_folder(folder, messages)}


@pytest.fixture
def folder(tmp_path):
    files.update(tmp_path, english())
    (tmp_path / "de.po").write_text(GERMAN, encoding="utf-8")
    return tmp_path


def test_no_message_hides_in_an_f_string():
    """Before Python 3.12, Babel cannot see it there, and so it would stay in English."""
    hidden = [
        f"{path.name}: {ast.unparse(call)}"
        for path in LANGUAGES.parents[1].rglob("*.py")
        for text in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(text, ast.FormattedValue)
        for call in ast.walk(text)
        if isinstance(call, ast.Call)
        and ast.unparse(call.func) in ("_", "N_", "ngettext", "pgettext")
        and isinstance(call.args[0], ast.Constant)
    ]
    assert hidden == []


def test_the_template_and_every_language_are_whole_and_sound():
    assert faults.in_folder(LANGUAGES, pseudo.messages()) == []


@pytest.mark.parametrize(
    ("right", "wrong", "kind"),
    [
        ('"BDK"', '""', "missing"),
        ('msgctxt "card letters"\nmsgid "JQK"\nmsgstr "BDK"', "", "missing"),
        ('msgid "Move', '#, fuzzy\nmsgid "Move', "fuzzy"),
        ('msgid "Move', 'msgid "Gone"\nmsgstr "Weg"\n\nmsgid "Move', "stale"),
        ('msgid "Move', '#~ msgid "Gone"\n#~ msgstr "Weg"\n\nmsgid "Move', "stale"),
        ("%(count)s Karten", "Karten", "fields"),
        ("%(count)s Karten", "%(count)s %(name)s", "fields"),
        ("Eine Karte", "100 % Karte", "percent"),
        ("Eine Karte", "%(count)d Karte", "percent"),
        ("Eine Karte", "<i>Eine</i> Karte", "markup"),
        ("das} <b>%(card)s</b>", "das} </b>%(card)s<b>", "markup"),
        ("das} <b>", "das} <b hidden>", "markup"),
        ('"Eine Karte"', '""', "plural"),
        ("(n != 1)", "(n > 1)", "plural"),
        ("{den|die|das}", "{den|die|das", "grammar"),
        ("{den|", "{onto:den|", "grammar"),
        ("Eine Karte", "{Ein|Eine} Karte", "grammar"),
        ("3 2 1 2 1", "3 2 1", "grammar"),
        ("BDK", "XYZ", "grammar"),
    ],
)
def test_each_check_can_fail(folder, right, wrong, kind):
    assert kinds_of_fault(folder, english()) == set()
    (folder / "de.po").write_text(GERMAN.replace(right, wrong), encoding="utf-8")
    assert kinds_of_fault(folder, english()) == {kind}


def test_a_french_singular_keeps_its_number_because_it_serves_for_none(folder):
    (folder / "fr.po").write_text(GERMAN.replace("n != 1", "n > 1"), encoding="utf-8")
    assert kinds_of_fault(folder, english()) == {"fields"}


def test_the_template_is_checked_too(tmp_path):
    files.update(tmp_path, english())
    assert kinds_of_fault(tmp_path, english("100% sure")) == {"missing", "stale", "percent"}


def test_an_update_keeps_translations_and_marks_those_whose_english_has_changed(folder):
    files.update(folder, english())
    before = (folder / "de.po").read_bytes()
    files.update(folder, english())
    assert (folder / "de.po").read_bytes() == before
    assert kinds_of_fault(folder, english()) == set()

    changed = MOVE.replace("now", "next")
    files.update(folder, english(changed), ["it"])
    kept = files.read(folder / "de.po")[changed]
    assert (kept.fuzzy, kept.string[:4]) == (True, "Lege")
    assert kinds_of_fault(folder, english(changed)) == {"fuzzy", "missing"}


def test_words_agree_with_their_cards():
    ace, queen = Noun("A♣", 3), Noun("D♥", 2)
    sentence = "{Le |La |L’}%(card)s est {card:posé|posée} sur {le |la |l’}%(onto)s."
    assert fill(sentence, {"card": ace, "onto": queen}) == "L’A♣ est posé sur la D♥."
    assert fill(sentence, {"card": queen, "onto": ace}) == "La D♥ est posée sur l’A♣."
    jack = Noun("Pik-Bube", 1, "Pik-Buben")
    assert fill("auf {den|die} %(card:object)s", {"card": jack}) == "auf den Pik-Buben"


def test_a_translation_is_markup_only_as_far_as_its_english_is(folder):
    (folder / "de.po").write_text(GERMAN.replace("Lege", r"<img src=\"x\">"), encoding="utf-8")
    with pseudo.languages_in(folder), speaking(language_of("de")):
        shown = markup.gettext(MOVE, card=Noun("<D♥>", 2))
        assert shown == Markup("&lt;img src=&#34;x&#34;&gt; die <b>&lt;D♥&gt;</b>.")
        assert markup.ngettext("%(count)s card", "%(count)s cards", 1200) == "1.200 Karten"
