"""What an ended game is set beside: the player's others, the coach's, and the day's."""

import html
import re
from dataclasses import replace

import pytest

from app.domain.lessons import COURSE
from app.services.errors import NotReadyError
from app.solver.pool import SolverWarmingUp
from tests.forms import Page
from tests.reviews import DRAWS, FLAWLESS, keep_review
from tests.support import EASY_RULES, refused, text_of, winning_game

NUMBER, WIN = winning_game()
ONE_HOME = ("2-1", "2-f", "resign")


def ending(player, game):
    page = player.client.get(f"/games/{game['id']}").text
    markup = page.partition('<section id="ending"')[2].partition("</section>")[0]
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", f"<{markup}")).split())


def compared(player, game):
    return player.get(f"/games/{game['id']}/comparison").json()


def repeat(player, *moves):
    return player.play(player.deal(deal=NUMBER), *moves)


@pytest.mark.only_on("sqlite")
def test_the_table_shows_cards_home_with_the_timer_off(guest):
    guest.client.post("/preferences", data={})
    game = guest.play(guest.deal(deal="2"), "2-1", "2-f")
    page = guest.client.get(f"/games/{game['id']}").text
    assert ('id="cards-home">1<' in page, 'id="clock"' in page) == (True, False)


def test_the_last_move_brings_the_first_win_and_later_ones_must_be_better(guest, clock, win):
    first = repeat(guest, "d", "undo")  # with help
    win(guest, first)
    assert "Your first win!" in ending(guest, first)
    clock.advance(minutes=1)
    clean = win(guest, guest.deal(deal=NUMBER))
    assert compared(guest, clean)["milestone"] == "Your first win at Forty Thieves without help!"
    assert compared(guest, clean)["usual"] is None
    assert "A win without help" not in ending(guest, clean)  # its milestone has said so
    again = win(guest, guest.deal(deal=NUMBER))
    assert compared(guest, again)["milestone"] is None
    assert f"Your usual win {len(WIN)} moves" in ending(guest, again)
    assert "104 cards home" not in ending(guest, again)  # as every win has
    assert ["keep this win" in ending(guest, game) for game in (first, again)] == [True, False]
    guest.register("Ada")
    assert "keep this win" not in ending(guest, first)
    assert "Your first win!" in ending(guest, first)


@pytest.mark.only_on("sqlite")
def test_a_faster_win_is_a_personal_best(guest, clock, win):
    repeat(guest, "resign")
    slow = repeat(guest, WIN[0], "undo")
    clock.advance(seconds=30)
    win(guest, slow)
    assert "fastest win" in compared(guest, win(guest, guest.deal(deal=NUMBER)))["milestone"]


def test_the_usual_and_the_best_are_among_games_like_this_one(guest):
    repeat(guest, *WIN[:60], "resign")  # the first play of its deal
    repeat(guest, "d", "undo", *WIN[:60], "resign")  # with help
    guest.play(guest.deal("lucas", deal="1"), "d", "resign")
    earlier = [repeat(guest, "d", "resign"), repeat(guest, *ONE_HOME), repeat(guest, *ONE_HOME)]
    assert compared(guest, earlier[1])["milestone"] is None  # it has too few to beat

    game = repeat(guest, *WIN[:40])
    last = {"move": "resign", "version": game["version"]}
    board = guest.client.post(
        f"/games/{game['id']}/moves", data=last, headers={"HX-Request": "true"}
    )
    assert "your most cards home" in text_of(board)
    assert "Your usual 1 card home" in text_of(board)
    usual = compared(guest, game)["usual"]
    assert (usual["games"], usual["home"]) == (3, pytest.approx(2 / 3))
    assert compared(guest, repeat(guest, *WIN[:40], "resign"))["milestone"] is None  # only equal
    refused(guest.get(f"/games/{guest.deal()['id']}/comparison"), 403)


@pytest.mark.only_on("sqlite")
def test_the_coach_comes_afterwards_and_says_when_it_is_busy(guest, site, solver, monkeypatch):
    def busy(*_):
        raise NotReadyError(SolverWarmingUp())

    game = guest.play(guest.deal(deal="1", rules=EASY_RULES), "d", "resign")
    path = f"/games/{game['id']}/coach-result"
    with monkeypatch.context() as patch:
        patch.setattr(site, "ask_solver", busy)
        assert "The coach See its game" in ending(guest, game)
        assert text_of(guest.client.get(path)) == "Busy just now"
        assert ["hx-get" in guest.client.get(f"{path}?step={n}").text for n in (0, 5)] == [1, 0]
    said = text_of(guest.client.get(path))
    coach = guest.get(f"/games/{game['id']}/coach").json()
    assert said == f"Won in {coach['moves']} moves"
    assert f"The coach {said}" in ending(guest, game)


@pytest.mark.usefixtures("rigged")
def test_a_daily_ends_with_place_streak_field_and_the_next(new_account, guest, clock, win):
    ada, bob = new_account("Ada"), new_account("Bob")
    for player in (bob, guest):
        player.play(player.deal(mode="daily"), "resign")
    clock.advance(days=1, minutes=25)
    win(ada, ada.deal(mode="daily"))
    bobs = bob.play(bob.deal(mode="daily"), "d", "resign")
    guests = guest.play(guest.deal(mode="daily"), *ONE_HOME)

    said = ending(bob, bobs)
    for words in (
        "So far you are number 2 of 2.",
        "You have played 2 days in a row",
        "All players 52 home on average; 1 won",
        "0 of 104 cards home Copy",
        "Review this game",
        "Next daily in 11 h 35 min, at 00:00 UTC",
    ):
        assert words in said
    assert "coach-result" not in bob.client.get(f"/games/{bobs['id']}").text
    refused(bob.get(f"/games/{bobs['id']}/coach"), 403)
    assert "You would be number 2 of 3." in ending(guest, guests)
    assert "You would be number 2 of 3." in text_of(guest.client.get("/daily"))
    assert compared(guest, guests)["daily"]["listed"] is False

    clock.advance(days=2)
    assert "You finished number 2 of 2." in ending(bob, bobs)
    assert "The next daily is ready." in ending(bob, bobs)


@pytest.mark.usefixtures("rigged")
def test_the_calendar_marks_a_past_daily_that_was_played_later(guest, new_guest, clock):
    new_guest().deal(mode="daily")
    clock.advance(days=2)
    dealt = guest.client.post("/daily/forty-thieves/2027-03-10/practice")
    assert "played later," not in guest.client.get("/daily").text
    guest.play(guest.get(dealt.headers["location"]).json(), *ONE_HOME)
    assert "9 10 1 : played later, 1 card home 11" in text_of(guest.client.get("/daily"))
    assert "0 in a row; best 0" in text_of(guest.client.get("/daily"))
    for path in ("/history", "/stats", f"{dealt.headers['location']}/result"):
        page = text_of(guest.client.get(path))
        assert ("Past daily" in page, "Deal that can be won" in page) == (True, False)


@pytest.mark.only_on("sqlite")
def test_with_too_few_choices_no_page_has_an_accuracy(site, guest):
    game = guest.play(guest.deal(deal="2"), *DRAWS, "resign")
    keep_review(site, game, replace(FLAWLESS, choices=FLAWLESS.choices[:4]))
    path = f"/games/{game['id']}"
    assert text_of(guest.client.get(f"{path}/accuracy")) == "Too few choices"
    assert "to get an accuracy score" in text_of(guest.client.get(f"{path}/review"))
    for page in ("/history", f"{path}/result", "/stats"):
        assert "Accuracy" not in text_of(guest.client.get(page))


@pytest.mark.only_on("sqlite")
def test_a_loss_offers_the_lessons_until_one_is_done(guest):
    game = repeat(guest, "d", "resign")
    assert "short lessons" in ending(guest, game)
    path = f"/learn/{COURSE[0].key}"
    for move in COURSE[0].solution.split():
        played = Page(guest.client.get(path)).form("Play").send(guest.client, move=move)
        path = played.headers["location"]
    assert "short lessons" not in ending(guest, game)
