"""What changed with database 0002 leaves the links, names and open games of 0001 as they were."""

import json
import re
from datetime import datetime

import pytest

from app.engine.writer import layout_text
from tests.reviews import finished_review
from tests.store.contents import replayed_games, run_sql
from tests.store.make_site import SITES
from tests.store.released import load, sqlite_file
from tests.support import PASSWORD, Api, refused

SITE = "0001-3157eb0"
SHARED, WITHDRAWN, RANKED_WIN = "FsLMHtsMGeJ4", "7rBPu39VbpQf", "m2WjbN8KoHsr"
OPEN_RANKED = "o7qYbzuvpVN4"
LOOK_ALIKE = "\u0410\u0501\u0430"


@pytest.fixture
def visitor(database_url, clock, tmp_path, request):
    load(sqlite_file(SITE, tmp_path), database_url)
    clock.now = datetime.fromisoformat(json.loads((SITES / f"{SITE}.json").read_text())["now"])
    new_client = request.getfixturevalue("new_client")
    return lambda: Api(new_client())


def test_links_work_until_they_are_withdrawn(visitor):
    ada, stranger = visitor().sign_in("Ada"), visitor().client

    def opens(link):
        return stranger.get(link).status_code == 200

    def share(game, shared="true"):
        page = ada.client.post(f"/games/{game}/share", data={"shared": shared})
        return re.findall(r'id="link"[^>]*>([^<]+)', ada.client.get(page.headers["location"]).text)

    assert opens(f"/replays/{RANKED_WIN}")
    assert opens(f"/replays/{SHARED}")
    assert opens(f"/replays/{SHARED}/record")
    share(SHARED, "false")
    for game in (SHARED, WITHDRAWN):
        assert opens(*share(game))
        assert not opens(f"/replays/{game}")


def test_names_that_read_alike_both_stay_and_a_third_is_refused(visitor):
    for name in ("Ada", LOOK_ALIKE):
        assert visitor().sign_in(name).get("/me/export").json()["name"] == name
    third = visitor().post("/accounts", name="\u0410da", password=PASSWORD)
    assert third.json()["code"] == "name-taken"


def test_an_open_ranked_game_cannot_be_typed_in(visitor, database_url):
    guest = visitor().as_guest()
    deal = replayed_games(database_url)[OPEN_RANKED][0].game.deal
    refused(guest.post("/games", variant="josephine", layout=layout_text(deal)), 403)


def test_a_reviewed_game_is_reviewed_afresh(solver, visitor):
    ada = visitor().sign_in("Ada")
    assert "data-working" in ada.client.get(f"/games/{SHARED}/hindsight").text


def test_its_games_get_the_coachs_review_and_those_that_had_help_are_marked(
    solver, visitor, database_url
):
    assert finished_review(visitor().sign_in("Ada"), {"id": SHARED})["chances"]
    marks = run_sql(database_url, "SELECT DISTINCT assisted, help_unlogged FROM games")
    assert sorted(marks) == [(False, False), (True, True)]
