"""Every form of the site, found by following its links, does its work once if it is sent twice."""

import re
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from fastapi.routing import iter_route_contexts

from app.store import matches
from tests.clubbing import call, new_club
from tests.forms import Page
from tests.matching import finish_deal, new_match
from tests.reviews import finished_review, with_a_moment
from tests.store.contents import rows_in
from tests.support import PASSWORD, Api

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.usefixtures("solver", "rigged")]

# What a person types. A new form that needs something else will fail the test until it is here.
TYPED = {
    "name": "Ada",
    "password": PASSWORD,
    "new_password": "battery staple",
    "text": "Game: lucas\nDeal: 1\nMoves: d",
}
# These ask a question, or say why not. Sent twice, they say it twice.
ANSWERS_BACK = (403, 428)


def shape_of(text):
    """The same for addresses that differ only in a game, a deal or a day."""
    text = re.sub(
        r"/(games|replays|challenges|matches|clubs)/\w{12}", r"/\1/ID", text.partition("?")[0]
    )
    text = re.sub(r"/learn/[\w-]+", "/learn/KEY", text)
    text = re.sub(r"/puzzles/(again/)?[\w-]{8,}", r"/puzzles/\1KEY", text)
    return re.sub(r"/(play|rules|daily)/[\w-]+(/[\d-]+)?", r"/\1/GAME", text)


def kind_of(form):
    fields = dict.fromkeys(form.fields, "") | {"mode": form.fields.get("mode")}
    fields["has an open game"] = (form.fields.get("variant"), fields["mode"]) == ("maria", "ranked")
    for name in ("ask", "action", "shared"):
        fields[name] = form.fields.get(name)
    if (move := form.fields.get("move", "")).isalpha():
        fields["move"] = move
    return shape_of(form.action), *sorted(fields.items())


def forms_of(client, starts):
    """One of each kind of form that can be reached by links."""
    found, waiting = {}, list(starts)
    seen = set()
    while waiting:
        response = client.get(waiting.pop())
        if response.headers.get("content-type", "").startswith("text/html"):
            page = Page(response)
            found |= {kind_of(form): form for form in page.forms if form.label != "Redo"}
            fresh = {shape_of(link): link for link in page.links if shape_of(link) not in seen}
            seen |= set(fresh)
            waiting += fresh.values()
    return found


@pytest.fixture
def people(site, new_client, new_guest, clock, win):
    """A visitor, a guest and an account, with the pages that their games have led to."""
    site.background.close()  # or a review would be writing while the effects are compared
    ada = Api(new_client())
    code = ada.post("/accounts", name="Ada", password=PASSWORD).json()["recovery_code"]
    ada.sign_in("Ada").deal(mode="daily")
    finish_deal(ada, closed := new_match(ada))
    with site.write() as connection:  # the coach, too, plays in the background
        matches.keep_par(connection, closed["id"], 1, 0, "d")
    clock.advance(days=2)
    shared = ada.play(ada.deal(deal="7"), "d", "resign")
    ada.client.post(f"/games/{shared['id']}/share")
    reviewed = ada.play(ada.deal("lucas", deal="1"), "resign")
    while "<progress" in ada.client.get(f"/games/{reviewed['id']}/hindsight?search=true").text:
        pass
    ranked = ada.play(ada.deal("maria", mode="ranked"), "d")
    finished_review(ada, with_a_moment(site, ada))
    guest = new_guest()
    challenge = "/challenges/" + ada.post(f"/games/{shared['id']}/challenge").json()["link"]
    ada.play(ada.deal(), "d"), guest.play(guest.deal(), "d")
    ended = [
        f"/games/{game['id']}{page}" for game in (shared, reviewed) for page in ("", "/result")
    ]
    ended += [f"/games/{reviewed['id']}/{page}" for page in ("hindsight", "coach")]
    pages = [*ended, f"/games/{shared['id']}/review", f"/games/{ranked['id']}"]
    pages += ["/new?variant=maria"]
    pages += [f"/matches/{match['id']}" for match in (closed, new_match(ada))]
    ben = Api(new_client()).register("Ben")
    club, invitation = new_club(ada, ben)["id"], f"/clubs/join/{new_club(ben)['invitation']}"
    call(ada, "PUT", f"/clubs/{club}/weekly", variant="lucas", deals=1)
    pages += [invitation, *(f"/clubs/{club}/{tool}?member=Ben" for tool in ("remove", "hand-over"))]
    return code, {
        "visitor": (new_client(), ["/", challenge, "/recover", invitation]),
        "guest": (guest.client, ["/"]),
        "account": (ada.client, ["/", "/daily?day=2027-03-10", "/puzzles", "/matches/new", *pages]),
    }


def test_every_form_sent_twice_has_one_effect(people, running_server, site):
    code, visitors = people
    app, _ = running_server
    reached, done = set(), []

    def effect():
        return {name: rows for name, rows in rows_in(site.database).items() if name != "receipts"}

    with closing(sqlite3.connect(site.database.file)) as live, ThreadPoolExecutor(2) as clicks:
        live.backup(before := sqlite3.connect(":memory:"))
        for who, (client, starts) in visitors.items():
            cookies = list(client.cookies.jar)
            waiting = list(forms_of(client, starts).values())
            while waiting:
                form = waiting.pop()
                before.backup(live)
                client.cookies.clear()
                for cookie in cookies:
                    client.cookies.jar.set_cookie(cookie)
                old = dict(client.cookies)
                typed = TYPED | {"code": code}
                typed = {name: text for name, text in typed.items() if form.fields.get(name) == ""}
                if form.action.endswith("/register"):
                    typed["name"] = "Grace"

                sent = [clicks.submit(form.send, client, old, **typed) for _ in range(2)]
                first, second = (click.result() for click in sent)
                about = f"{who}: {form.label} on {form.page}"
                assert first.status_code == second.status_code, about
                if first.status_code in ANSWERS_BACK:
                    waiting += [new for new in Page(first).forms if "resign" in new.fields]
                    continue
                if first.status_code == 422 and "version" in form.fields:
                    continue  # a card with nowhere to go, or a dialog with nothing to ask
                assert first.status_code < 400, about
                once = effect()
                reloaded = form.send(client, **typed)
                assert effect() == once, about
                for again in (second, reloaded):
                    assert again.text == first.text, about
                    for header in ("location", "set-cookie"):
                        assert again.headers.get(header) == first.headers.get(header), about
                reached |= {
                    route.path
                    for route in iter_route_contexts(app.routes)
                    if route.path_regex.fullmatch(form.action.partition("?")[0])
                }
                done.append(form.label)
        before.close()

    posted_to = {
        route.path
        for route in iter_route_contexts(app.routes)
        if "POST" in route.methods and not route.path.startswith("/api/")
    }
    assert posted_to - reached == set()
    assert "Give up and deal" in done
