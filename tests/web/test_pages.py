"""The chooser and the rules pages."""

import re

import pytest

from app.engine.rules import HOUSE_RULES, Rules, rule_words
from app.engine.variants import VARIANTS
from app.solver.odds import odds
from tests.forms import Page
from tests.support import text_of


def test_the_chooser_finds_a_game_by_its_alias(client):
    page = client.get("/new", params={"q": "dress parade"}).text
    assert re.findall(r'<li class="panel">\s*<h2>([^<]+)', page) == ["Rank and File"]


def test_the_form_deals_by_number_with_house_rules(guest):
    form = {
        "variant": "lucas",
        "deal": "1,000",
        "redeals": "unlimited",
        "decks": "",
        "winnable": "",
    }
    game = guest.get(guest.client.post("/games", data=form).headers["location"]).json()
    assert (game["variant"], game["deal"], game["rules"]) == ("lucas", "1000", "redeals=unlimited")


def test_a_refused_form_keeps_what_was_chosen_and_stores_nothing(client):
    page = client.post(
        "/games", data={"variant": "maria", "deal": "617", "decks": "1", "depth": "8"}
    )
    assert page.status_code == 422
    assert "9 columns of 8 need 72 cards" in page.text
    assert all(kept in page.text for kept in ('value="617"', '"maria" selected', '"8" selected'))
    assert not client.cookies


def test_every_game_has_a_rules_page_with_its_layout_names_and_odds(client):
    for key, variant in VARIANTS.items():
        page, rules = client.get(f"/rules/{key}"), variant.rules
        words = text_of(page)
        assert f"{rules.columns} columns of {rules.depth} cards" in words
        assert all(alias in words for alias in variant.aliases)
        assert f"{odds(key).coach_wins} of deals 1 to {odds(key).coach_deals:,}" in words
        layout = re.search(r'<figure class="layout">.*?</figure>', page.text, re.S)[0]
        assert layout.count(" data-card=") == (
            rules.columns * (rules.depth - rules.hidden) + rules.aces * 4 * rules.decks
        )
        assert ("How it differs" in words) == (key != "forty-thieves")


def test_a_rules_page_lists_just_what_differs(client):
    page = client.get("/rules/josephine").text
    assert re.findall(r'<th scope="row">([^<]+)', page) == ["Moving"]


@pytest.mark.parametrize(
    ("path", "status", "cause"),
    [
        ("/rules/klondike", 404, "no game called “klondike”"),
        ("/leaderboard?period=week", 422, "“period” is not valid"),
        ("/history?page=0", 422, "“page” is not valid"),
        ("/daily?day=tomorrow", 422, "“day” is not valid"),
        ("/nowhere", 404, "no such page"),
    ],
)
def test_a_bad_address_gets_a_page_that_names_the_cause(client, path, status, cause):
    page = client.get(path)
    assert (page.status_code, page.headers["content-type"][:9]) == (status, "text/html")
    assert cause in text_of(page)


def test_no_link_is_dead(account, client, rigged):
    account.play(account.deal(mode="ranked"), "d", "resign")
    account.deal(mode="daily")
    for visitor in (account.client, client):
        seen, waiting = set(), ["/"]
        while waiting:
            page = visitor.get(waiting.pop(), follow_redirects=True)
            assert page.status_code == 200, page.url
            links = set(re.findall(r'(?:href|src)="(/[^"?#]*)', page.text)) - seen
            seen |= links
            waiting += links
        assert len(seen) > 40


def test_the_table_leads_to_the_rules_in_play_in_words(client):
    table = client.get("/play/lucas/5", params={"rules": "waste=any redeals=2"})
    assert "any waste card plays, 2 redeals" in text_of(table)
    assert "waste=any" not in text_of(table)
    (link,) = {link for link in Page(table).links if link.startswith("/rules/")}
    words = text_of(client.get(link))
    assert "Play any card in the waste" in words
    assert "for 2 redeals" in words
    assert "How often it is won" not in words


def test_the_chooser_offers_and_deals_every_house_rule(guest):
    page = guest.client.get("/new")
    form = Page(page).form("Deal")
    for key, words in HOUSE_RULES.items():
        options = re.search(rf'name="{key}">(.*?)</select>', page.text, re.S)[1]
        assert re.findall(r'value="([^"]+)', options) == list(words)
        word = next(word for word in words if word != rule_words(Rules())[key])
        dealt = form.send(guest.client, **{key: word}).headers["location"]
        assert guest.get(dealt).json()["rules"] == f"{key}={word}"
        assert "How it differs" in guest.client.get(f"/rules/forty-thieves?rules={key}={word}").text


@pytest.mark.parametrize("key", [key for key in HOUSE_RULES if key not in ("columns", "depth")])
def test_how_to_play_follows_every_house_rule(client, key):
    def steps(rules):
        page = client.get("/rules/forty-thieves", params={"rules": rules})
        return re.search(r'<ol class="steps">.*?</ol>', page.text, re.S)[0]

    word = next(word for word in HOUSE_RULES[key] if word != rule_words(Rules())[key])
    assert steps(f"{key}={word}") != steps(""), "templates/rules/steps.html ignores it"


def test_the_odds_do_not_contradict_the_words_beside_them(client):
    for key in VARIANTS:
        all_won = odds(key).solver_wins == odds(key).solver_deals
        assert ("Some of the rest" in client.get(f"/rules/{key}").text) is not all_won
    measured = odds("forty-thieves")
    share = measured.coach_wins / measured.coach_deals
    assert f"The coach wins {share:.0%}" in text_of(client.get("/strategy"))
