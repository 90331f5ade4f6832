"""A player's own mistakes, as they come back."""

from dataclasses import replace

import pytest

from app.domain.puzzles.aims import Task
from app.domain.puzzles.collection import puzzles
from app.domain.puzzles.gains import Gain, gain_of
from app.domain.puzzles.obvious import obvious_moves
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.reader import read_record
from app.engine.variants import FORTY_THIEVES
from app.engine.writer import layout_text
from app.services import dealing
from app.services.puzzles.mistakes import MOST_WAITING
from app.solver.review.report import Mistake
from app.store import dailies, retries
from app.store.values import Daily
from tests.reviews import FLAWLESS, MISSED_ACE, finished_review, keep_review, line, with_a_moment
from tests.store.contents import rows_in, run_sql
from tests.support import PASSWORD, refused, text_of

BETTER = [str(move) for move in MISSED_ACE.better]


def reviewed(site, player, **options):
    game = with_a_moment(site, player, **options)
    finished_review(player, game)
    return game


def due(player):
    return [retry["key"] for retry in player.get("/puzzles").json()["try_again"]]


def begin(player):
    return player.post(f"/exercises/retry/{due(player)[0]}").json()


def test_a_mistake_comes_back_until_it_is_put_right(site, guest, database_url):
    game = reviewed(site, guest)
    finished_review(guest, game)
    run_sql(database_url, "DELETE FROM reviews")
    assert due(guest) == [f"{game['id']}-2-1"]
    assert "After move 2" in text_of(guest.client.get("/puzzles"))
    before = guest.get("/me/stats").json()

    retry = guest.play(begin(guest), *BETTER)
    assert retry["status"] == "won"
    assert "Well done! In the game, your chance fell here from 34% to 12%" in text_of(
        guest.client.get(f"/games/{retry['id']}")
    )
    assert guest.get("/me/stats").json() == before
    finished_review(guest, keep_review(site, game, replace(FLAWLESS, mistakes=(MISSED_ACE,))))
    assert due(guest) == []


def test_after_a_stumble_it_rests_and_comes_back_three_times_in_all(site, guest, clock):
    game = reviewed(site, guest)
    for round in (1, 2, 3):
        assert due(guest) == [f"{game['id']}-2-{round}"]
        retry = guest.play(begin(guest), "d")
        assert "where you stopped in the game" in retry["exercise"]["missed"]
        guest.play(retry, "restart", *BETTER)
        assert due(guest) == []
        refused(guest.post(f"/exercises/retry/{game['id']}-2-{round + 1}"), 404)
        clock.advance(days=2)
    assert due(guest) == []


@pytest.mark.usefixtures("solver")
def test_a_lost_ending_comes_back_to_be_won(site, guest):
    puzzle = next(puzzle for puzzle in puzzles().values() if puzzle.task is Task.WIN)
    wrong = obvious_moves(opening(puzzle.exercise.deal).view)[0]
    game = guest.play(guest.deal(layout=layout_text(puzzle.exercise.deal)), str(wrong), "resign")
    mistake = Mistake(0, (wrong,), puzzle.exercise.solution, 0.0, 0.99)
    finished_review(guest, keep_review(site, game, replace(FLAWLESS, mistakes=(mistake,))))

    retry = guest.play(begin(guest), str(wrong))
    assert "obvious move" in retry["exercise"]["missed"]
    retry = guest.play(retry, "restart", *puzzle.solution.split())
    assert (retry["status"], any(retry["columns"])) == ("won", False)


def test_it_holds_nothing_of_a_sealed_games_stock(site, guest, new_guest, clock, monkeypatch):
    monkeypatch.setattr(dealing, "secret_number", lambda: 2)
    with site.write() as connection:
        dailies.add(connection, Daily("forty-thieves", clock().date(), 2, "d"))
    reviewed(site, guest, mode="daily")
    (row,) = rows_in(site.database)["retries"]
    with site.read() as connection:
        (retry,) = retries.every(connection, row[0])
    real, kept = numbered_deal(FORTY_THIEVES, 2).stock[2:], retry.exercise.deal.stock
    assert sorted(kept) == sorted(real)
    assert sum(one == other for one, other in zip(kept, real, strict=True)) < 15
    refused(new_guest().post(f"/exercises/retry/{retry.key}"), 404)


def test_only_the_latest_wait(site, guest, clock):
    first = reviewed(site, guest)
    clock.advance(minutes=1)
    game = guest.play(guest.deal(deal="2"), *["d"] * MOST_WAITING, "resign")
    many = tuple(Mistake(move, line("d"), line("2-1 d"), 0.1, 0.3) for move in range(MOST_WAITING))
    finished_review(guest, keep_review(site, game, replace(FLAWLESS, mistakes=many)))
    assert len(due(guest)) == MOST_WAITING
    assert first["id"] not in str(due(guest))


def test_they_follow_a_guest_are_exported_and_go_with_the_account(site, guest, new_player):
    game = reviewed(site, guest)
    account = new_player().register("Ada")
    guest.sign_in("Ada")
    assert due(account) == [f"{game['id']}-2-1"]
    (row,) = account.get("/me/export").json()["try_again"]
    assert (row["game"], row["move"], row["round"]) == (game["id"], 2, 1)
    account.client.post("/account/delete", data={"password": PASSWORD})
    assert not rows_in(site.database)["retries"]


# Unless the 5♦ goes home now, a king buries it for good.
NOW_OR_NEVER = """Game: forty-thieves
Rules: decks=1 columns=4
Foundations: TC JS JH 4D
Talon: KC KS KH
Waste: 5D
1: QC 7D 6D
2: QS 9D 8D
3: QH JD TD
4: KD QD JC
"""


@pytest.mark.usefixtures("solver")
def test_the_coach_judges_any_other_stop(guest):
    game = guest.play(guest.deal(layout=NOW_OR_NEVER), "d", "resign")
    (mistake,) = finished_review(guest, game)["mistakes"]
    assert mistake["better"] != ["w-f", "d"]

    retry = guest.play(begin(guest), "4-f", "d")
    assert "4 empty columns. You had 0" in retry["exercise"]["missed"]
    assert guest.play(retry, "restart", "w-f", "d")["status"] == "won"
    assert "You found another good way" in text_of(guest.client.get(f"/games/{retry['id']}"))


@pytest.mark.parametrize(
    ("played", "better", "gain"),
    [
        ("d", "w-f 1-f d", (Gain.HOME, 2)),
        ("w-f d", "w-f 1-f 1-f 4-f 1-f d", (Gain.SPACES, 1)),
        ("4-f d", "w-1 d", (Gain.WASTE, 1)),
        ("w-f 1-f d", "w-f d", (Gain.HOLDING_BACK, 0)),
        ("w-f d", "w-1 d", (Gain.ORDER, 0)),
    ],
)
def test_the_goal_is_what_the_better_line_has_more_of(played, better, gain):
    deal = read_record(NOW_OR_NEVER).game.deal
    assert gain_of(deal, line(played), line(better)) == gain


def test_short_ones_come_first_and_a_long_one_is_marked(site, guest):
    game = guest.play(guest.deal(layout=NOW_OR_NEVER), "4-f", "d", "resign")
    long = Mistake(0, line("4-f d"), line("w-f 1-f 1-f 2-f 2-f 3-f 3-f 4-f 4-f d"), 0.1, 0.9)
    short = Mistake(1, line("d"), line("w-f d"), 0.1, 0.9)
    finished_review(guest, keep_review(site, game, replace(FLAWLESS, mistakes=(long, short))))
    assert due(guest) == [f"{game['id']}-1-1", f"{game['id']}-0-1"]
    assert begin(guest)["exercise"]["goal"].startswith("Send 1 card home")
    easy, hard = (text_of(guest.client.get(f"/puzzles/again/{key}")) for key in due(guest))
    assert "A hard one" not in easy
    assert "A hard one from your own game: about 10 moves" in hard
