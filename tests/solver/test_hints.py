"""A hint's words are true, and it gives a game up only with proof."""

from pathlib import Path
from random import Random

import pytest

from app.engine.moves import Stock, parse_move
from app.engine.reader import read_record
from app.solver import coach, endings
from app.solver.coach import hint, play
from app.solver.encoding import encoded
from app.solver.explaining.plans import reason_to_turn
from app.solver.kernel.moves import DRAW
from app.solver.reasons import NoWayInSight
from app.solver.rehearsal import Advice
from app.solver.results import Hint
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


def test_hints_are_true_under_house_rules():
    random = Random(6)
    games = [random_position(random, decks=1, columns=random.randint(5, 9)) for _ in range(12)]
    assert sum(len(list(true_hints(position))) for position in games) > 200


def test_a_draw_is_not_worded_from_a_plan_that_was_rejected(monkeypatch):
    view = deal("forty-thieves", 2).view
    rejected = Advice((DRAW,), (encoded(parse_move("2-1"), view),))
    monkeypatch.setattr(coach, "advice_for", lambda view: rejected)
    assert hint(view) == Hint(Stock.DRAW, reason_to_turn(view, Stock.DRAW))


def test_the_coach_looks_harder_before_it_gives_up():
    record = Path(__file__).parents[1] / "fixtures" / "indian-3-no-hint.txt"
    assert play(read_record(record.read_bytes()).game.position).won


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
        for end in [after(deal("maria", number), play(deal("maria", number), quick=True).moves)]
        if not end.view.won and not hint(end.view).lost
    )
    given = hint(position.view)
    assert (given.move, given.reason) == (None, NoWayInSight())
    assert "there may still be one" in str(given.reason)


def test_a_card_that_can_never_be_turned_up_proves_a_loss():
    assert hint(board("<AS> KS", "5H 4H", "2C 5H", "2D KD", rules="columns=4").view).lost


def test_remembered_searches_change_no_hint():
    start = deal("forty-thieves", 10)
    moves = play(start).moves
    endings._swept.cache_clear()
    endings._planned.cache_clear()
    last_draw = max(index for index, move in enumerate(moves) if move is Stock.DRAW)
    assert play(after(start, moves[:last_draw])).moves == moves[last_draw:]
