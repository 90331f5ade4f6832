"""A game that is sealed leaks neither its number nor an unseen card, through any route."""

import re

import pytest
from fastapi.routing import iter_route_contexts
from jinja2.utils import htmlsafe_json_dumps

from app.engine.deals import numbered_deal
from app.engine.variants import VARIANTS
from app.services import dealing
from app.store import dailies
from app.store.values import Daily
from app.words.scripts import table_words

NUMBER = 73_519_284_650_192_837_465
INDIAN = VARIANTS["indian"]
DEAL = numbered_deal(INDIAN, NUMBER)
# These tell of other deals, or end the sign-in that the rest need.
ELSEWHERE = (
    "/play/",
    "/rules",
    "/puzzles",
    "/import",
    "/static",
    "/sign-out",
    "/account/delete",
    "/api/v1/logouts",
    "/openapi",
)


def every_answer(app, client, game):
    """The answer of every route, asked in every way that it might give way."""
    names = {
        "variant": "indian",
        "day": "2027-03-10",
        "name": "Ada",
        "number": "617",
        "mode": "lesson",
        "key": "nowhere",
        "deal": "1",
    }
    fields = {
        "variant": "indian",
        "mode": game["mode"],
        "move": "1",
        "version": "1",
        "shared": "true",
    }
    for route in iter_route_contexts(app.routes):
        if route.path.startswith(ELSEWHERE):
            continue
        if route.path.endswith("/try-again") and game["status"] != "playing":
            continue  # it deals a shuffle of its own, as test_playing_on.py checks
        path = re.sub(r"\{(\w+)[^}]*\}", lambda name: names.get(name[1], game["id"]), route.path)
        for headers in ({}, {"HX-Request": "true"}):
            if "GET" in route.methods:
                yield client.get(path, params={**fields, "search": "true"}, headers=headers)
                if path.endswith("/review"):
                    yield client.get(path, params={"move": 99}, headers=headers)
                    yield client.get(path, headers=headers)
            else:
                yield client.post(path, data=fields, headers=headers)
                yield client.post(path, json={"version": 1}, headers=headers)
                yield client.post(path, data={"version": "1", "ask": "verdict"}, headers=headers)


def leaks(response):
    # Every table carries the same list of what the 52 cards are called.
    names = str(htmlsafe_json_dumps(table_words(), sort_keys=True))
    text = f"{response.headers} {response.text}".replace(names, "")
    if 'action="/play/' in text:  # a fresh practice table, with cards of its own
        return str(NUMBER) in text
    seen = {str(card) for column in DEAL.columns for card in column[1:]} | {str(DEAL.stock[0])}
    shown = set(re.findall(r'["\s<]([A2-9TJQK][CSHD])["\s>]', text))
    return str(NUMBER) in text or bool(shown - seen)


@pytest.mark.parametrize("mode", ["ranked", "daily"])
def test_no_route_leaks_until_the_game_opens(
    running_server, site, clock, account, client, monkeypatch, mode
):
    monkeypatch.setattr(dealing, "secret_number", lambda: NUMBER)
    if mode == "daily":
        with site.write() as connection:
            dailies.add(connection, Daily("indian", clock().date(), NUMBER, "d"))
    game = account.play(account.deal("indian", mode=mode), "d")
    if mode == "daily":  # unlike a ranked game, it stays secret once it has ended
        game = account.play(game, "resign")
    app, _ = running_server

    for who in (account.client, client):
        answers = list(every_answer(app, who, game))
        assert len(answers) > 100
        assert [
            str(answer.url) for answer in answers if leaks(answer) or answer.status_code == 500
        ] == []

    if mode == "ranked":
        account.play(game, "resign")
    clock.advance(days=1)
    assert leaks(account.get(f"/games/{game['id']}/record"))
    assert leaks(client.get(f"/replays/{game['id']}?move=1"))


@pytest.mark.only_on("sqlite")
def test_a_challenge_leaks_nothing_until_the_friend_has_finished(
    running_server, account, guest, new_guest, client
):
    played = account.play(account.deal("indian", deal=str(NUMBER)), *"ddddd", "resign")
    link = account.post(f"/games/{played['id']}/challenge").json()["link"]
    at_link = {"id": link, "mode": "practice", "status": "playing"}
    app, _ = running_server

    answers = list(every_answer(app, client, at_link))  # a stranger, who takes it up on the way
    own = guest.play(guest.post(f"/challenges/{link}").json(), "d")
    answers += [guest.get(path) for path in ("/me/export", "/me/games", f"/games/{own['id']}")]
    answers += [guest.get(f"/games/{own['id']}/record"), guest.get(f"/challenges/{link}")]
    answers.append(guest.post(f"/games/{own['id']}/verdict", version=1))
    answers += every_answer(app, guest.client, own)
    other = new_guest()
    other.play(other.post(f"/challenges/{link}").json(), "d")
    answers += every_answer(app, other.client, at_link)
    assert [
        str(answer.url)
        for answer in answers
        if leaks(answer) or played["id"] in answer.text or answer.status_code == 500
    ] == []

    guest.play(guest.game(own), "resign")
    assert leaks(guest.client.get(f"/replays/{link}?move=5"))
    assert client.get(f"/replays/{link}?move=5").status_code == 404
