"""A friend's deal, from a link that shows none of its cards. test_secrets.py looks for leaks."""

import re

import pytest

from app.engine.deals import numbered_deal
from app.engine.variants import FORTY_THIEVES
from app.engine.writer import layout_text
from app.services import replays, upkeep
from tests.forms import Page
from tests.support import WINS, refused, text_of, winning_game

ONE_HOME = ("2-1", "2-f", "resign")


@pytest.fixture
def played(account):
    return account.play(account.deal(deal="2"), *ONE_HOME)


def link_to(player, game):
    return player.post(f"/games/{game['id']}/challenge").json()["link"]


def test_a_stranger_takes_it_up_and_the_end_screen_compares_the_two(account, played, new_player):
    account.client.post(f"/games/{played['id']}/challenge")
    result = account.client.get(f"/games/{played['id']}/result").text
    path = re.search(r"/challenges/\w{12}", result)[0]
    friend = new_player()
    page = friend.client.get(path)
    assert "Ada challenges you Game Forty Thieves To beat 1 card home" in text_of(page)
    assert not friend.client.cookies

    accepted = Page(page).form("Try this deal").send(friend.client)
    assert accepted.status_code == 303, text_of(accepted)
    table = accepted.headers["location"]
    friend.token = friend.client.cookies["session"]
    game = friend.get(table).json()
    assert (game["mode"], game["deal"]) == ("challenge", None)
    assert game["columns"] == account.deal(deal="2")["columns"]
    assert friend.post(path).status_code == 200  # one try each
    replay = path.replace("challenges", "replays")
    assert friend.client.get(replay).status_code == 404

    assert friend.play(game, "d", "resign")["deal"] == "2"
    ending = text_of(friend.client.get(table))
    assert "Ada did better on this deal. Ada 1 card home" in ending
    assert friend.client.get(replay).status_code == 200
    assert played["id"] not in friend.client.get(replay).text
    assert new_player().as_guest().client.get(replay).status_code == 404
    stats = friend.get("/me/stats").json()
    assert (stats["played"], list(stats["apart"])) == (0, ["challenge"])


def test_a_replays_link_compares_too(account, played, guest, win):
    account.client.post(f"/games/{played['id']}/share")
    table = guest.client.post(f"/games/{played['id']}/again").headers["location"]
    win(guest, guest.get(table).json())
    assert "You beat Ada . Ada 1 card home" in text_of(guest.client.get(table))
    account.client.post(f"/games/{played['id']}/share", data={"shared": "false"})
    assert "Ada" not in guest.client.get(table).text


def test_a_withdrawn_link_never_works_again(account, played, guest):
    link = link_to(account, played)
    assert link_to(account, played) == link
    assert account.get("/me/export").json()["games"][0]["challenge"] == link
    tried = guest.post(f"/challenges/{link}").json()
    path = f"/api/v1/games/{played['id']}/challenge"
    account.client.delete(path, headers={"Authorization": f"Bearer {account.token}"})
    assert link_to(account, played) != link
    assert "withdrawn" in refused(guest.get(f"/challenges/{link}"), 404)
    guest.play(tried, "resign")
    assert guest.get(f"/games/{tried['id']}/comparison").json()["rival"] is None


@pytest.mark.only_on("sqlite")
def test_only_ones_own_ended_and_open_whole_game_can_be_one(account, played, guest, rigged):
    def make(game, who=account):
        return who.post(f"/games/{game['id']}/challenge")

    refused(make(played, guest), 404)
    refused(make(account.deal()), 422)
    refused(make(account.deal("lucas", layout=(WINS / "lucas.txt").read_text())), 422)
    refused(make(account.play(account.deal(mode="daily"), "resign")), 403)
    assert "link" in refused(guest.post("/games", variant="lucas", mode="challenge"), 422)
    # Its deal has since become today's daily.
    refused(guest.post(f"/challenges/{link_to(account, played)}"), 403)


@pytest.mark.only_on("sqlite")
def test_an_open_try_keeps_the_deal_from_nobody_else(account, played, guest):
    guest.post(f"/challenges/{link_to(account, played)}")
    assert account.deal(layout=layout_text(numbered_deal(FORTY_THIEVES, 2)))["mode"] == "practice"


def test_pruning_spares_a_guest_whose_challenge_is_out(site, clock, guest, new_guest):
    link = link_to(guest, guest.play(guest.deal(), "d", "resign"))
    new_guest().deal()
    clock.advance(days=1000)
    assert upkeep.prune_guests(site, 30) == 1
    assert guest.get(f"/challenges/{link}").json()["to_beat"]["moves"] == 1


def test_the_challenger_sees_the_latest_tries(account, played, new_account, guest, monkeypatch):
    def result():
        return text_of(account.client.get(f"/games/{played['id']}/result"))

    path, bob = f"/challenges/{link_to(account, played)}", new_account("Bob")
    assert "Nobody has tried it yet" in result()
    bobs = bob.play(bob.post(path).json(), *ONE_HOME)
    guest.post(path)
    assert "Latest tries A guest Not finished Bob 1 card home" in result()
    assert bobs["id"] not in account.client.get(f"/games/{played['id']}/result").text
    monkeypatch.setattr(replays, "_MOST_TRIES", 1)
    assert "Bob" not in result()


@pytest.mark.only_on("sqlite")
def test_a_win_that_is_better_for_having_no_help_says_so(account, guest, win):
    theirs = win(account, account.play(account.deal(deal=winning_game()[0]), "d", "undo"))
    own = win(guest, guest.post(f"/challenges/{link_to(account, theirs)}").json())
    ending = text_of(guest.client.get(f"/games/{own['id']}"))
    assert "You beat Ada . A win without help beats a win with help." in ending
