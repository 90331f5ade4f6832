"""A hint's words are true, and it gives a game up only with proof."""

from itertools import islice
from pathlib import Path
from random import Random

import pytest

from app.engine.moves import Stock
from app.engine.reader import read_record
from app.engine.variants import VARIANTS
from app.solver import endings
from app.solver.coach import advice_for, hint, play
from app.solver.plans import reason_to_turn
from app.solver.reasons import NoWayInSight
from tests.solver.positions import (
    after,
    brute_force,
    deal,
    random_position,
    reshuffled,
    small_ending,
)
from tests.solver.truth import true_hints
from tests.support import board

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.mark.parametrize("key", VARIANTS)
def test_every_hint_of_a_whole_game_is_true(key):
    assert len(list(true_hints(deal(key, 2)))) > 60


def test_hints_are_true_under_house_rules():
    random = Random(6)
    games = [random_position(random, decks=1, columns=random.randint(5, 9)) for _ in range(12)]
    assert sum(len(list(true_hints(position))) for position in games) > 200


@pytest.mark.parametrize(("key", "number"), [("forty-thieves", 47), ("sixty-thieves", 2)])
def test_a_draw_is_not_worded_from_a_plan_that_was_rejected(key, number):
    position, rejected = deal(key, number), 0
    for given in islice(true_hints(position), 100):
        if given.move is Stock.DRAW and advice_for(position.view).plan:
            assert given.reason == reason_to_turn(position.view, Stock.DRAW)
            rejected += 1
        position = after(position, [given.move])
    assert rejected


def test_the_coach_looks_harder_before_it_gives_up():
    record = Path(__file__).parents[1] / "fixtures" / "indian-3-no-hint.txt"
    assert play(read_record(record.read_bytes()).game.position).won
    assert play(deal("forty-thieves", 10)).won


def test_a_hint_says_lost_only_if_no_order_of_the_unseen_cards_wins():
    random, lost = Random(7), 0
    for _ in range(120):
        position = small_ending(random)
        position = after(position, play(position).moves)
        if hint(position.view).lost:
            lost += 1
            assert not brute_force(reshuffled(position, random), limit=300), position
    assert lost >= 20


def test_with_no_move_and_no_proof_the_hint_says_so():
    position = next(
        end
        for number in range(1, 30)
        for end in [after(deal("maria", number), play(deal("maria", number)).moves)]
        if not end.view.won and not hint(end.view).lost
    )
    given = hint(position.view)
    assert (given.move, given.reason) == (None, NoWayInSight())
    assert "has not proved the game lost" in str(given.reason)


def test_a_card_that_can_never_be_turned_up_proves_a_loss():
    assert hint(board("<AS> KS", "5H 4H", "2C 5H", "2D KD", rules="columns=4").view).lost


def test_remembered_searches_change_no_hint():
    start = deal("forty-thieves", 10)
    moves = play(start).moves
    endings._swept.cache_clear()
    endings._planned.cache_clear()
    last_draw = max(index for index, move in enumerate(moves) if move is Stock.DRAW)
    assert play(after(start, moves[:last_draw])).moves == moves[last_draw:]
