"""A finished game, with every card in view."""

import re

import pytest

from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES
from app.services import coach_games, findings
from app.solver.results import Solution, Verdict
from tests.forms import form_at
from tests.store.contents import every_row
from tests.support import text_of, winning_game

pytestmark = pytest.mark.usefixtures("solver")


def looked_back(player, game, page="hindsight"):
    for _ in range(60):
        part = player.client.get(
            f"/games/{game['id']}/{page}?search=true", headers={"HX-Request": "true"}
        )
        if "data-working" not in part.text:
            return part
    raise AssertionError("The search never finished.")


def test_it_finds_where_the_game_was_thrown_away_and_plays_on_from_there(guest):
    number, moves = winning_game()
    record = f"Deal: {number}\nMoves: {' '.join(moves[:30])}"
    game = guest.deal(layout=record)
    game = guest.play(game, *["d"] * game["stock"], "resign")
    assert "<progress" in guest.client.get(f"/games/{game['id']}/hindsight").text

    found = looked_back(guest, game)
    words = text_of(found)
    index = int(re.search(r'name="move" value="(\d+)"', found.text)[1])
    assert index >= 30
    assert f"Can be won The start – Move {index} " in words
    assert "Cannot be won" in words
    assert "You played Draw a card" in words
    assert re.search('data-pile="stock"[^>]* data-played', found.text)
    assert "A winning move Draw" not in words
    assert "the coach" in words
    assert "<progress" not in guest.client.get(f"/games/{game['id']}/hindsight").text

    path = guest.client.post(f"/games/{game['id']}/play-on", data={"move": index}).headers[
        "location"
    ]
    again = guest.get(path).json()
    assert (again["mode"], again["status"], again["assisted"]) == ("practice", "playing", True)
    assert guest.post(f"{path}/verdict", version=again["version"]).json()["verdict"] == "winnable"
    assert guest.game(game)["status"] == "resigned"


def test_a_won_game_was_winnable_throughout(guest, win):
    number, moves = winning_game()
    words = text_of(looked_back(guest, win(guest, guest.deal(deal=number))))
    assert f"Can be won The start – Move {len(moves)} " in words
    assert "Not known" not in words
    assert "Cannot be won" not in words


def test_unknown_is_never_called_lost(guest, site):
    game = guest.play(guest.deal(deal="1"), "resign")
    start = opening(numbered_deal(FORTY_THIEVES, 1))
    findings.keep(site, findings.key_of(start), Solution(Verdict.UNKNOWN, (), 60), 60)
    coach_games.keep(site, start, (), home=0)
    words = text_of(looked_back(guest, game, "review"))  # its first address
    assert "Not known The start" in words
    assert "“Not known” means" in words
    assert "There may still have been one" in words
    assert "Cannot be won" not in words


def test_only_its_player_looks_back_on_a_game_and_only_once_it_has_ended(guest, new_guest):
    game = guest.play(guest.deal(), "d")
    path = f"/games/{game['id']}"
    assert guest.client.get(f"{path}/hindsight").status_code == 403
    assert guest.client.post(f"{path}/play-on", data={"move": 0}).status_code == 403
    guest.play(game, "resign")
    assert new_guest().client.get(f"{path}/hindsight").status_code == 404


def test_the_coach_plays_the_deal_only_when_asked(guest, database_url):
    game = guest.play(guest.deal(deal="1", rules="decks=1"), "resign")
    path = f"/games/{game['id']}"
    guest.client.get(f"{path}/review")
    assert not every_row(database_url)["coach_games"] | every_row(database_url)["analyses"]

    assert "Move 2 of" in text_of(guest.client.get(f"{path}/coach?move=2"))
    again = form_at(guest.client, f"{path}/coach?move=2", "Play on from here").send(guest.client)
    assert guest.get(again.headers["location"]).json()["columns"] != game["columns"]
