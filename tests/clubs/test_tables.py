"""A club's daily board, its win rates and its season."""

import re
from datetime import UTC, datetime

import pytest
from sqlalchemy import event

from app.services import paging
from app.settings import Settings
from tests.clubbing import join, leave, new_club
from tests.forms import Page
from tests.matching import finish_deal, moves_to, new_match
from tests.support import refused, text_of

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url, rate_limits=False, leaderboard_min_games=2)


def play_daily(player, home):
    player.play(player.deal(mode="daily"), *moves_to(home), "resign")


def lose_ranked(player, games):
    for _ in range(games):
        player.play(player.deal(mode="ranked"), "resign")


def season_of(player, club, **query):
    rows = player.get(f"/clubs/{club['id']}/season", **query).json()["standings"]
    return [tuple(row.values()) for row in rows]


def test_the_days_board_places_members_among_themselves(ada, ben, club, friend, clock, monkeypatch):
    cy = friend("Cy")
    for player, home in ((cy, 5), (ada, 1), (ben, 3)):
        play_daily(player, home)
    everyone = ada.get("/daily").json()["board"]
    ours = ada.get("/daily", club=club["id"]).json()["board"]
    assert [row["name"] for row in everyone] == ["Cy", "Ben", "Ada"]
    assert [(row["name"], row["home"]) for row in ours] == [("Ben", 3), ("Ada", 1)]
    assert "1 Ben 3 2 Ada (you) 1" in text_of(ada.client.get(f"/clubs/{club['id']}"))
    assert ada.get("/daily", club=club["id"], variant="lucas").json()["board"] == []

    monkeypatch.setattr(paging, "PAGE_SIZE", 1)
    page = ada.client.get("/daily", params={"club": club["id"]})
    assert re.search(r"2 players, with 2 home .* 1 Ben 3 \d+ 2 Ada \(you\) 1 ", text_of(page))
    leading_away = [link for link in Page(page).links if re.match(r"/daily\?(?!.*club=)", link)]
    assert leading_away == ["/daily?variant=forty-thieves"]

    join(cy, club)
    clock.advance(days=1)
    assert ada.get("/daily", club=club["id"]).json()["board"] == []
    yesterday = ada.get("/daily", club=club["id"], day="2027-03-10").json()
    assert (yesterday["board"], yesterday["more"]) == (everyone[:1], True)


def test_an_attempt_made_as_a_guest_is_told_the_place_it_would_have(ada, club, friend, guest):
    play_daily(ada, 3), play_daily(friend("Cy"), 5), play_daily(guest, 1)
    join(guest.register("Di"), club)
    assert len(guest.get("/daily", club=club["id"]).json()["board"]) == 1
    page = guest.client.get("/daily", params={"club": club["id"]})
    assert "You would be number 2 of 2." in text_of(page)


def test_the_leaderboard_keeps_its_order_and_figures_among_members(
    ada, ben, club, friend, win, clock
):
    cy, di = friend("Cy"), friend("Di")
    join(di, club)
    win(ben, ben.deal(mode="ranked"))
    for player, games in ((ben, 1), (cy, 3), (ada, 2), (di, 1)):
        lose_ranked(player, games)
    everyone, ours = ada.get("/leaderboard").json(), ada.get("/leaderboard", club=club["id"]).json()
    assert [row["name"] for row in everyone["ranked"]] == ["Ben", "Cy", "Ada"]
    assert ours["provisional"] == everyone["provisional"] != []
    assert [row | {"place": 0} for row in ours["ranked"]] == [
        row | {"place": 0} for row in everyone["ranked"][::2]
    ]
    assert "2 Ada (you) 0 2" in text_of(ada.client.get(f"/leaderboard?club={club['id']}"))
    glance = text_of(ada.client.get(f"/clubs/{club['id']}"))
    assert "Ben 1 of 2 50% Ada (you) 0 of 2 0% Di 0 of 1 Too few games" in glance

    clock.advance(days=31)
    assert ada.get("/leaderboard", club=club["id"], period="30d").json()["ranked"] == []


def test_a_season_adds_up_the_matches_that_closed_in_its_month(ada, ben, club, friend, clock):
    cy = friend("Cy")
    join(cy, club)

    def match_of(*homes, hours=1, club_id=club["id"]):
        match = new_match(ada, deals=1, hours=hours, club=club_id)
        for player, home in zip((ada, ben, cy), homes, strict=False):
            finish_deal(player, match, home)

    match_of(3, 1, 1), match_of(1, 2), match_of()
    match_of(0, 5, club_id=None), match_of(0, 5, club_id=new_club(ada, ben)["id"])
    # Place, name, points, cards home, matches, and matches won.
    assert season_of(ben, club) == [
        (1, "Ada", 4, 3, 1, 1),
        (2, "Ben", 1, 1, 1, 0),
        (2, "Cy", 1, 1, 1, 0),
    ]
    clock.now = datetime(2027, 3, 31, 23, tzinfo=UTC)
    match_of(1, 4)
    leave(cy, club)  # which closes it, in March
    join(cy, club)
    match_of(2, 2)  # this one closes as April begins
    clock.advance(hours=1)
    assert season_of(ben, club) == [(1, "Ada", 1, 2, 1, 1), (1, "Ben", 1, 2, 1, 1)]
    leave(cy, club)
    assert season_of(ben, club, month="2027-03") == [
        (1, "Ben", 5, 7, 3, 2),
        (2, "Ada", 4, 5, 3, 1),
        (3, "Cy", 1, 1, 1, 0),
    ]
    april = ben.client.get(f"/clubs/{club['id']}/season")
    (earlier,) = (link for link in Page(april).links if "month=" in link)
    march = text_of(ben.client.get(earlier))
    assert "March 2027 Next month Points from 3 matches." in march
    assert "1 Ben (you) 5 7 home 2 of 3" in march


@pytest.mark.only_on("sqlite")
def test_there_is_a_season_for_each_month_of_the_clubs_life(ada, club):
    path = f"/clubs/{club['id']}/season"
    for month in ("2027-02", "2027-04", "9999-12"):
        assert "no season" in refused(ada.get(path, month=month), 404)
    for month in ("", "March", "2027-13", "0000-01", "2027-03-01"):
        assert "such as 2027-03" in refused(ada.get(path, month=month), 422)


@pytest.mark.only_on("sqlite")
def test_no_query_of_a_clubs_pages_walks_the_whole_site(ada, ben, club, site):
    match = new_match(ada, deals=1, club=club["id"])
    for player in (ada, ben):
        finish_deal(player, match), play_daily(player, 0), lose_ranked(player, 1)
    new_match(ada, club=club["id"])
    asked = []

    def note(_connection, _cursor, statement, parameters, *_):
        asked.append((statement, parameters))

    event.listen(site.database.engine, "before_cursor_execute", note)
    for path in ("/clubs", "/clubs/ID", "/daily?club=ID", "/leaderboard?club=ID"):
        assert ada.client.get(path.replace("ID", club["id"])).status_code == 200
    event.remove(site.database.engine, "before_cursor_execute", note)
    with site.read() as connection:
        steps = {
            row.detail
            for statement, parameters in asked
            if statement.startswith("SELECT")
            for row in connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
        }
    assert any("one_daily_attempt" in step for step in steps)
    walks = re.compile("^SCAN (TABLE )?[a-z]|days_board|standings_in_order")
    assert list(filter(walks.search, steps)) == []
