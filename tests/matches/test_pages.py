"""A match's pages and calls, for each kind of visitor."""

import csv
import io

import pytest
from fastapi.routing import iter_route_contexts

from app.services.matches.spreadsheet import as_text
from tests import clubbing
from tests.clubbing import new_club
from tests.forms import Page, form_at
from tests.matching import deal_in, finish_deal, new_match, try_deal
from tests.support import text_of

pytestmark = pytest.mark.usefixtures("rigged", "solver")
on_sqlite = pytest.mark.only_on("sqlite")


def page_text(player, path):
    return text_of(player.client.get(path, follow_redirects=True))


@pytest.mark.parametrize("closed", [False, True])
def test_every_route_of_a_clubs_match_is_for_members_alone(
    running_server, ada, ben, friend, guest, new_player, clock, closed
):
    former, outsider = friend("Cy"), friend("Di")
    club = new_club(ada, ben, former)
    match = new_match(ben, club=club["id"])
    for who in (ada, ben, former):
        finish_deal(who, match, 1)
    clubbing.leave(former, club)
    clock.advance(days=closed)

    def answers(player, match_id):
        found = {"deal": try_deal(player, match | {"id": match_id})}
        for route in iter_route_contexts(running_server[0].routes):
            if "/matches/{" in route.path:
                (method,) = route.methods - {"HEAD"}
                path = route.path.format(id=match_id, match_id=match_id, deal=1, number=1)
                found[f"{method} {route.path}"] = player.client.request(
                    method, path, params={"with": "Cy"}, data={"move": "0"}
                )
        return found

    for stranger in (former, outsider, guest, new_player()):
        nowhere = answers(stranger, "x" * 12)
        for route, answer in answers(stranger, match["id"]).items():
            assert answer.status_code == nowhere[route].status_code, route
            assert answer.status_code in (401, 404) or (route, stranger) == ("deal", guest), route
            assert "Thursday" not in answer.text
    for member in (ada, ben):
        found = answers(member, match["id"])
        assert len(found) >= 9
        assert [route for route, answer in found.items() if answer.status_code in (404, 500)] == []
        for route in ("GET /matches/{match_id}", "GET /api/v1/matches/{id}"):
            assert "Cy" in found[route].text
        assert found["GET /matches/{match_id}/results.csv"].status_code == (200 if closed else 403)
        assert found["POST /api/v1/matches/{id}/again"].status_code == (201 if closed else 422)
    assert ada.post(f"/matches/{match['id']}/close").status_code == 403


@on_sqlite
def test_a_link_shows_a_guest_no_more_than_the_invitation(ada, guest, client):
    match = new_match(ada)
    finish_deal(ada, match, 1)
    path = f"/matches/{match['id']}"
    for visitor in (guest.client, client):
        answer = visitor.get(path)
        assert "Ada challenges you" in text_of(answer)
        assert "<table" not in answer.text
        assert f"/register?next=%2Fmatches%2F{match['id']}" in Page(answer).links
        assert visitor.get(f"{path}/par/1").status_code == 403
        assert visitor.post(f"{path}/again").status_code == 403
    assert guest.get(path).status_code == 403
    assert "Create an account" in text_of(guest.client.post("/matches"))


@on_sqlite
def test_each_step_of_a_match_is_offered_in_its_turn(ada, ben):
    made = ada.client.post("/matches", data={"deals": "2"})
    path = made.headers["location"]
    match = ada.get(path).json()
    assert "Send this link to a friend They get the same" in page_text(ada, path)
    assert "(1 match to play)" in page_text(ada, "/rules")
    assert "to play)" not in page_text(ben, "/rules")

    table = form_at(ben.client, path, "Play deal 1 of 2").send(ben.client).headers["location"]
    assert "Go on with deal 1" in page_text(ben, path)
    assert "Ben Deal 1 Playing" in page_text(ada, path)
    finish_deal(ben, match, 2)
    assert "Deal 1 is done" in page_text(ben, table)
    assert "You are the first" in page_text(ben, table)
    assert ada.client.get(f"{path}/par/1").status_code == 403

    stale = form_at(ben.client, table, "Next deal")
    finish_deal(ben, match, 1)
    assert stale.send(ben.client).headers["location"] == path
    assert "to play)" not in page_text(ben, "/rules")
    behind, ahead = (f"/games/{finish_deal(ada, match, home)['id']}" for home in (1, 3))
    assert "Ben did better on this deal. Ben 2 cards home" in page_text(ada, behind)
    assert "You beat Ben on this deal." in page_text(ada, ahead)
    assert "or when Ada closes the match" in page_text(ben, path)

    form_at(ada.client, path, "Close the match").send(ada.client)
    assert "You won the match! The points were level" in page_text(ada, path)
    assert "Ada won" in page_text(ben, path)
    assert "Ada won" in page_text(ben, "/matches")
    again = form_at(ben.client, path, "Play again").send(ben.client).headers["location"]
    assert again in Page(ada.client.get(path)).links


@on_sqlite
def test_a_shared_place_is_called_level(ada, ben, friend):
    match, cy = new_match(ada, deals=1), friend("Cy")
    games = {who: finish_deal(who, match, home) for who, home in ((ada, 2), (ben, 2), (cy, 1))}
    for who, is_level in ((ada, True), (cy, False)):
        for path in (f"/games/{games[who]['id']}", f"/matches/{match['id']}/deals/1"):
            assert ("You are level with 1 other player." in page_text(who, path)) == is_level


@on_sqlite
def test_a_waiting_match_comes_first_under_friends(ada):
    match = new_match(ada, deals=1)
    assert "Play with friends You have a match to play" in page_text(ada, "/clubs")
    table = form_at(ada.client, "/clubs", "Play the deal").send(ada.client).headers["location"]
    assert table == f"/games/{finish_deal(ada, match)['id']}"
    assert "You have a match to play" not in page_text(ada, "/clubs")


@on_sqlite
def test_a_long_table_is_paged_and_keeps_ones_own_row(ada, ben, friend, monkeypatch):
    monkeypatch.setattr("app.services.paging.PAGE_SIZE", 2)
    match = new_match(ada, deals=1)
    for who, home in ((ben, 4), (friend("Cy"), 3), (friend("Di"), 2), (ada, 1)):
        finish_deal(who, match, home)
    first, second = (page_text(ada, f"/matches/{match['id']}?page={page}") for page in (1, 2))
    assert [name in first for name in ("1 Ben", "2 Cy", "3 Di", "4 Ada")] == [1, 1, 0, 1]
    assert (second.count("4 Ada"), "3 Di" in second) == (1, True)


def test_names_stay_text_in_the_page_and_the_csv(ada, friend):
    name, zoe = '=HYPERLINK("x"), <b>', friend("Zoë")
    match = new_match(ada, club=new_club(ada, zoe, name=name)["id"])
    finish_deal(ada, match, 1), finish_deal(ada, match, 0), finish_deal(zoe, match, 2)
    zoe.play(deal_in(zoe, match), "resign")
    page = ada.client.get(f"/matches/{match['id']}")
    assert name in text_of(page)

    answer = ada.client.get(f"/matches/{match['id']}/results.csv")
    winner, second, par = csv.DictReader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert list(winner.values())[:9] == ["1", "Zoë", f"'{name}", "2", "3", "2", "2", "", "2"]
    assert (second["name"], second["deal_2_points"]) == ("Ada", "1")
    assert int(par["deal_1_home"]) == ada.get(f"/matches/{match['id']}").json()["par"][0]


@pytest.mark.parametrize("typed", ["=1+1", "+1", "-1", "@SUM(A1)", "\uff1d1", " =1"])
def test_no_typed_cell_starts_a_formula(typed):
    assert as_text(typed) == f"'{typed}"


def test_the_export_has_ones_matches_and_none_of_their_secrets(ada, ben):
    match = new_match(ada)
    finish_deal(ben, match, 1)
    made, played = (who.get("/me/export").json() for who in (ada, ben))
    assert [(each["id"], each["made_it"]) for each in made["matches"]] == [(match["id"], True)]
    assert [each["made_it"] for each in played["matches"]] == [False]
    (game,) = played["games"]
    assert (game["match"], game["match_deal"]) == (match["id"], 1)
    assert game["deal"] is game["record"] is None
