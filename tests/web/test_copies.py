"""The site does not help a player past its own boards."""

import random
from datetime import date
from itertools import combinations

import pytest

from app.domain.copies import is_copy
from app.engine.deals import numbered_deal
from app.engine.game import Game
from app.engine.moves import parse_move
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.writer import layout_text, position_text
from app.services import coach_games, daily_deals, dealing, findings
from app.solver.shadowing import shadows_coach
from app.store import dailies
from app.store.values import Daily
from tests.support import refused, text_of, winning_game

TODAY = date(2027, 3, 10)


def disguised(layout, seed=1):
    """Other suits, the columns in another order, and a guess at the stock."""
    chance = random.Random(seed)
    suits = dict(zip("CSHD", "HCDS", strict=True))
    renamed = [
        [
            word[:2] + suits[word[2]] + ">" if word[0] == "<" else word[0] + suits[word[1]]
            for word in line.split()
        ]
        for line in layout.removeprefix("Talon:").splitlines()
    ]
    stock, *columns = renamed
    chance.shuffle(stock)
    chance.shuffle(columns)
    return "Talon: " + "\n".join(" ".join(cards) for cards in (stock, *columns))


def with_two_cards_exchanged(layout):
    stock, first, *rest = (line.split() for line in layout.splitlines())
    stock[-1], first[-1] = first[-1], stock[-1]
    return "\n".join(map(" ".join, (stock, first, *rest)))


def is_refused(player, variant, layout):
    typed = player.post("/games", variant=variant, layout=layout)
    form = {"text": layout, "variant": variant, "action": "solve"}
    if typed.status_code == 201:
        return False
    assert (typed.status_code, typed.json()["code"]) == (403, "sealed")
    assert player.client.post("/import", data=form).status_code == 403
    return True


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("key", VARIANTS)
def test_an_open_ranked_game_cannot_be_typed_in(account, guest, monkeypatch, key):
    monkeypatch.setattr(dealing, "secret_number", lambda: 617)
    game = account.deal(key, mode="ranked")
    layout = layout_text(numbered_deal(VARIANTS[key], 617))
    for copy in (layout, disguised(layout)):
        assert is_refused(account, key, copy)
        assert is_refused(guest, key, copy)
    assert is_refused(account, key, with_two_cards_exchanged(disguised(layout)))
    assert not is_refused(account, key, layout_text(numbered_deal(VARIANTS[key], 618)))
    account.play(game, "resign")
    assert not is_refused(account, key, layout)


def test_nor_can_the_position_that_it_has_reached(account, rigged):
    number, moves = winning_game()
    account.play(account.deal(mode="ranked"), *moves[:120])
    game = Game.from_log(numbered_deal(FORTY_THIEVES, int(number)), " ".join(moves[:120]))
    assert is_refused(account, "forty-thieves", position_text(game.position))


def test_a_daily_cannot_be_typed_in_under_any_disguise_until_it_closes(site, guest, clock):
    with site.write() as connection:
        dailies.add(connection, Daily("forty-thieves", TODAY, 2, "d"))
    deal = numbered_deal(FORTY_THIEVES, 2)
    later = Game.from_log(deal, " ".join(winning_game()[1][:40])).position
    copy = disguised(layout_text(deal))
    for text in (copy, with_two_cards_exchanged(copy), position_text(later)):
        assert is_refused(guest, "forty-thieves", text)
    assert is_refused(guest, "josephine", copy)
    clock.advance(days=1)
    assert not is_refused(guest, "forty-thieves", copy)


def test_unrelated_games_are_never_taken_for_copies():
    views = [
        opening(numbered_deal(variant, number)).view
        for index, variant in enumerate(VARIANTS.values())
        for number in range(100 + 4 * index, 104 + 4 * index)
    ]
    for key in ("forty-thieves", "lucas", "indian", "sixty-thieves"):
        number, moves = winning_game(key)
        game = Game.start(numbered_deal(VARIANTS[key], int(number)))
        for move in moves[:100]:
            game = game.play(parse_move(move))
        views.append(game.view)
    assert not any(is_copy(one, other) for one, other in combinations(views[:-3], 2))
    assert not any(is_copy(one, other) for one in views[-3:] for other in views[:-4])


def test_an_attempt_that_repeats_a_guests_hints_counts_as_helped(site, solver, guest, account):
    scouted, moves = guest.deal(mode="daily"), []
    while scouted["status"] == "playing":
        hint = guest.post(f"/games/{scouted['id']}/hint", version=scouted["version"], confirm=True)
        moves.append(hint.json()["move"])
        scouted = guest.play(scouted, moves[-1])

    repeated = account.play(account.deal(mode="daily"), *moves)
    assert (repeated["status"], repeated["assisted"]) == ("won", True)
    assert account.get("/daily").json()["board"] == [{"name": "Ada", "home": 0, "moves": 0}]
    assert "same as the hints, so this is a win with help" in text_of(
        account.client.get(f"/games/{repeated['id']}")
    )
    assert "the whole game counts as played with help" in text_of(account.client.get("/daily"))
    assert " copied " in account.get("/me/export").json()["games"][0]["log"]
    refused(account.try_move(repeated, "undo"), 422)


@pytest.mark.parametrize("coach", ["present", "that chose the deal"])
def test_a_copy_is_caught_at_the_very_draw_that_reaches_the_bar(site, account, rigged, coach):
    daily = daily_deals.of_day(site, FORTY_THIEVES, TODAY)
    start = opening(numbered_deal(FORTY_THIEVES, daily.number))
    upgraded = findings.read_moves(" ".join(winning_game()[1]))
    coach_games.keep(site, start, upgraded, home=104)
    line = upgraded if coach == "present" else findings.read_moves(daily.solution)
    reached = next(n for n in range(len(line)) if shadows_coach(start, line[:n], line))
    *before, draw = map(str, line[:reached])

    game = account.play(account.deal(mode="daily"), *before)
    assert not game["assisted"]
    assert account.get("/daily").json()["board"][0]["home"] > 0
    game = account.play(game, draw)
    assert game["assisted"]
    account.play(game, "resign")
    assert account.get("/daily").json()["board"] == [{"name": "Ada", "home": 0, "moves": 0}]


def test_a_win_of_ones_own_stands(site, solver, account, rigged, win):
    daily_deals.prepare(site, FORTY_THIEVES, TODAY, site.ask_solver)
    assert not win(account, account.deal(mode="daily"))["assisted"]
    assert account.get("/daily").json()["board"][0]["home"] == 104
