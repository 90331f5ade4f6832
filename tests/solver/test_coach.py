"""The coach: it does not peek, does not loop, and says why."""

from dataclasses import replace
from random import Random

import pytest

from app.engine.autoplay import safe_move
from app.engine.moves import Stock
from app.engine.position import apply
from app.engine.shortcuts import single_moves
from app.engine.variants import VARIANTS
from app.solver.coach import hint, play
from app.solver.reasons import OnlyDraw
from tests.solver.positions import after, deal, random_position, reshuffled, small_ending
from tests.solver.truth import true_hints
from tests.support import board

pytestmark = pytest.mark.usefixtures("compiled")


def follow_hints(position, *, auto_play=False):
    """The moves of a player who follows hints to the end. Fails if a position comes round again."""
    seen, moves = set(), []
    while (advice := hint(position.view)).move:
        assert str(advice.reason).endswith(".")
        assert len(str(advice.reason)) < 130
        # Each of endless redeals after the first is like any other.
        endless = position.rules.redeals is None
        key = replace(position, redeals=min(position.redeals, 1)) if endless else position
        assert key not in seen
        seen.add(key)
        move = advice.move
        while move:
            moves += single_moves(position.view, move)
            position = apply(position, move)
            move = safe_move(position.view) if auto_play else None
    return tuple(moves)


def test_rearranging_unseen_cards_never_changes_a_hint():
    random, rearranged = Random(4), 0
    for _ in range(50):
        position = random_position(random)
        other = reshuffled(position, random)
        rearranged += other != position
        assert hint(other.view) == hint(position.view)
    assert rearranged > 25


@pytest.mark.parametrize("key", ["forty-thieves", "rank-and-file"])
def test_the_coachs_game_depends_on_no_card_before_it_is_seen(key):
    start = deal(key, 7)
    moves = play(start).moves
    draws = [index for index, move in enumerate(moves) if move is Stock.DRAW]
    for drawn in (20, 45):
        other = replace(start, stock=start.stock[:drawn] + start.stock[drawn:][::-1])
        assert play(other).moves[: draws[drawn]] == moves[: draws[drawn]]


@pytest.mark.parametrize("auto_play", [False, True])
@pytest.mark.parametrize("redeals", [0, 2, None])
def test_following_hints_never_loops_and_is_the_coachs_game(redeals, auto_play):
    random = Random(f"{redeals} {auto_play}")
    for _ in range(8):
        position = random_position(random, decks=1, columns=random.randint(4, 9), redeals=redeals)
        assert follow_hints(position, auto_play=auto_play) == play(position).moves


@pytest.mark.parametrize("key", VARIANTS)
def test_the_hints_from_a_deal_are_true_and_are_the_coachs_game(key):
    position = deal(key, 2)
    game = play(position)
    assert follow_hints(position, auto_play=True) == game.moves
    assert len(list(true_hints(position))) > 60  # here, as the searches are still remembered
    end = after(position, game.moves).view
    assert (game.won, game.home) == (end.won, end.home)


def test_hints_never_loop_in_cramped_endings():
    random = Random(5)
    for _ in range(100):
        position = small_ending(random)
        assert follow_hints(position) == play(position).moves


def test_the_coach_wins_most_games_of_lucas():
    assert sum(play(deal("lucas", number)).won for number in range(1, 6)) >= 4


def test_the_hint_points_at_the_stock_when_no_card_can_move():
    advice = hint(board("KS", "9H", "5D", "5C", stock="2C 7D", rules="columns=4").view)
    assert (advice.move, advice.reason) == (Stock.DRAW, OnlyDraw())


@pytest.mark.parametrize("redeals", ["0", "unlimited"])
def test_there_is_no_hint_when_a_card_can_only_shuttle(redeals):
    rules = f"columns=4 redeals={redeals}"
    assert (
        hint(board("5H 4H", "2C 5H", "2S KS", "2D KD", waste="9C", rules=rules).view).move is None
    )


def test_the_waste_is_turned_over_for_a_card_that_can_be_played():
    position = board("KS", "KH", "KD", "KC", waste="AC 9C", rules="columns=4 redeals=unlimited")
    assert " ".join(map(str, follow_hints(position))) == "r d w-f d"
