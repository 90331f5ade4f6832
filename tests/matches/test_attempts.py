"""Making a match, and one attempt at each of its deals."""

from functools import partial

import pytest
from sqlalchemy.exc import IntegrityError

from app.services.matches import making
from app.services.ways import match as match_way
from tests.clubbing import new_club
from tests.faults.racing import race, statuses
from tests.matching import deal_in, finish_deal, new_match, table_of, try_deal
from tests.store.contents import replayed_games, run_sql
from tests.support import refused


def test_everyone_has_the_same_deals_in_order(ada, ben):
    match = new_match(ada, deals=3, variant="lucas")
    ours, theirs = ([finish_deal(who, match) for _ in range(3)] for who in (ada, ben))
    assert [game["columns"] for game in ours] == [game["columns"] for game in theirs]
    assert len({str(game["columns"]) for game in ours}) == 3
    assert {(game["mode"], game["deal"]) for game in ours} == {("match", None)}
    assert "every deal" in refused(try_deal(ada, match), 422)
    assert deal_in(ada, new_match(ada, variant="lucas"))["columns"] != ours[0]["columns"]


def test_the_open_game_is_given_back_and_is_resumed_at_home(ada):
    match = new_match(ada)
    game = ada.play(deal_in(ada, match), "d")
    ada.play(ada.deal(), "resign")
    assert f"/games/{game['id']}" in str(ada.client.get("/", follow_redirects=True).text)
    again = try_deal(ada, match)
    assert (again.status_code, again.json()) == (200, game)


def test_many_tabs_at_once_get_one_attempt(ada, database_url):
    match = new_match(ada)
    for dealt in (1, 2):
        answers = race(*[partial(try_deal, ada, match)] * 8)
        assert statuses(answers) == [200] * 7 + [201]
        assert len(replayed_games(database_url)) == dealt
        ada.play(answers[0].json(), "resign")


def test_the_database_itself_refuses_a_second_attempt(ada, database_url):
    match = new_match(ada)
    finish_deal(ada, match), finish_deal(ada, match)
    with pytest.raises(IntegrityError):
        run_sql(database_url, "UPDATE games SET match_deal = 1")


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("body", "status", "words"),
    [
        ({"deals": 0}, 422, "deals"),
        ({"deals": 11}, 422, "10"),
        ({"deals": "3"}, 422, "whole number"),
        ({"hours": 0}, 422, "hours"),
        ({"hours": 337}, 422, "336"),
        ({"variant": "klondike"}, 422, "klondike"),
        ({"club": "x" * 12}, 404, "club"),
        ({"club": "\0"}, 404, "club"),
        ({"deal": "617"}, 422, "deal"),
    ],
)
def test_bad_terms_are_refused(ada, body, status, words):
    terms = {"variant": "lucas", "deals": 3, "hours": 24} | body
    assert words in refused(ada.post("/matches", **terms), status)


@pytest.mark.only_on("sqlite")
def test_a_deal_must_fit_its_match(ada, guest):
    match = new_match(ada)
    asked = {"variant": "forty-thieves", "mode": "match", "match": match["id"]}
    for change, status, words in [
        ({"variant": "lucas"}, 422, "match of Forty Thieves"),
        ({"match": None}, 422, "which match"),
        ({"match": "nothing"}, 404, "no match"),
        ({"mode": "ranked"}, 422, "only with"),
        ({"deal": "617"}, 422, "cannot choose the deal"),
        ({"rules": "redeals=1"}, 422, "or the rules"),
    ]:
        assert words in refused(ada.post("/games", **asked | change), status)
    assert "account" in refused(guest.post("/games", **asked), 403)
    assert table_of(ada, match) == []


def test_limits_on_open_matches_and_on_players(ada, ben, friend, clock, monkeypatch):
    monkeypatch.setattr(making, "MOST_OPEN", 2)
    monkeypatch.setattr(match_way, "MOST_PLAYERS", 2)
    club, terms = new_club(ada, ben), {"variant": "lucas", "deals": 1, "hours": 1}
    made = race(
        *[partial(who.post, "/matches", **terms, club=club["id"]) for who in (ada, ben) * 2]
    )
    assert statuses(made) == [201, 201, 422, 422]
    clock.advance(hours=1)
    match = new_match(ada)
    new_match(ada)
    assert "2 matches" in refused(ada.post("/matches", **terms), 422)

    players = [ada, ben, friend("Cy"), friend("Di")]
    answers = race(*(partial(try_deal, who, match) for who in players))
    assert statuses(answers) == [201, 201, 422, 422]
    inside, game = next(
        (who, a.json()) for who, a in zip(players, answers, strict=True) if a.is_success
    )
    inside.play(game, "resign")
    assert try_deal(inside, match).status_code == 201
