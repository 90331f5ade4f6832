"""A copy of the coach's game is caught, and a game of one's own never is."""

from functools import cache
from itertools import count
from random import Random

import pytest

from app.engine.moves import Stock
from app.engine.position import apply, opening
from app.engine.reader import read_record
from app.engine.variants import VARIANTS
from app.solver.coach import play
from app.solver.shadowing import shadows_coach, turns
from benchmarks import solver_players as players
from benchmarks.solver_shadowing import caught_at
from tests.solver.positions import after, deal, random_position
from tests.support import WINS

pytestmark = pytest.mark.usefixtures("compiled")


@cache
def fair_deal(key):
    """The quick coach's game serves as well for most games, and costs far less."""
    if key == "forty-thieves":
        starts = (deal(key, number) for number in count(111))
        start = next(start for start in starts if play(start, quick=True).won and play(start).won)
        return start, play(start).moves
    games = (
        (start, play(start, quick=True)) for number in count(101) for start in [deal(key, number)]
    )
    return next((start, game.moves) for start, game in games if game.won)


@pytest.mark.parametrize("key", VARIANTS)
def test_a_copy_is_caught_however_its_moves_are_ordered(key):
    start, line = fair_deal(key)
    disguised = players.disguised(start, line, Random(1))
    assert disguised != list(line)
    assert after(start, disguised).view.won
    assert caught_at(start, line, line)
    assert caught_at(start, disguised, line)


@pytest.mark.parametrize("key", ["streets", "indian"])
def test_a_copy_with_a_few_slips_is_caught_before_its_end(key):
    start, line = fair_deal(key)
    assert caught_at(start, players.disguised(start, line, Random(1), slips=3), line).share < 0.8


@pytest.mark.parametrize("key", VARIANTS)
def test_independent_play_is_never_a_copy(key):
    start, line = fair_deal(key)
    for player in (players.solver, players.solvers_weights, players.greedy):
        assert not shadows_coach(start, player(start), line)
    game = read_record((WINS / f"{key}.txt").read_bytes()).game
    start = opening(game.deal)
    assert not shadows_coach(start, game.line, play(start, quick=True).moves)


def test_only_drawing_is_no_copy():
    start, line = fair_deal("forty-thieves")
    draws = [Stock.DRAW] * len(start.stock)
    assert not shadows_coach(start, draws, line)


def test_turns_lay_the_cards_that_the_rules_core_does():
    def lying(position):
        columns = map(tuple.__add__, position.face_down, position.columns)
        return {
            (c.id, pile[i - 1].id if i else None) for pile in columns for i, c in enumerate(pile)
        }

    random = Random(3)
    for _ in range(8):
        start = position = random_position(random, decks=1, columns=7)
        line, before, laid = play(start, quick=True).moves, lying(start), []
        for move in line:
            position = apply(position, move)
            if move is Stock.DRAW:
                laid.append(len(lying(position) - before))
                before = lying(position)
        assert [len(turn) for turn in turns(start, line)][: len(laid)] == laid
