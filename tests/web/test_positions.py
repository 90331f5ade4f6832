"""Games that start in the middle."""

import pytest

from app.engine.reader import read_record
from app.engine.writer import layout_text, position_text
from tests.store.contents import replayed_games
from tests.support import refused, text_of, winning_game

NUMBER, MOVES = winning_game("indian")
MADE = next(n for n in range(40, 80) if MOVES[n - 2 : n] == ["d", "d"])
MIDDLE = read_record(f"Game: indian\nDeal: {NUMBER}\nMoves: {' '.join(MOVES[:MADE])}").game
TEXT = position_text(MIDDLE.position)


def test_it_is_practice_that_is_shown_apart_and_can_be_won(guest, database_url):
    game = guest.deal("indian", layout=TEXT)
    assert (game["mode"], game["deal"], game["stock"]) == ("practice", None, MIDDLE.view.stock)
    assert game["waste"] == list(map(str, MIDDLE.view.waste))
    assert sum(column.count("??") for column in game["columns"]) == sum(MIDDLE.view.face_down) > 0
    assert guest.play(game, *MOVES[MADE:])["status"] == "won"
    stats = guest.get("/me/stats").json()
    assert (stats["played"], stats["apart"]["position"]["won"]) == (0, 1)
    assert "From a position" in text_of(guest.client.get("/stats"))
    assert len(replayed_games(database_url)) == 1


def test_undo_and_restart_stop_at_the_position(guest):
    start = guest.deal("indian", layout=TEXT)
    refused(guest.try_move(start, "undo"), 422)
    again = guest.play(start, *MOVES[MADE : MADE + 8], "restart")
    assert all(again[pile] == start[pile] for pile in ("stock", "waste", "columns", "foundations"))


def test_its_record_replay_and_second_try_begin_there_too(guest):
    game = guest.play(guest.deal("indian", layout=TEXT), *MOVES[MADE : MADE + 3], "resign")
    record = read_record(guest.get(f"/games/{game['id']}/record").text).game
    assert (layout_text(record.deal), record.moves) == (TEXT, 3)
    assert "The start." in text_of(guest.client.get(f"/replays/{game['id']}"))
    again = guest.client.post(f"/games/{game['id']}/again").headers["location"]
    assert guest.get(again).json()["waste"] == list(map(str, MIDDLE.view.waste))


@pytest.mark.usefixtures("solver")
def test_the_import_page_plays_and_solves_it(new_client):
    client = new_client(follow_redirects=True)
    form = {"text": TEXT, "variant": "indian"}
    assert "From a position" in text_of(client.post("/import", data=form))
    assert "It can be won." in text_of(client.post("/import", data={**form, "action": "solve"}))


def test_an_impossible_one_is_refused_with_the_card_at_fault(guest):
    card = str(MIDDLE.position.stock[-1])
    lines = [
        line.removesuffix(f" {card}") if "Talon" in line else line for line in TEXT.splitlines()
    ]
    answer = guest.post("/games", variant="indian", layout="\n".join(lines))
    assert f"{card} is missing" in refused(answer, 422)
    assert guest.get("/me/export").json()["games"] == []
