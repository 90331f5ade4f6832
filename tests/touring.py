"""A player with something to show on every page, and a walk through them all."""

import re

from app.services import hindsight
from app.services.callers import Caller
from tests.clubbing import call, new_club
from tests.forms import Page
from tests.matching import finish_deal, new_match
from tests.reviews import with_a_moment

FOR_STRANGERS = [
    "/",
    "/sign-in",
    "/register",
    "/recover",
    "/account",
    "/clubs",
    "/clubs/join/wrong",
]


def set_the_scene(site, clock, win, ada, ben):
    """Ada's pages that no link leads to, and a stranger's. It needs `rigged` and `solver`."""
    ada.play(ada.deal(mode="daily"), "d")
    closed, club = new_match(ada), new_club(ada, ben, name="A")["id"]
    call(ada, "PUT", f"/clubs/{club}/weekly", variant="lucas", deals=1)
    in_club, invitation = new_match(ada, club=club), new_club(ben, name="B")["invitation"]
    for player in (ada, ben):
        finish_deal(player, closed, 1)
        finish_deal(player, in_club, 1)
    clock.advance(days=2)
    lost = ada.play(ada.deal(mode="ranked"), "d", "resign")
    while hindsight.look_back(site, Caller(ada.token), lost["id"], search=True).searches_left:
        pass
    reviewed = with_a_moment(site, ada)["id"]
    challenge = ada.post(f"/games/{lost['id']}/challenge").json()["link"]
    games = [
        finish_deal(ada, new_match(ada), 1),
        win(ada, ada.deal(mode="ranked")),
        lost,
        ada.play(ada.deal("indian", deal="3", rules="waste=any redeals=2"), "d", "d"),
    ]
    own = [
        *("/", "/nowhere", "/matches", "/matches/new", "/daily?day=2027-03-10", "/puzzles/next"),
        f"/games/{reviewed}/review?move=3",
        f"/clubs/join/{invitation}",
        *(f"/clubs/{club}/{tool}?member=Ben" for tool in ("remove", "hand-over")),
        *(f"/games/{game['id']}" for game in games),
    ]
    joining = f"/clubs/join/{invitation}"
    return own, [*FOR_STRANGERS, f"/challenges/{challenge}", joining, f"{joining}/sign-in"]


def walk(client, paths, kind_of=lambda path: path):
    """Those pages, and one of each kind that they lead to, by the address that was asked for."""
    waiting, seen, answers = list(paths), set(map(kind_of, paths)), {}
    while waiting:
        path = waiting.pop()
        answers[path] = client.get(path, follow_redirects=True)
        for link in (re.sub(r"\?.*", "", link) for link in Page(answers[path]).links):
            if kind_of(link) not in seen and not link.endswith(("record", ".json", ".csv")):
                seen.add(kind_of(link))
                waiting.append(link)
    return answers
