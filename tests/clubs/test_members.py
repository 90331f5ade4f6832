"""Joining, leaving and handing on a club; its name, and its limits."""

import json
from functools import partial

import pytest

from app.services.clubs import membership
from tests.clubbing import call, close, join, leave, members_of, new_club, remove, try_join
from tests.faults.racing import race, statuses
from tests.matching import new_match
from tests.store.commands import run
from tests.store.contents import every_row, rows_in
from tests.support import PASSWORD, refused


def read(player, club):
    return player.get(f"/clubs/{club['id']}").json()


def delete_account(player):
    return player.client.post("/account/delete", data={"password": PASSWORD})


def test_an_invitation_opens_its_own_club_alone_and_only_until_it_is_replaced(ada, ben, friend):
    ours, other, cy = new_club(ada), new_club(ada, name="Other"), friend("Cy")
    assert len(bytes.fromhex(ours["invitation"])) * 8 == 128
    for wrong in (other["invitation"], ours["invitation"][:-1], "", "é" * 32, "\0" * 32):
        assert "does not work" in refused(try_join(ben, ours | {"invitation": wrong}), 404)
    assert join(ben, ours) == join(ben, ours) == ours | {"size": 2}

    renewed = ada.post(f"/clubs/{ours['id']}/invitation").json()
    refused(try_join(cy, ours), 404)
    join(cy, renewed)
    assert members_of(ben, ours) == ["Ada", "Ben", "Cy"]
    assert [club["name"] for club in ada.get("/clubs").json()["clubs"]] == ["Other", ours["name"]]


def test_someone_removed_can_come_back_unless_the_invitation_is_replaced(ada, ben, club):
    remove(ada, club, " BEN")
    assert "no member called “Ben”" in refused(
        call(ada, "DELETE", f"/clubs/{club['id']}/members/Ben"), 404
    )
    join(ben, club)
    call(ada, "DELETE", f"/clubs/{club['id']}/members/Ben?replace_invitation=true")
    refused(try_join(ben, club), 404)


def test_a_club_is_handed_only_to_a_member(ada, ben, club, friend):
    friend("Cy")
    hand_over = partial(call, ada, "PUT", f"/clubs/{club['id']}/owner")
    refused(hand_over(name="Cy"), 404)
    assert hand_over(name="ben").json()["owner"] == "Ben"
    refused(hand_over(name="Ada"), 403)
    remove(ben, club, "Ada")


@pytest.mark.parametrize("how", ["leaves", "deletes the account", "is removed by the host"])
def test_the_longest_standing_member_follows_an_owner_and_the_last_closes_the_club(
    how, ada, ben, friend, clock, site, database_url
):
    club, cy = new_club(ada), friend("Cy")
    for member in (cy, ben):
        clock.advance(minutes=1)
        join(member, club)
    new_match(ada, club=club["id"])

    def goes(player, name):
        if how == "leaves":
            leave(player, club)
        elif how == "deletes the account":
            assert delete_account(player).status_code == 303
        else:
            assert run("remove-account", name, "--yes", database_url=database_url).exit_code == 0

    goes(ada, "Ada")
    assert (read(ben, club)["owner"], members_of(ben, club)) == ("Cy", ["Cy", "Ben"])
    goes(ben, "Ben")
    assert read(cy, club)["owner"] == "Cy"
    goes(cy, "Cy")
    rows = rows_in(site.database)
    assert rows["clubs"] == rows["club_members"] == rows["matches"] == set()


def test_an_owner_and_their_heirs_may_all_go_at_once(ada, ben, friend):
    cy, di = friend("Cy"), friend("Di")
    clubs = [new_club(ada, ben, cy, di), new_club(ben, ada, cy, di), new_club(cy, ben, ada, di)]
    for maker, club in zip((ben, cy, ada), clubs, strict=True):
        new_match(maker, club=club["id"])
    assert statuses(race(*(partial(delete_account, each) for each in (ada, ben, cy)))) == [303] * 3
    assert [read(di, club)["owner"] for club in clubs] == ["Di"] * 3


def test_nobody_is_left_in_a_club_that_its_last_member_closed(ada, ben):
    for _ in range(5):
        club = new_club(ada)
        joined, _ = race(partial(try_join, ben, club), partial(leave, ada, club))
        found = ben.get(f"/clubs/{club['id']}")
        assert joined.status_code == found.status_code
        assert found.status_code == 404 or found.json()["owner"] == "Ben"


def test_two_tabs_make_one_member(ada, ben):
    club = new_club(ada)
    assert statuses(race(*[partial(try_join, ben, club)] * 3)) == [200] * 3
    assert members_of(ada, club) == ["Ada", "Ben"]


def test_the_last_place_in_a_club_goes_to_one_player(ada, friend, monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    club = new_club(ada)
    answers = race(*(partial(try_join, friend(name), club) for name in ("Ben", "Cy", "Di", "Ed")))
    assert statuses(answers) == [200, 422, 422, 422]
    assert "it has 2 members" in refused(max(answers, key=lambda each: each.status_code), 422)
    join(ada, club)


def test_a_player_is_in_only_so_many_clubs_however_they_come_by_them(ada, ben, monkeypatch):
    theirs = [new_club(ben), new_club(ben)]
    monkeypatch.setattr(membership, "MOST_CLUBS", 1)
    making = partial(ada.post, "/clubs", name="Mine")
    answers = race(making, making, *(partial(try_join, ada, club) for club in theirs))
    assert statuses(answers)[1:] == [422] * 3
    (only,) = ada.get("/clubs").json()["clubs"]
    leave(ada, only)
    new_club(ada)


def test_a_name_is_tidied_and_holds_nothing_unseen(ada):
    club = new_club(ada, name="  \uff34he   Smiths ")
    assert club["name"] == "The Smiths"
    rename = partial(call, ada, "PATCH", f"/clubs/{club['id']}")
    for name, why in {
        " ": "Choose a name",
        "x" * 61: "60 characters at most",
        "x" * 100_000: "far too long",
        "a\u202eb": "U+202E",
        "a\u2066b": "U+2066",
        "a\nb": "U+000A",
        "a\0b": "U+0000",
    }.items():
        assert why in refused(ada.post("/clubs", name=name), 422)
        assert why in refused(rename(name=name), 422)
    for name in ("x" * 60, "نادي الورق", "家族 🃏"):
        assert rename(name=name).json()["name"] == name


@pytest.mark.only_on("sqlite")
def test_an_export_lists_ones_clubs_and_nothing_of_the_others_in_them(ada, ben, club):
    close(ben, new_club(ben, name="Gone"))
    text = ben.get("/me/export").text
    assert json.loads(text)["clubs"] == [
        {
            "id": club["id"],
            "name": club["name"],
            "owns_it": False,
            "joined": "2027-03-10T12:00:00+00:00",
        }
    ]
    assert "Ada" not in text
    assert club["invitation"] not in text
    assert ada.get("/me/export").json()["clubs"][0]["owns_it"]


@pytest.mark.only_on("sqlite")
def test_a_backup_and_a_move_to_postgresql_carry_clubs(
    ada, club, database_url, tmp_path, empty_postgres
):
    call(ada, "PUT", f"/clubs/{club['id']}/weekly", variant="lucas", deals=2)
    backup, target = tmp_path / "backup.sqlite3", empty_postgres()
    run("backup", backup, database_url=database_url)
    run("copy-sqlite", backup, database_url=target)
    here, there = every_row(database_url), every_row(target)
    for table in ("clubs", "club_members", "matches", "match_deals"):
        assert there[table] == here[table] != set()
