"""The examples on the rules pages are true under every rule that bears on them."""

from collections import Counter
from itertools import product

import pytest

from app.domain.examples import examples
from app.domain.lessons import lesson_on
from app.engine.illegal import DoesNotFit, NotNextHome
from app.engine.legal import check
from app.engine.rules import Build, Rules
from app.engine.shortcuts import single_moves
from app.engine.variants import VARIANTS
from tests.forms import Page
from tests.support import text_of


def test_each_move_is_legal_and_each_mistake_is_refused():
    for decks, hidden, build, runs, waste in product(
        (1, 4), (0, 3), Build, (False, True), ("top", "any")
    ):
        rules = Rules(decks=decks, hidden=hidden, build=build, runs=runs, waste=waste)
        shown = examples(rules)
        for example in shown.values():
            view = example.view
            check(view, example.move)
            piles = (*view.columns, *view.foundations, view.waste)
            assert max(Counter(card for pile in piles for card in pile).values()) == 1
        assert isinstance(shown["home"].why_not, NotNextHome)
        assert isinstance(shown["building"].why_not, DoesNotFit)
        assert len(single_moves(shown["moving"].view, shown["moving"].move)) == (1 if runs else 3)
        assert (shown["waste"].card == shown["waste"].view.waste[-1]) == (waste == "top")
        assert ("hidden" in shown) == bool(hidden)


def test_a_rule_links_only_to_a_lesson_that_is_true_of_it():
    assert lesson_on("building", VARIANTS["maria"].rules).key == "streets"
    assert lesson_on("building", Rules(build=Build.ANY)) is None
    assert lesson_on("stock", Rules(redeals=2)) is None


@pytest.mark.only_on("sqlite")
def test_a_rules_page_has_its_examples_its_words_and_its_lesson(client):
    page = client.get("/rules/maria")
    assert "The 6♥ can go on the 7♣. The 6♥ cannot go on the 7♥" in text_of(page)
    assert "/learn/maria" in Page(page).links
    assert "Twin The same card from another deck." in text_of(page)
    words = text_of(client.get("/rules/maria?rules=decks=1 build=any waste=any"))
    assert "cannot go on the 8♥" in words
    assert "although it is covered" in words
    assert "Twin" not in words
