"""Practice from a position of a review or a replay."""

from dataclasses import replace

import pytest

from app.engine.deals import numbered_deal
from app.engine.reader import read_record
from app.engine.variants import FORTY_THIEVES
from app.solver.review.report import Cause, Mistake, Point
from tests.forms import form_at
from tests.reviews import DRAWS, FLAWLESS, keep_review, line, with_a_moment
from tests.support import WINS, refused, text_of, winning_game

STOCK = numbered_deal(FORTY_THIEVES, 2).stock
RUN_ON_AN_ACE = """Forty Thieves, decks=1 columns=4
Foundations: KC KH 7S
Talon: KD QD JD TD 9D 8D 7D 6D 5D 4D 3D 2D JS QS KS
1: AD 9S 8S
2: TS
3:
4:
"""
FIRST_STEP = "Move the 9 of spades from column 2 to column 1."


def pressed(player, page, label):
    return player.get(form_at(player.client, page, label).send(player.client).headers["location"])


def stock_of(player, game):
    return read_record(player.get(f"/games/{game['id']}/record").text).game.deal.stock


def test_trying_again_has_the_advice_for_as_long_as_it_is_true(site, guest):
    first = with_a_moment(site, guest)
    game = pressed(guest, f"/games/{first['id']}/review", "Try again").json()
    path = f"/games/{game['id']}"
    assert (game["mode"], game["assisted"], game["waste"]) == ("practice", True, first["waste"][:2])
    assert stock_of(guest, game) == STOCK[2:]

    def after(move):
        form = {"move": move, "version": guest.game(game)["version"]}
        return text_of(guest.client.post(f"{path}/moves", data=form, follow_redirects=True))

    page = guest.client.get(path)
    assert FIRST_STEP in text_of(page)
    assert f"/games/{first['id']}/review" in page.text
    assert "Play it" not in after("8-7")
    assert FIRST_STEP in after("undo")
    assert "Send the ace of diamonds home from column 2." in after("2-1")  # not sent by itself
    assert "Play it" in after("2-f")
    assert "That was the better line." in after("d")
    assert "better line" not in after("d")

    stats = guest.get("/me/stats").json()
    assert (stats["played"], stats["apart"]["position"]["played"]) == (1, 1)
    assert guest.get("/me/export").json()["games"][1]["tries_again"] == {
        "game": first["id"],
        "move": 2,
    }


@pytest.mark.parametrize("carry", ["1-2x2", "1-3 1-2 3-2", "1-4 1-2 4-2"])
def test_advice_to_carry_a_run_is_followed_at_once_or_card_by_card(site, guest, carry):
    first = guest.play(guest.deal(layout=RUN_ON_AN_ACE), "d", "resign")
    moment = Mistake(0, line("d"), line("1-2x2 1-f d"), chance=0.1, better_chance=0.3)
    keep_review(site, first, replace(FLAWLESS, mistakes=(moment,)))
    game = pressed(guest, f"/games/{first['id']}/review", "Try again").json()
    path = f"/games/{game['id']}"
    told = text_of(guest.client.get(path))
    assert "Move the 9 of spades and the card on it from column 1 to column 2." in told
    assert "About last time:" in told
    for move in carry.split():
        form = {"move": move, "version": guest.game(game)["version"]}
        told = text_of(guest.client.post(f"{path}/moves", data=form, follow_redirects=True))
        assert "Play it" in told
    assert "Send the ace of diamonds home from column 1. Then: Draw a card." in told


def test_a_win_that_was_left_unplayed_is_shown(site, guest):
    first = guest.play(guest.deal(layout=RUN_ON_AN_ACE), "d", "resign")
    chances = (Point(0, 0.5, Cause.DEAL), Point(1, 0.99, Cause.CARDS))
    keep_review(site, first, replace(FLAWLESS, chances=chances, way_to_win=line("1-f 1-f")))
    game = pressed(guest, f"/games/{first['id']}/review", "Show me the win").json()
    page = guest.client.get(f"/games/{game['id']}")
    assert "Send the 8 of spades home from column 1." in text_of(page)
    assert "This begins the win" in text_of(page)
    assert f"/games/{first['id']}/review#after-1" in page.text


@pytest.mark.usefixtures("deal_two")
def test_trying_todays_daily_again_tells_nothing_of_its_stock(site, guest, clock):
    first = with_a_moment(site, guest, mode="daily")
    review = f"/games/{first['id']}/review"
    assert "shuffled again" in text_of(guest.client.get(review))
    tries = [guest.post(f"/games/{first['id']}/try-again", move=2).json() for _ in range(2)]
    stocks = [stock_of(guest, game) for game in tries]
    assert len({STOCK[2:], *stocks}) == 3
    assert sorted(stocks[0]) == sorted(STOCK[2:])
    assert (tries[0]["columns"], tries[0]["deal"]) == (first["columns"], None)
    path = f"/games/{tries[0]['id']}"
    assert "shuffled again" in text_of(guest.client.get(path))

    guest.play(tries[0], "resign")
    assert guest.client.post(f"{path}/again").status_code == 303
    assert guest.client.post(f"{path}/share").status_code == 403
    assert guest.client.post(f"/replays/{first['id']}/play-on", data={"move": 2}).status_code == 403

    clock.advance(days=1)
    assert guest.client.post(f"{path}/share").status_code == 303
    assert stock_of(guest, pressed(guest, review, "Try again").json()) == STOCK[2:]


def test_play_goes_on_from_any_move_of_a_replay_that_can_be_watched(guest, new_guest):
    game, stranger = guest.play(guest.deal(deal="2"), *DRAWS, "resign"), new_guest()
    replay = f"/replays/{game['id']}"
    assert stranger.client.post(f"{replay}/play-on", data={"move": 4}).status_code == 404
    guest.client.post(f"/games/{game['id']}/share")
    again = pressed(stranger, f"{replay}?move=4", "Play on from here").json()
    assert (again["waste"], stock_of(stranger, again)) == (game["waste"][:4], STOCK[4:])
    refused(stranger.try_move(again, "undo"), 422)


def test_there_must_be_a_position_to_play_from(guest):
    game = guest.deal(layout=(WINS / "forty-thieves.txt").read_text())
    path, moves = f"/games/{game['id']}/try-again", len(winning_game()[1])
    assert "nothing left to play" in refused(guest.post(path, move=moves), 422)
    assert f"only {moves} moves" in refused(guest.post(path, move=10**30), 422)
    refused(guest.post(path, move=-1), 422)
    assert guest.post(path, move=moves - 1).status_code == 201
