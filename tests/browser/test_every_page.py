"""Every page but the table: accessible, free of console errors, easy to see and easy to hit."""

from pprint import pformat
from urllib.parse import urlsplit

import pytest
from fastapi.routing import iter_route_contexts

from app.services import hindsight
from app.services.callers import Caller
from tests.browser import sight
from tests.clubbing import new_club
from tests.matching import finish_deal, new_match
from tests.reviews import with_a_moment
from tests.support import PASSWORD, winning_game

FOR_ANYONE = ["/new", "/daily", "/leaderboard?variant=maria", "/stats", "/history", "/account"]
FOR_ANYONE += ["/register", "/sign-in", "/recover", "/import", "/nowhere"]
FOR_ANYONE += ["/rules", "/rules/sixty-thieves", "/strategy", "/learn", "/learn/going-home"]
FOR_ANYONE += ["/puzzles", "/puzzles/next"]
THE_TABLE = ["/", "/games/ID", "/play/lucas/1"]  # which has tests of its own
# Between them, these have words in every colour and on every ground.
COLOURFUL = "/daily", "/history", "/review", "/hindsight", "/register", "/delete", "/going-home"
LINKS = """() => [...document.querySelectorAll("a[href^='/']:not([download])")]
  .map((link) => link.getAttribute("href"))
  .filter((path) => !path.startsWith("/api/"))"""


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
    new_club(player, new_account("Ben"))
    return player, [
        f"/matches/{match['id']}",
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


def is_page(page, path):
    return "content-disposition" not in page.request.get(path).headers


def on_a_tablet(page):
    found = sight.faults_at(page, sight.TABLETS[0], text=14)
    sight.switch(page, "large-print")
    return found + sight.faults_at(page, *sight.TABLETS, text=16, control=44)


def on_a_phone(page):
    found = sight.faults_at(page, (320, 640))
    sight.switch(page, "large-print")
    found += sight.faults_at(page, (320, 640), (512, 384))  # which is a tablet at 200% zoom
    sight.lengthen(page)
    return found + sight.faults_at(page, (360, 640))


@pytest.mark.parametrize(
    ("size", "scheme", "measure"),
    [((1280, 800), "light", on_a_tablet), ((320, 640), "dark", on_a_phone)],
)
def test_every_page(new_page, running_server, played, axe, expected_errors, size, scheme, measure):
    expected_errors.append("status of 404")
    player, own_pages = played
    routes = [r for r in iter_route_contexts(running_server[0].routes) if "GET" in r.methods]
    faults = {}

    def route_of(path):
        return next((r.path for r in routes if r.path_regex.fullmatch(urlsplit(path).path)), path)

    def look(page):
        found = axe(page)
        if urlsplit(page.url).path.endswith(COLOURFUL):
            sight.switch(page, "high-contrast")
            found += axe(page, ["color-contrast-enhanced"])
        if found := found + measure(page):
            faults[page.url] = found
        page.set_viewport_size({"width": size[0], "height": size[1]})

    # A link to any other kind of page is followed, so that a new page cannot be left out.
    seen = set(map(route_of, own_pages + FOR_ANYONE + THE_TABLE))
    for who, paths in ((player, own_pages), (None, list(FOR_ANYONE))):
        page = new_page(player=who, size=size, color_scheme=scheme, pictures=scheme == "light")
        for path in paths:
            page.goto(path)
            fresh = {route_of(link): link for link in page.evaluate(LINKS)}
            paths.extend(
                link for route, link in fresh.items() if route not in seen and is_page(page, link)
            )
            seen |= set(fresh)
            look(page)
    assert {"/preferences", "/clubs/{club_id}/season", "/matches/new"} <= seen
    page.goto("/register")
    for name in ("???", "Grace"):
        page.locator("[name=name]").fill(name)
        page.locator("[name=password]").fill(PASSWORD)
        with page.expect_navigation():
            page.keyboard.press("Enter")
        look(page)
    assert faults == {}, pformat(faults, width=200)
