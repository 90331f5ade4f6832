"""Guests, games, moves and records, through the JSON API."""

import pytest

from app.engine.deals import numbered_deal
from app.engine.reader import MAX_MOVES, read_record
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from app.services import play
from tests.support import Api, refused, winning_game


def test_a_new_game_shows_what_a_player_sees(guest):
    response = guest.post("/games", variant="Dress Parade", deal="#1", rules="redeals=1")
    game, dealt = response.json(), numbered_deal(VARIANTS["rank-and-file"], 1)
    assert response.status_code == 201
    assert game["columns"] == [["??", "??", "??", str(column[3])] for column in dealt.columns]
    assert (game["variant"], game["deal"], game["rules"]) == ("rank-and-file", "1", "redeals=1")
    assert (game["mode"], game["status"], game["assisted"]) == ("practice", "playing", False)
    assert (game["version"], game["stock"], game["waste"], game["foundations"]) == (0, 64, [], [])
    assert "d" in game["legal"]
    assert guest.game(game) == game


def test_the_largest_deal_number_survives_storage(guest):
    assert guest.game(guest.deal(deal="9" * 20))["deal"] == "9" * 20


def test_a_whole_game_is_won_and_is_then_final(guest):
    number, moves = winning_game("number-ten")
    game = guest.play(guest.deal("number-ten", deal=number), *moves)
    assert (game["status"], game["legal"], len(game["foundations"])) == ("won", [], 8)
    for move in ("undo", "restart", "resign", "KH-1"):
        assert "over" in refused(guest.try_move(game, move), 422)
    refused(guest.try_move({**game, "version": 0}, "d"), 422)
    record = guest.get(f"/games/{game['id']}/record")
    assert record.headers["content-type"].startswith("text/plain")
    assert [str(move) for move in read_record(record.text).game.line] == moves


def test_the_api_makes_no_automatic_moves(guest):
    game = guest.play(guest.deal(deal="2"), "2-1")
    assert game["foundations"] == []
    assert guest.play(game, "collect")["foundations"] == ["AD"]


def test_the_version_rises_through_undo_and_restart(guest):
    start = guest.deal(deal="2")
    game = guest.play(start, "2-1", "undo", "redo", "restart")
    assert (game["version"], game["columns"]) == (4, start["columns"])


def test_a_move_that_arrives_three_times_is_applied_once(guest):
    game = guest.deal(deal="2")
    first, *again = (guest.try_move(game, "d") for _ in range(3))
    for response in again:
        refused(response, 409)
        assert response.json()["game"] == first.json()
    assert guest.game(game)["stock"] == 63


def test_a_move_never_takes_another_card_than_the_one_meant(guest):
    game = guest.deal(deal="2")
    refused(guest.try_move(game, "2-1", card="KH"), 409)
    assert guest.game(game) == game
    assert guest.try_move(game, "2-1", card=game["columns"][1][-1].lower()).status_code == 200


def test_naming_a_card_with_a_draw_tells_nothing_of_the_stock(guest):
    assert guest.try_move(guest.deal(deal="1"), "d", card="KH").json()["waste"] == ["3S"]


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"move": "1-f", "version": 0}, "cannot go home yet"),
        ({"move": "11-1", "version": 0}, "no column 11"),
        ({"move": "undo", "version": 0}, "nothing to undo"),
        ({"move": "fly", "version": 0}, "“fly” is not a move"),
        ({"move": "2-1", "version": 0, "card": "ZZ"}, "“ZZ” is not a card"),
        ({"move": "d"}, "“version” is missing"),
        ({"move": "d", "version": "0"}, "“version” is not valid"),
        ({"move": "d", "version": 0, "confrim": True}, "“confrim” is not a field"),
    ],
)
def test_a_bad_move_says_why_and_changes_nothing(guest, body, cause):
    game = guest.deal(deal="2")
    assert cause in refused(guest.post(f"/games/{game['id']}/moves", **body), 422)
    assert guest.game(game) == game


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "klondike"}, "no game called"),
        ({"deal": "0"}, "run from 1"),
        ({"deal": 617}, "“deal” is not valid"),
        ({"rules": "decks=7"}, "decks must be"),
        ({"layout": "Talon: AS"}, "Line 1"),
        ({"deal": "1", "winnable": "fair"}, "just one"),
        ({"mode": "ranked", "deal": "1"}, "cannot choose the deal"),
        ({"mode": "daily", "rules": "runs=yes"}, "or the rules"),
        ({"mode": "blitz"}, "“mode” is not valid"),
    ],
)
def test_a_bad_deal_says_why_and_stores_nothing(account, options, cause):
    assert cause in refused(account.post("/games", **{"variant": "lucas", **options}), 422)
    assert account.get("/me/export").json()["games"] == []


@pytest.mark.parametrize("content", [b"{", b"[]", b"\xff\xfe", b""])
def test_a_body_that_is_no_json_object(guest, content):
    headers = {"Content-Type": "application/json"}
    assert "body" in refused(
        guest.client.post("/api/v1/games", content=content, headers=headers), 422
    )


def test_only_its_player_can_see_or_touch_a_game(guest, new_guest, new_client):
    game, stranger, forger = guest.deal(), new_guest(), Api(new_client())
    path = f"/games/{game['id']}"
    for other, token, status in (
        (stranger, stranger.token, 404),
        (forger, "x", 401),
        (forger, None, 401),
    ):
        other.token = token
        refused(other.get(path), status)
        refused(other.get(f"{path}/record"), status)
        refused(other.try_move(game, "d"), status)
        refused(other.post(f"{path}/hint", version=0), status)
        refused(other.post(f"{path}/verdict", version=0), status)
    refused(forger.post("/games", variant="lucas"), 401)
    refused(guest.get("/games/%00"), 404)
    assert guest.game(game) == game


def test_rearranging_the_unseen_cards_changes_no_byte(guest):
    talon, *columns = layout_text(numbered_deal(VARIANTS["indian"], 5)).splitlines()
    stock = talon.split()[1:]
    swapped = [f"<{stock[-1]}>{columns[0][4:]}", *columns[1:]]
    other = " ".join(["Talon:", *stock[:3], columns[0][1:3], *stock[3:-1]])
    answers = []
    for lines in ([talon, *columns], [other, *swapped]):
        game = guest.play(guest.deal("indian", layout="\n".join(lines)), "d", "d", "d")
        answers.append(guest.get(f"/games/{game['id']}").text.replace(game["id"], ""))
        answers.append(guest.play(game, "d")["waste"][-1])
    assert answers[0] == answers[2]
    assert answers[1] != answers[3]


def test_a_game_at_the_limit_of_moves_can_only_be_resigned(guest, monkeypatch):
    assert MAX_MOVES >= 10_000
    monkeypatch.setattr(play, "MAX_MOVES", 3)
    game = guest.play(guest.deal(), "d", "d", "d")
    assert "3 moves at most" in refused(guest.try_move(game, "d"), 422)
    assert guest.play(game, "resign")["status"] == "resigned"


def test_the_schema_describes_the_real_answers(guest):
    schema = guest.client.get("/openapi.json").json()
    responses = schema["paths"]["/api/v1/games/{id}/moves"]["post"]["responses"]
    assert list(responses["409"]["content"]) == ["application/problem+json"]
    assert set(schema["components"]["schemas"]["GameOut"]["required"]) == set(guest.deal())
    assert all(path.startswith("/api/v1/") for path in schema["paths"])
