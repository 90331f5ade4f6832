"""Requests that arrive at the same instant."""

import time
from functools import partial

import pytest

from app.domain import days
from app.engine.deals import numbered_deal
from app.engine.variants import FORTY_THIEVES
from app.services.ways import ranked
from app.store import dailies, players
from app.store import games as game_rows
from app.store.values import Daily
from tests.faults.racing import race, statuses
from tests.store.contents import every_row, replayed_games
from tests.support import PASSWORD, Api, winning_game


@pytest.fixture
def daily(site):
    with site.write() as connection:
        dailies.add(connection, Daily("forty-thieves", days.today(site.now()), 10**19, ""))


def test_of_32_moves_with_one_version_exactly_one_is_made(guest, database_url):
    game = guest.deal(deal="617")
    for version in range(1, 4):
        answers = race(*[partial(guest.try_move, game, "d")] * 32)
        assert statuses(answers) == [200] + [409] * 31
        game = guest.game(game)
        assert (game["version"], len(game["waste"])) == (version, version)
        assert all(a.json()["game"] == game for a in answers if a.status_code == 409)
    assert replayed_games(database_url)[game["id"]][1] == ["d", "d", "d"]


def test_one_name_goes_to_one_player(new_guest):
    rivals = [new_guest() for _ in range(6)]
    answers = race(*(partial(r.post, "/accounts", name="Ada", password=PASSWORD) for r in rivals))
    assert statuses(answers) == [201] + [422] * 5


def test_one_ranked_game_is_dealt_unless_confirmed(account):
    deal = partial(account.post, "/games", variant="forty-thieves", mode="ranked")
    assert statuses(race(*[deal] * 12)) == [201] + [428] * 11


def test_every_ranked_deal_reaches_the_leaderboard(account, database_url):
    race(*[partial(account.deal, mode="ranked", confirm=True)] * 12)
    for period in ("all", "30d"):
        (row,) = account.get("/leaderboard", period=period).json()["provisional"]
        assert row["games"] == 12
    played = [stored.game.status for stored, _ in replayed_games(database_url).values()]
    assert sorted(played) == ["playing"] + ["resigned"] * 11


def test_one_daily_attempt_is_dealt(account, daily):
    answers = race(*[partial(account.post, "/games", variant="forty-thieves", mode="daily")] * 12)
    assert statuses(answers) == [200] * 11 + [201]
    assert len({answer.json()["id"] for answer in answers}) == 1


def test_guests_who_all_sign_in_leave_one_daily_attempt(account, new_guest, daily):
    guests = [new_guest() for _ in range(5)]
    for guest in guests:
        guest.deal(mode="daily")
    race(*(partial(guest.sign_in, "Ada") for guest in guests), partial(account.deal, mode="daily"))
    kinds = [game["kind"] for game in account.get("/me/games").json()["games"]]
    assert kinds.count("daily") == 1
    assert kinds.count("set-aside") >= 4


def test_a_deal_begun_in_several_tabs_is_a_first_play_in_one(guest, monkeypatch):
    played_before = game_rows.played_before

    def slowly(*arguments):  # so that, without a lock, each would look before any had saved
        answer = played_before(*arguments)
        time.sleep(0.03)
        return answer

    monkeypatch.setattr(game_rows, "played_before", slowly)
    tabs = [guest.deal(deal="617") for _ in range(8)]
    race(*(partial(guest.play, game, "d") for game in tabs))
    kinds = [game["kind"] for game in guest.get("/me/games").json()["games"]]
    assert sorted(kinds) == ["repeat"] * 7 + ["standard"]


def test_a_ranked_win_that_races_a_new_deal_is_counted_if_it_was_acknowledged(account, monkeypatch):
    number, moves = winning_game()
    winnable = numbered_deal(FORTY_THIEVES, int(number))
    monkeypatch.setattr(ranked, "numbered_deal", lambda *_: winnable)
    game = account.play(account.deal(mode="ranked"), *moves[:-1])
    last, _ = race(
        partial(account.try_move, game, moves[-1]),
        partial(account.deal, mode="ranked", confirm=True),
    )
    assert last.status_code in (200, 422)
    (row,) = account.get("/leaderboard").json()["provisional"]
    assert (row["games"], row["wins"]) == (2, last.status_code == 200)


def test_accounts_that_sign_in_to_each_other_do_not_deadlock(new_account):
    ada, bea = new_account("Ada"), new_account("Bea")
    for _ in range(4):
        answers = race(
            partial(ada.post, "/logins", name="Bea", password=PASSWORD),
            partial(bea.post, "/logins", name="Ada", password=PASSWORD),
        )
        assert statuses(answers) == [200, 200]


def test_no_acknowledged_move_is_lost_as_a_guest_signs_in(account, new_guest, new_client):
    for _ in range(4):
        guest, elsewhere = new_guest(), Api(new_client())
        elsewhere.token = guest.token
        games = [guest.deal() for _ in range(6)]
        *moves, _ = race(
            *(partial(guest.try_move, game, "d") for game in games),
            partial(elsewhere.sign_in, "Ada"),
        )
        assert set(statuses(moves)) <= {200, 401}
        made = [int(move.status_code == 200) for move in moves]
        assert [account.game(game)["version"] for game in games] == made


def test_an_account_deleted_in_mid_play_leaves_nothing(site, account, database_url):
    games = [account.deal(variant, mode="ranked") for variant in ("lucas", "maria", "streets")]

    def delete():
        with site.write() as connection:
            players.remove(connection, players.account_named(connection, "ada", lock=True).id)

    *answers, _ = race(
        *(partial(account.try_move, game, "d") for game in games),
        *[partial(account.post, "/games", variant="lucas", mode="ranked", confirm=True)] * 3,
        delete,
    )
    assert max(statuses(answers)) < 500
    left = every_row(database_url)
    assert not any(left[table] for table in ("players", "tokens", "games", "standings"))
