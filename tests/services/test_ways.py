"""A way to play is one file, and the rest of the site asks only its terms."""

import re
import runpy
from pathlib import Path

import pytest

from app.domain.terms import Terms
from app.services.ways import WAYS, every_way
from app.services.ways.way import Way
from tests.store.contents import run_sql
from tests.support import refused, text_of

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def only_for_this_test():
    built_in = dict(every_way())
    yield
    WAYS.clear()
    WAYS.update(built_in)


@pytest.fixture
def blitz(tmp_path):
    """The manual's example, from a file outside the project."""
    manual = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    (tmp_path / "blitz.py").write_text(re.search(r"```python\n(.*?)```", manual, re.S)[1], "utf-8")
    runpy.run_path(str(tmp_path / "blitz.py"))


def test_the_manuals_new_way_is_played_from_deal_to_review(blitz, guest, clock):
    page = guest.client.post("/games", data={"mode": "blitz"}, follow_redirects=True)
    assert "Blitz" in text_of(page)
    game = guest.play(guest.get(page.url.path).json(), "d")
    assert (game["mode"], game["deal"]) == ("blitz", None)
    assert "stay where it is now" in refused(guest.try_move(game, "undo"), 428)
    refused(guest.get(f"/games/{game['id']}/record"), 403)
    refused(guest.post("/games", variant="lucas", mode="blitz", deal="1"), 422)

    clock.advance(minutes=5)
    assert "time is up" in refused(guest.try_move(game, "d"), 422)
    assert guest.game(game)["deal"] in guest.get(f"/games/{game['id']}/record").text
    assert "Another blitz" in text_of(guest.client.get(page.url.path))
    for path in ("/history", f"{page.url.path}/result", f"{page.url.path}/review"):
        assert "Blitz" in text_of(guest.client.get(path))
    stats = guest.get("/me/stats").json()
    assert (stats["played"], stats["apart"]) == (0, {})


def assert_sealed(player, game):
    path = f"/games/{game['id']}"
    assert player.game(game)["deal"] is None
    refused(player.post(f"{path}/verdict", version=game["version"], confirm=True), 403)
    player.play(game, "resign")
    refused(player.get(f"{path}/record"), 403)
    assert player.get("/me/export").json()["games"][0]["record"] is None
    for page in (f"{path}/review", f"/replays/{game['id']}"):
        assert player.client.get(page).status_code == 403
    for action in ("again", "share"):
        assert player.client.post(f"{path}/{action}").status_code == 403


def test_a_way_that_says_nothing_is_for_accounts_and_sealed(account, guest):
    class Quiet(Way):
        terms = Terms("quiet", "Quiet")

    refused(guest.post("/games", variant="lucas", mode="quiet"), 403)
    assert_sealed(account, account.deal(mode="quiet"))


def test_a_mode_that_this_server_has_never_met_is_sealed(guest, database_url):
    game = guest.deal()
    run_sql(database_url, "UPDATE games SET mode = 'newer'")
    assert_sealed(guest, game)


def test_nothing_else_asks_for_a_mode_or_whether_there_is_a_day():
    asking = re.compile(
        r"\.mode (==|!=|is|in) |\.get\(\w+\.mode, |\b(if|not|or) (stored|game|summary)\.day\b"
    )
    # The store's indexes and the daily's own page belong to one way each.
    own = {ROOT / "app/store/schema.py", ROOT / "app/services/daily.py"}
    sources = {*ROOT.glob("app/**/*.py"), *ROOT.glob("templates/**/*.html")} - own
    assert [
        f"{path.name}: {line.strip()}"
        for path in sources
        for line in path.read_text("utf-8").splitlines()
        if asking.search(line)
    ] == []
