"""Every route of a club, as owner, member, former member, outsider, guest and visitor."""

import re

import pytest
from fastapi.routing import iter_route_contexts

from tests.clubbing import call, join, leave, new_club, remove
from tests.store.contents import rows_in
from tests.support import refused, text_of

NOWHERE = "aaaaaaaaaaaa"
WEEKLY = {"variant": "lucas", "deals": 2}
# Each with what it sends.
FOR_MEMBERS = {
    "GET /api/v1/clubs/ID": {},
    "GET /api/v1/clubs/ID/members": {},
    "GET /api/v1/clubs/ID/matches": {},
    "GET /api/v1/clubs/ID/season": {},
    "GET /api/v1/daily?club=ID": {},
    "GET /api/v1/leaderboard?club=ID": {},
    "GET /clubs/ID": {},
    "GET /clubs/ID/matches": {},
    "GET /clubs/ID/season": {},
    "GET /clubs/ID/members": {},
    "GET /clubs/ID/leave": {},
    "GET /daily?club=ID": {},
    "GET /leaderboard?club=ID": {},
}
FOR_THE_OWNER = {
    "PATCH /api/v1/clubs/ID": {"name": "Friday"},
    "POST /api/v1/clubs/ID/invitation": {},
    "PUT /api/v1/clubs/ID/weekly": WEEKLY,
    "DELETE /api/v1/clubs/ID/weekly": {},
    "DELETE /api/v1/clubs/ID/members/Ben": {},
    "PUT /api/v1/clubs/ID/owner": {"name": "Ben"},
    "DELETE /api/v1/clubs/ID": {},
    "GET /clubs/ID/manage": {},
    "GET /clubs/ID/invitation": {},
    "GET /clubs/ID/remove?member=Ben": {},
    "GET /clubs/ID/hand-over?member=Ben": {},
    "GET /clubs/ID/close": {},
    "POST /clubs/ID/name": {"name": "Friday"},
    "POST /clubs/ID/weekly": WEEKLY,
    "POST /clubs/ID/weekly/stop": {},
    "POST /clubs/ID/invitation": {},
    "POST /clubs/ID/remove": {"member": "Ben"},
    "POST /clubs/ID/hand-over": {"member": "Ben"},
    "POST /clubs/ID/close": {},
}
FOR_MEMBERS |= {"POST /api/v1/clubs/ID/leave": {}, "POST /clubs/ID/leave": {}}
WITH_A_WRONG_INVITATION = {"POST /api/v1/clubs/ID/members": {"invitation": "0" * 32}}
EVERY = FOR_MEMBERS | FOR_THE_OWNER | WITH_A_WRONG_INVITATION


def ask(player, route, club_id):
    method, path = route.replace("ID", club_id).split()
    if path.startswith("/api/v1"):
        return call(player, method, path.removeprefix("/api/v1"), **EVERY[route])
    return player.client.request(method, path, data=EVERY[route] or None)


@pytest.mark.only_on("sqlite")
def test_no_route_is_left_out(running_server, site):
    asked = [route.partition("?")[0].split() for route in EVERY]
    left_out = [
        (method, route.path)
        for route in iter_route_contexts(running_server[0].routes)
        if re.search(r"/clubs/\{", route.path)
        for method in route.methods
        if not any(how == method and route.path_regex.fullmatch(path) for how, path in asked)
    ]
    assert left_out == []


def test_to_anyone_else_it_is_like_a_club_that_does_not_exist(
    ada, club, friend, guest, new_player, site, backend
):
    left, removed, outsider = friend("Cy"), friend("Di"), friend("Ed")
    join(left, club), leave(left, club)
    join(removed, club), remove(ada, club, "Di")
    new_club(outsider)
    before = rows_in(site.database)
    for who in (left, removed, outsider, guest, new_player()):
        for route in EVERY:
            real, expected = ask(who, route, club["id"]), 404
            if who.token is None and "/api/v1/clubs" in route:
                expected = 401
            elif who is guest and route in WITH_A_WRONG_INVITATION:
                expected = 403
            assert real.status_code == expected, route
            if backend == "sqlite":  # the words are the same on either database
                unreal = ask(who, route, NOWHERE)
                assert unreal.status_code == expected, route
                assert real.text.replace(club["id"], NOWHERE) == unreal.text, route
    assert rows_in(site.database) == before


def test_a_member_may_look_and_leave_but_change_nothing(ben, club, site):
    before = rows_in(site.database)
    for route in FOR_THE_OWNER:
        response = ask(ben, route, club["id"])
        assert response.status_code == 403, route
        assert "Only the member who runs" in (
            refused(response, 403) if "/api/" in route else text_of(response)
        )
    assert rows_in(site.database) == before
    for route in FOR_MEMBERS:
        join(ben, club)
        assert ask(ben, route, club["id"]).status_code < 400, route


def test_the_owner_may_do_it_all(ada, ben):
    for route in FOR_MEMBERS | FOR_THE_OWNER:
        assert ask(ada, route, new_club(ada, ben)["id"]).status_code < 400, route


@pytest.mark.only_on("sqlite")
def test_a_signed_out_member_is_offered_the_way_back(club, client, friend):
    path = f"/clubs/{club['id']}"
    offer = f'<a class="button primary" href="/sign-in?next=%2Fclubs%2F{club["id"]}">'
    assert offer in client.get(path).text
    assert "/sign-in" not in friend("Cy").client.get(path).text


def test_only_an_account_makes_or_joins_a_club(club, guest, new_player):
    for who, status in ((guest, 403), (new_player(), 401)):
        refused(who.post("/clubs", name="Ours"), status)
        refused(who.post(f"/clubs/{club['id']}/members", invitation=club["invitation"]), status)
        assert who.client.post("/clubs", data={"name": "Ours"}).status_code == 403
        assert who.client.post(f"/clubs/join/{club['invitation']}").status_code == 403
        assert "Create an account" in text_of(who.client.get("/clubs"))
    assert guest.get("/clubs").json() == {"clubs": []}


def test_an_id_that_no_database_could_hold_is_just_unknown(ada):
    for club_id in ("%00", "x" * 5000, "%ED%A0%80"):
        refused(ada.get(f"/clubs/{club_id}"), 404)
        refused(ada.client.get(f"/api/v1/daily?club={club_id}"), 404)
        assert ada.client.get(f"/clubs/join/{club_id}").status_code == 404
