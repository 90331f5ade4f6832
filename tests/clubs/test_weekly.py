"""The weekly match."""

import threading
from contextlib import closing
from datetime import timedelta
from functools import partial

import pytest

from app.services import chores
from app.services.clubs import weekly
from app.services.site import Site
from tests.clubbing import call, leave
from tests.faults.racing import race
from tests.matching import finish_deal
from tests.store.contents import rows_in
from tests.support import refused, text_of


@pytest.fixture
def start(ada, club):
    def put(variant="lucas", deals=2):
        return call(ada, "PUT", f"/clubs/{club['id']}/weekly", variant=variant, deals=deals)

    return put


def listed(player, club):
    found = player.get(f"/clubs/{club['id']}/matches").json()
    return [
        [(match["variant"], match["deals"], match["closes_at"][5:16]) for match in found[which]]
        for which in ("open", "past")
    ]


def test_one_opens_at_once_and_the_next_as_it_closes(start, ben, club, clock):
    assert start().json()["weekly"] == {
        "variant": "lucas",
        "deals": 2,
        "next_at": "2027-03-17T12:00:00Z",
    }
    first = ("lucas", 2, "03-17T12:00")
    clock.advance(days=7, seconds=-1)
    assert listed(ben, club) == [[first], []]
    clock.advance(seconds=1)
    assert "(1 match to play)" in text_of(ben.client.get("/clubs"))
    assert listed(ben, club) == [[("lucas", 2, "03-24T12:00")], [first]]


def test_weeks_that_were_missed_are_left_out_and_the_day_is_kept(start, ben, club, clock):
    start()
    clock.advance(weeks=5, days=2)
    assert listed(ben, club) == [[("lucas", 2, "04-21T12:00")], [("lucas", 2, "03-17T12:00")]]


def test_several_servers_open_it_once(start, ben, club, site, clock):
    race(start, start)
    with closing((other := Site(site.settings, clock, site.solver)).database):
        for week in range(2, 5):
            clock.advance(weeks=1)
            chore = [partial(weekly.open_those_due, each) for each in (site, other, site, other)]
            race(*chore, partial(ben.get, f"/clubs/{club['id']}"))
            assert len(rows_in(site.database)["matches"]) == week
    other.background.close()


@pytest.mark.only_on("sqlite")
def test_it_opens_and_shows_in_the_menu_with_nobody_visiting(start, ben, site, clock, monkeypatch):
    start()
    clock.advance(weeks=1)
    assert "match to play" not in text_of(ben.client.get("/rules"))
    rounds, open_those_due = threading.Event(), weekly.open_those_due
    monkeypatch.setattr(chores, "_keep_up", lambda *_: None)
    monkeypatch.setattr(weekly, "open_those_due", lambda site: (open_those_due(site), rounds.set()))
    with chores.in_background(site):
        assert rounds.wait(60)
    assert "(1 match to play)" in text_of(ben.client.get("/rules"))


def test_no_week_has_two_whatever_the_owner_changes(start, ada, ben, club, clock):
    stop = partial(call, ada, "DELETE", f"/clubs/{club['id']}/weekly")
    match = start(deals=1) and ada.get(f"/clubs/{club['id']}/matches").json()["open"][0]
    finish_deal(ada, match), finish_deal(ben, match)
    start("maria", 3)
    assert stop().json()["weekly"] is None
    start("indian", 1)
    assert listed(ben, club) == [[], [("lucas", 1, "03-10T12:00")]]
    clock.advance(weeks=1)
    assert listed(ben, club)[0] == [("indian", 1, "03-24T12:00")]

    stop()
    assert listed(ben, club)[0] == [("indian", 1, "03-24T12:00")]
    clock.advance(weeks=3, hours=1)
    assert listed(ben, club)[0] == []
    next_at = clock() + timedelta(weeks=1)
    assert start().json()["weekly"]["next_at"] == f"{next_at:%FT%TZ}"


@pytest.mark.only_on("sqlite")
def test_it_outlasts_the_owner_who_set_it(start, ada, ben, club, clock):
    start()
    leave(ada, club)
    clock.advance(weeks=1)
    assert listed(ben, club)[0] == [("lucas", 2, "03-24T12:00")]


@pytest.mark.only_on("sqlite")
def test_its_terms_are_those_that_a_match_may_have(start, ada, club):
    for terms in ({"deals": 0}, {"deals": 11}, {"deals": "2"}, {"variant": "snap"}):
        refused(start(**terms), 422)
    for terms in ({"variant": "snap", "deals": 2}, {"variant": "lucas", "deals": 11}, {}):
        assert ada.client.post(f"/clubs/{club['id']}/weekly", data=terms).status_code == 422
