"""Looking ahead, and the chance of winning."""

from collections import Counter
from itertools import chain
from random import Random

import pytest

from app.engine.moves import Stock
from app.engine.position import apply
from app.engine.rules import Rules
from app.engine.variants import VARIANTS
from app.solver import coach, race
from app.solver.chances import SEEN_WIN, chance
from app.solver.curves import is_rough
from app.solver.desk import desk, new_scout
from app.solver.encoding import seen_board, whole_board
from app.solver.kernel.board import UNSEEN
from app.solver.scouting import outlooks
from tests.solver.positions import after, deal, random_position, reshuffled
from tests.support import board

pytestmark = pytest.mark.usefixtures("compiled")


def imagined(position, number):
    outlooks(position.rules, seen_board(position.view), desk.scout, range(number, number + 1))
    return desk.scout.unseen.future


def cards_of(held):
    return Counter([*held.columns.ravel().tolist(), *held.stock.tolist(), *held.waste.tolist()])


def test_a_future_holds_exactly_the_cards_that_are_unseen():
    random = Random(1)
    for number in range(40):
        position = random_position(random, depth=3)
        future, seen = imagined(position, number), seen_board(position.view)
        assert cards_of(future) == cards_of(whole_board(position))
        assert (future.columns == seen.columns)[seen.columns != UNSEEN].all()


def test_face_down_cards_differ_from_one_future_to_the_next():
    position = deal("number-ten", 1)
    assert len({int(imagined(position, number).columns[0, 0]) for number in range(20)}) > 10


def test_the_first_futures_share_the_unseen_cards_out_evenly():
    position, draws = deal("forty-thieves", 1), desk.scout.draws
    stock = len(position.stock)
    early = [
        imagined(position, n).stock[stock - draws : stock].tolist() for n in range(stock // draws)
    ]
    assert Counter(chain(*early)) == Counter(whole_board(position).stock[:stock].tolist())


def test_what_a_scout_remembers_changes_neither_results_nor_effort():
    position, scout = deal("rank-and-file", 1), new_scout(8, thorough=False)
    stop = seen_board(position.view)
    fresh = outlooks(position.rules, stop, scout, range(6))
    assert scout.memos["key"].any()
    assert outlooks(position.rules, stop, scout, range(6)) == fresh
    assert len(set(fresh[0])) == 6


@pytest.mark.parametrize("key", ["forty-thieves", "maria"])
def test_looking_ahead_overrules_the_quick_coach_now_and_then(key):
    position, differed = deal(key, 4), 0
    for move in coach.play(position, quick=True).moves[:70]:
        hinted = (coach.advice_for(position.view, quick=q).moves[0] for q in (True, False))
        differed += len(set(hinted)) > 1
        position = apply(position, move)
    assert 0 < differed < 35


def test_a_hint_is_the_same_whatever_was_asked_before():
    position, asked = deal("forty-thieves", 3), []
    for _ in range(50):
        asked.append((position.view, coach.hint(position.view)))
        position = apply(position, asked[-1][1].move)
    for view, given in reversed(asked):
        race.raced.cache_clear()
        desk.scout.memos["key"] = 0
        assert coach.hint(view) == given


def test_a_chance_depends_on_no_unseen_card():
    random, chances = Random(2), set()
    for _ in range(30):
        position = random_position(random)
        chances.add(said := chance(position.view))
        assert 0 <= said <= 1
        assert chance(reshuffled(position, random).view) == said
    assert len(chances) > 8


def test_only_a_decided_game_is_certain():
    rules = "decks=1 columns=4"
    assert chance(board("", "", "", "", home="KC KS KH KD", rules=rules).view) == 1
    assert chance(board("TD KD QD", "JD", "", "", home="KC KS KH 9D", rules=rules).view) == SEEN_WIN
    # The ace can go, but nothing after it.
    assert chance(board("2C KC AD", "2S KS", "2H KH", "2D KD", rules=rules).view) == 0


def test_drawing_through_the_stock_lowers_the_chance():
    start = deal("forty-thieves", 2)
    chances = [chance(after(start, [Stock.DRAW] * draws).view) for draws in (0, 25, 60)]
    assert chances == sorted(chances, reverse=True)
    assert chances[0] > 0.1 > 0.02 > chances[-1]


def test_a_redeal_that_is_left_counts_towards_the_chance():
    waste = "9D TD JD QD KD 9H TH JH QH KH"
    columns, home = ("KC QC", "JC TC", "KS QS", "JS TS"), "8C 8S 8H 8D"
    chances = [
        chance(board(*columns, home=home, waste=f"9C 9S {waste}", rules=rules).view)
        for rules in ("decks=1 columns=4", "decks=1 columns=4 redeals=1")
    ]
    assert chances[0] == 0
    assert chances[1] > 0.8


def test_every_game_has_a_curve_and_house_rules_are_rough():
    assert not any(is_rough(variant.rules) for variant in VARIANTS.values())
    assert is_rough(Rules(columns=9))
