"""Every page but the table: accessible, free of console errors, and no wider than a phone."""

import pytest

from app.services import hindsight
from app.services.callers import Caller
from tests.matching import finish_deal, new_match
from tests.reviews import with_a_moment
from tests.support import PASSWORD, winning_game

FOR_ANYONE = ["/new", "/daily", "/leaderboard?variant=maria", "/stats", "/history", "/account"]
FOR_ANYONE += ["/register", "/sign-in", "/recover", "/import", "/nowhere"]
FOR_ANYONE += ["/rules", "/rules/sixty-thieves", "/strategy", "/learn", "/learn/going-home"]
FOR_ANYONE += ["/puzzles", "/puzzles/next"]


@pytest.fixture
def played(site, clock, new_account, rigged, win, solver):
    """A player with something to show on every page, and those pages."""
    player = new_account("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWW")
    win(player, player.deal(mode="daily"))
    finish_deal(player, match := new_match(player, deals=1), home=5)
    clock.advance(days=2)
    player.deal(mode="daily")
    win(player, player.deal(mode="ranked"))
    lost = player.play(player.deal(mode="ranked"), *winning_game()[1][:-30], "resign")["id"]
    player.deal(mode="ranked")
    while hindsight.look_back(site, Caller(player.token), lost, search=True).searches_left:
        pass
    reviewed = with_a_moment(site, player)["id"]
    challenge = player.post(f"/games/{lost}/challenge").json()["link"]
    return player, [
        f"/challenges/{challenge}",
        *("/daily", "/daily?day=2027-03-10", "/daily/forty-thieves/2027-03-10/solution?move=9"),
        *(
            "/leaderboard",
            f"/players/{'W' * 30}",
            "/stats",
            "/history",
            "/account",
            "/account/delete",
        ),
        *(f"/games/{lost}/result", f"/games/{lost}/hindsight", f"/replays/{lost}?move=50"),
        f"/games/{reviewed}/review?move=3",
        *(f"/matches/{match['id']}/deals/1{page}" for page in ("", "/compare")),
    ]


@pytest.mark.parametrize(("size", "scheme"), [((1280, 800), "light"), ((320, 640), "dark")])
def test_every_page(new_page, played, axe, expected_errors, size, scheme):
    expected_errors.append("status of 404")
    player, own_pages = played
    faults = {}

    def look(page):
        too_wide = page.evaluate("document.documentElement.scrollWidth > innerWidth")
        if found := axe(page) + ["too wide"] * too_wide:
            faults[page.url] = found

    for who, paths in ((player, own_pages), (None, FOR_ANYONE)):
        page = new_page(player=who, size=size, color_scheme=scheme, pictures=scheme == "light")
        for path in paths:
            page.goto(path)
            look(page)
    page.goto("/register")
    for name in ("???", "Grace"):
        page.get_by_label("Name").fill(name)
        page.get_by_label("Password").fill(PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        look(page)
    assert faults == {}
