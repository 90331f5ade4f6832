"""The daily deal, its board and its calendar."""

import html
import re
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime
from zoneinfo import ZoneInfo

from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.reader import read_record
from app.engine.variants import FORTY_THIEVES
from app.engine.writer import layout_text
from app.services import daily_deals
from app.solver import jobs
from app.store import dailies
from tests.support import refused, text_of

DAY = date(2027, 3, 10)


def board(player, **query):
    rows = player.get("/daily", **query).json()["board"]
    return [(row["name"], row["home"], row["moves"]) for row in rows]


def streaks(player):
    page = text_of(player.client.get("/daily"))
    return [int(n) for pair in re.findall(r"(\d+) in a row; best (\d+)", page) for n in pair]


def test_it_is_the_first_seeded_candidate_that_the_coach_wins(site, solver):
    with ThreadPoolExecutor(3) as racing:
        (daily,) = set(racing.map(lambda _: daily_deals.of_day(site, FORTY_THIEVES, DAY), range(3)))
    with site.read() as connection:
        secret = dailies.secret(connection)
    for index in range(1000):
        number = daily_deals.candidate(secret, FORTY_THIEVES, DAY, index)
        if solver.run(
            jobs.first_winnable, FORTY_THIEVES, FORTY_THIEVES.rules, [number], hard=False
        ):
            break
    assert daily.number == number
    played = solver.run(jobs.coach_game, opening(numbered_deal(FORTY_THIEVES, number)))
    assert daily.solution.split() == [str(move) for move in played.moves]
    assert read_record(f"Deal: {number}\nMoves: {daily.solution}").game.view.won
    assert daily_deals.candidate("another site", FORTY_THIEVES, DAY, index) != number


def test_everyone_gets_the_stored_deal_and_one_attempt(account, guest, rigged):
    mine, theirs = account.deal(mode="daily"), guest.deal(mode="daily")
    assert mine["columns"] == theirs["columns"]
    ended = account.play(mine, "resign")
    again = account.post("/games", variant="forty-thieves", mode="daily", confirm=True)
    assert (again.status_code, again.json()) == (200, ended)
    assert board(guest) == [("Ada", 0, 0)]
    assert account.get("/leaderboard").json()["provisional"] == []
    assert account.get("/me/stats").json()["played"] == 0


def test_the_board_is_by_most_home_then_fewest_moves_then_earliest(new_account, rigged, clock):
    plays = {
        "Slow": ["8-7", "2-1", "2-f"],
        "Late": [],
        "Early": ["8-7", "undo", "2-1", "2-f", "d"],
        "Helped": ["2-1", "restart", "2-1", "2-f"],
    }
    players = {name: new_account(name) for name in plays}
    games = {name: player.deal(mode="daily") for name, player in players.items()}
    for name, moves in [*plays.items(), ("Late", ["2-1", "2-f"])]:
        clock.advance(seconds=1)
        players[name].play(games[name], *moves, confirm=True)
    assert board(players["Late"]) == [
        ("Early", 1, 2),
        ("Late", 1, 2),
        ("Slow", 1, 3),
        ("Helped", 0, 0),
    ]
    assert "2 Late (you) 1 2" in text_of(players["Late"].client.get("/daily"))


def test_begun_at_2359_and_won_at_0001_it_counts_for_the_first_day(account, rigged, win, clock):
    clock.now = datetime(2027, 3, 10, 23, 59, tzinfo=UTC)
    game = account.deal(mode="daily")
    clock.advance(minutes=2)
    won = win(account, game)
    assert board(account, day="2027-03-10") == [("Ada", 104, won["version"])]
    assert board(account) == []
    assert streaks(account) == [1, 1, 1, 1]
    fresh = account.post("/games", variant="forty-thieves", mode="daily")
    assert (fresh.status_code, fresh.json()["version"]) == (201, 0)


def test_the_day_closes_two_hours_after_it_ends(account, client, rigged, clock):
    game = account.play(account.deal(mode="daily"), "2-1", "2-f")
    clock.now = datetime(2027, 3, 11, 1, 59, 59, tzinfo=UTC)
    game = account.play(game, "d")
    assert client.get("/daily/forty-thieves/2027-03-10/solution").status_code == 403
    clock.advance(seconds=1)
    assert "over" in refused(account.try_move(game, "d"), 422)
    assert (account.game(game)["status"], account.game(game)["deal"]) == ("resigned", "2")
    assert account.get("/me/games").json()["games"][0]["status"] == "resigned"
    assert game["id"] not in account.client.get("/").text
    assert client.get(f"/replays/{game['id']}").status_code == 200
    assert "Move 3 of" in client.get("/daily/forty-thieves/2027-03-10/solution?move=3").text


def test_a_past_day_is_played_as_practice(guest, rigged, clock):
    path = "/daily/forty-thieves/2027-03-10/practice"
    guest.deal(mode="daily")
    assert guest.client.post(path).status_code == 403
    refused(guest.post("/games", variant="forty-thieves", deal="2"), 403)
    clock.advance(days=2)
    game = guest.get(guest.client.post(path).headers["location"]).json()
    assert (game["mode"], game["deal"]) == ("practice", "2")
    guest.play(game, "d")
    assert list(guest.get("/me/stats").json()["apart"]) == ["daily", "winnable"]
    assert guest.client.get("/daily?day=2027-03-13").status_code == 404
    assert guest.client.get("/daily?day=0001-01-01").status_code == 404


def test_an_open_daily_cannot_be_typed_in_whatever_is_guessed_of_its_stock(guest, rigged, clock):
    guest.deal(mode="daily")
    talon, columns = layout_text(numbered_deal(FORTY_THIEVES, 2)).split("\n", 1)
    guessed = f"Talon: {' '.join(sorted(talon.split()[1:]))}\n{columns}"
    for layout in (f"{talon}\n{columns}", guessed):
        assert "daily" in refused(guest.post("/games", variant="streets", layout=layout), 403)
        assert (
            guest.client.post("/import", data={"text": layout, "action": "solve"}).status_code
            == 403
        )
    clock.advance(days=1)
    assert guest.deal(layout=guessed)["mode"] == "practice"


def test_three_time_zones_see_one_deal_and_one_countdown(new_guest, rigged, clock):
    instant = datetime(2027, 3, 14, 7, 30, tzinfo=UTC)  # New York has just put its clocks forward
    seen = set()
    for zone in ("America/New_York", "Europe/Rome", "Pacific/Auckland", "Pacific/Honolulu"):
        clock.now = instant.astimezone(ZoneInfo(zone))
        player = new_guest()
        player.deal(mode="daily")
        countdown = re.search(r'data-seconds="(\d+)', player.client.get("/daily").text)[1]
        seen.add((player.get("/me/export").json()["games"][0]["day"], int(countdown)))
    assert seen == {("2027-03-14", 16.5 * 3600)}


def test_streaks_of_days_played_and_days_won(guest, rigged, win, clock):
    win(guest, guest.deal(mode="daily"))
    clock.advance(days=1)
    assert streaks(guest) == [1, 1, 1, 1]
    game = guest.deal(mode="daily")
    assert streaks(guest) == [2, 2, 1, 1]
    guest.play(game, "restart", confirm=True)
    assert streaks(guest) == [2, 2, 0, 1]
    clock.advance(days=2)
    assert streaks(guest) == [0, 2, 0, 1]
    assert "10 ★ : won 11 0 : 0 cards home 12 13" in text_of(guest.client.get("/daily"))


def test_the_accounts_own_attempt_stands_when_a_guest_signs_in(account, guest, rigged, win):
    own = account.play(account.deal(mode="daily"), "resign")
    win(guest, guest.deal(mode="daily"))
    assert guest.sign_in("Ada").deal(mode="daily") == own
    assert board(account) == [("Ada", 0, 0)]
    assert account.get("/me/stats").json()["apart"]["daily"]["won"] == 0


def test_a_guests_attempt_becomes_the_accounts_but_stays_off_the_board(account, guest, rigged):
    begun = guest.play(guest.deal(mode="daily"), "d")
    guest.sign_in("Ada")
    assert account.deal(mode="daily") == begun
    assert board(account) == []


def test_the_result_to_share_names_no_card(guest, rigged):
    guest.play(guest.deal(mode="daily"), "2-1", "2-f", "resign")
    shared = re.search(r'id="to-share"[^>]*>([^<]+)', guest.client.get("/daily").text)[1]
    assert shared.splitlines()[:2] == [
        "Forty Thieves daily, 10 Mar 2027",
        "□" * 8 + " 1 of 104 cards home",
    ]


def test_yesterdays_open_attempt_is_offered_until_its_day_closes(guest, rigged, clock):
    game = guest.play(guest.deal(mode="daily"), "d")
    clock.now = datetime(2027, 3, 11, 1, tzinfo=UTC)
    page = guest.client.get("/daily")
    assert "You have not finished the daily of 10 March 2027" in text_of(page)
    assert f'href="/games/{game["id"]}"' in page.text

    clock.advance(hours=1)
    assert "have not finished" not in guest.client.get("/daily").text
    assert "its day closed" in refused(guest.try_move(game, "d"), 422)
    ending = text_of(guest.client.get(f"/games/{game['id']}"))
    assert ("its day closed" in ending, "daily is done" in ending) == (True, False)


def test_a_shared_result_opens_its_own_day(guest, client, rigged, clock):
    guest.play(guest.deal(mode="daily"), "resign")
    shared = re.search(r'id="to-share"[^>]*>([^<]+)', guest.client.get("/daily").text)[1]
    clock.advance(days=3)
    assert "10 March 2027" in text_of(client.get(html.unescape(shared).splitlines()[-1]))
