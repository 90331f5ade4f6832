"""Every reason has a sentence, and every sentence has the facts that it names."""

import importlib
import pkgutil
import re
from dataclasses import fields

import pytest

import app
from app.reason import Reason
from app.words.catalogue.files import by_key
from app.words.catalogue.gathering import gathered
from app.words.sentences import SENTENCES, ByField, Plural
from tests.support import listed_codes


def families_and_reasons(family=Reason):
    for kind in family.__subclasses__():
        yield kind
        yield from families_and_reasons(kind)


def every_reason():
    for module in pkgutil.walk_packages(app.__path__, "app."):
        if module.name != "app.__main__" and not module.name.startswith("app.solver.kernel"):
            importlib.import_module(module.name)
    ours = [kind for kind in families_and_reasons() if kind.__module__.startswith("app.")]
    return [kind for kind in ours if not kind.__subclasses__()]


def messages(sentence):
    if isinstance(sentence, ByField):
        return [message for each in sentence.sentences.values() for message in messages(each)]
    return [sentence.one, sentence.many] if isinstance(sentence, Plural) else [sentence]


def test_the_manual_lists_every_code():
    assert {kind.code for kind in every_reason() if kind.code} == set(listed_codes())


def test_every_reason_has_a_sentence():
    assert [kind.__name__ for kind in every_reason() if kind not in SENTENCES] == []


def test_every_plural_is_gathered_as_a_plural():
    """Its forms, marked one by one, would be translated and never found."""
    english = {forms for _context, forms in by_key(gathered())}
    plurals = {(it.one, it.many) for it in SENTENCES.values() if isinstance(it, Plural)}
    assert plurals - english == set()


@pytest.mark.parametrize("kind", SENTENCES, ids=lambda kind: kind.__name__)
def test_a_sentence_names_only_the_facts_of_its_reason(kind):
    named = {
        name
        for message in messages(SENTENCES[kind])
        for name in re.findall(r"%\((\w+)\)s", message)
    }
    assert named <= {field.name for field in fields(kind)}
