"""Ranked games, help in them, and the leaderboard."""

import pytest

from app import wilson
from app.services import paging
from app.settings import Settings
from tests.support import refused, text_of


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url, rate_limits=False, leaderboard_min_games=3)


def rows(player, which, **query):
    board = player.get("/leaderboard", **query).json()
    return [(row["name"], row["wins"], row["games"]) for row in board[which]]


def lose(player, games, variant="forty-thieves"):
    for _ in range(games):
        player.deal(variant, mode="ranked", confirm=True)


def test_the_wilson_lower_bound():
    assert f"{wilson.interval(6, 30)[0]:.2%}" == "9.50%"
    assert f"{wilson.interval(40, 200)[0]:.2%}" == "15.05%"
    assert wilson.interval(0, 7)[0] == 0


def test_ranked_needs_an_account(guest):
    assert "need an account" in refused(guest.post("/games", variant="lucas", mode="ranked"), 403)
    page = guest.client.post("/games", data={"variant": "lucas", "mode": "ranked"})
    assert (page.status_code, 'action="/register"' in page.text) == (403, True)


def test_a_ranked_game_counts_from_the_moment_it_is_dealt(account):
    game = account.deal(mode="ranked")
    assert game["deal"] is None
    assert rows(account, "provisional") == [("Ada", 0, 1)]
    assert rows(account, "provisional", variant="lucas") == []
    assert account.get("/me/stats").json()["played"] == 1


def test_dealing_another_resigns_the_open_one_after_confirmation(account):
    first = account.deal(mode="ranked")
    account.deal("lucas", mode="ranked")
    assert "give it up" in refused(account.post("/games", variant="40 thieves", mode="ranked"), 428)
    page = account.client.post("/games", data={"mode": "ranked"})
    assert (page.status_code, f"/games/{first['id']}" in page.text) == (428, True)
    assert account.game(first) == first
    account.deal(mode="ranked", confirm=True)
    ended = account.game(first)
    assert (ended["status"], ended["version"], ended["deal"].isdigit()) == ("resigned", 1, True)
    assert rows(account, "provisional") == [("Ada", 0, 2)]


@pytest.mark.parametrize("command", ["undo", "restart"])
def test_help_is_confirmed_once_and_a_win_after_it_is_not_ranked(account, rigged, win, command):
    game = account.play(account.deal(mode="ranked"), "2-1", "undo", "d")
    assert "not won" in refused(account.try_move(game, command), 428)
    assert account.game(game) == game
    game = account.play(game, command, confirm=True)
    assert (game["assisted"], game["deal"]) == (True, None)
    win(account, account.play(game, "d", "undo"))
    assert rows(account, "provisional") == [("Ada", 0, 1)]
    assert account.get("/me/stats").json()["won_assisted"] == 1


def test_the_board_is_ordered_by_the_lower_bound_not_the_rate(new_account, rigged, win):
    for name, wins, games in (("Lucky", 1, 3), ("Steady", 2, 7), ("New", 1, 1)):
        player = new_account(name)
        for _ in range(wins):
            win(player, player.deal(mode="ranked"))
        lose(player, games - wins)
    assert rows(player, "ranked") == [("Steady", 2, 7), ("Lucky", 1, 3)]
    assert rows(player, "provisional") == [("New", 1, 1)]
    best = player.get("/leaderboard").json()["ranked"][0]
    assert (best["win_rate"], best["score"]) == pytest.approx((2 / 7, wilson.interval(2, 7)[0]))
    assert "New (you) 1 1 100.0% 2" in text_of(player.client.get("/leaderboard"))


def test_games_leave_the_thirty_day_board_by_when_they_were_dealt(account, clock, rigged, win):
    old = account.deal(mode="ranked")
    clock.advance(days=20)
    win(account, old)
    lose(account, 2)
    assert rows(account, "ranked", period="30d") == [("Ada", 1, 3)]
    clock.advance(days=10)
    assert rows(account, "provisional", period="30d") == [("Ada", 0, 2)]
    clock.advance(days=20)
    assert rows(account, "provisional", period="30d") == []
    assert rows(account, "ranked", period="all") == [("Ada", 1, 3)]


def test_the_viewers_row_is_shown_however_far_down(new_account, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    for name, games in (("A", 5), ("B", 4), ("C", 3), ("D", 3)):
        lose(last := new_account(name), games)
    page = text_of(last.client.get("/leaderboard"))
    assert "2 B 0 4 0.0% 0.0% 4 D (you) 0 3" in page
    assert rows(last, "ranked", page=2) == [("C", 0, 3), ("D", 0, 3)]


def test_an_empty_board_says_how_to_get_on_it(client):
    assert "Play 3 ranked games of Maria" in text_of(client.get("/leaderboard?variant=maria"))


def test_a_profile_links_to_ended_ranked_games_only(account, client):
    private = account.play(account.deal(), "d", "resign")
    ended = account.play(account.deal(mode="ranked"), "resign")
    unfinished = account.deal(mode="ranked")
    page = client.get("/players/ada").text
    assert [game["id"] in page for game in (ended, unfinished, private)] == [True, False, False]
    assert client.get("/players/nobody").status_code == 404
