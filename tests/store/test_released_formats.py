"""A populated database of each released format opens whole, however many migrations follow it."""

import json
from contextlib import closing
from datetime import datetime

import pytest

from app.domain.kinds import Kind
from app.store.database import Database
from app.store.migrate import migrate
from tests.store.commands import run
from tests.store.contents import every_row, replayed_games
from tests.store.make_site import SITES
from tests.store.released import load, sqlite_file
from tests.support import Api

# The first format whose site has a game of each kind that came later.
KINDS_SINCE = {
    Kind.POSITION: "0003",
    Kind.CHALLENGE: "0004",
    Kind.EXERCISE: "0004",
    Kind.MATCH: "0005",
}


@pytest.fixture(params=sorted(path.stem for path in SITES.glob("*.sql")))
def site_name(request):
    return request.param


@pytest.fixture
def old_file(site_name, tmp_path):
    return sqlite_file(site_name, tmp_path)


@pytest.fixture
def open_whole(site_name, clock, request):
    """Starts the site, and checks that it tells every player what it told them then."""

    def check(url):
        expected = json.loads((SITES / f"{site_name}.json").read_text())
        clock.now = datetime.fromisoformat(expected["now"])
        new_client = request.getfixturevalue("new_client")
        games = [stored for stored, _ in replayed_games(url).values()]
        newer = {kind for kind, since in KINDS_SINCE.items() if site_name < since}
        assert {game.kind for game in games} >= set(Kind) - newer - {Kind.UNCOUNTED}
        for token, answers in expected["answers"].items():
            client = new_client(cookies={"session": token})
            for path, answer in answers.items():
                assert_holds(client.get(f"/api/v1{path}").json(), answer)
            for path in ("/", "/stats", "/history", "/daily", "/leaderboard"):
                assert client.get(path).status_code == 200

        ada = Api(new_client()).sign_in("Ada")
        for game in ada.get("/me/games").json()["games"]:
            if game["status"] == "playing" and game["moves"]:
                ada.play(ada.game(game), "undo", "redo", confirm=True)
        assert len(replayed_games(url)) == len(games)

    return check


def assert_holds(now, then):
    """An answer may gain fields."""
    if isinstance(then, dict):
        for key in then:
            assert_holds(now[key], then[key])
    elif isinstance(then, list):
        for pair in zip(now, then, strict=True):
            assert_holds(*pair)
    else:
        assert now == pytest.approx(then)


def test_it_opens_whole(old_file, database_url, open_whole):
    load(old_file, database_url)
    open_whole(database_url)


@pytest.mark.only_on("postgresql")
def test_it_is_copied_whole_into_postgresql(old_file, database_url, open_whole, request):
    original = old_file.read_bytes()
    assert run("copy-sqlite", old_file, database_url=database_url).exit_code == 0
    assert old_file.read_bytes() == original
    with closing(Database(f"sqlite:///{old_file}")) as source:
        migrate(source)
    assert every_row(database_url) == every_row(f"sqlite:///{old_file}")

    open_whole(database_url)
    # The numbering carries on from the rows that were copied.
    newcomer = request.getfixturevalue("new_guest")()
    assert newcomer.play(newcomer.deal(), "d")["version"] == 1
