"""The coach's review: it blames real mistakes alone, and knows only what the player saw."""

from dataclasses import replace
from functools import cache
from itertools import pairwise
from random import Random

import pytest

from app.engine.autoplay import finishing_moves
from app.engine.legal import legal_moves
from app.engine.moves import Stock, parse_move
from app.engine.position import apply
from app.engine.shortcuts import single_moves
from app.solver import coach, jobs, race
from app.solver.chances import SEEN_WIN, chance, is_all_in_view
from app.solver.desk import desk
from app.solver.forecasts import scouts
from app.solver.review import steps, turns
from app.solver.review.report import Cause, Choice, Mistake, Review
from benchmarks.solver_players import greedy, middling
from tests.solver.positions import (
    after,
    brute_force,
    deal,
    random_position,
    reshuffled,
    small_ending,
)
from tests.support import board

pytestmark = pytest.mark.usefixtures("compiled")


def line_of(text):
    return tuple(map(parse_move, text.split()))


@cache
def middling_start(key, number):
    start = deal(key, number)
    line = tuple(middling(start, Random(1))[:36])
    return start, line, steps.whole(start, line)


def test_the_coachs_own_game_draws_no_blame():
    start = deal("forty-thieves", 3)
    game = coach.play(start)
    review = steps.whole(start, game.moves)
    assert (review.mistakes, review.accuracy(), review.rough) == ((), 100, False)
    assert len(review.choices) > 20
    for point in review.chances[::9]:
        assert point.chance == chance(after(start, game.moves[: point.move]).view)
    assert (review.chances[-1].move, review.chances[-1].chance == 1) == (len(game.moves), game.won)


def test_burying_an_ace_is_found_and_shown_on_the_graph():
    start = position = deal("forty-thieves", 3)
    line = []
    while not (position.waste and position.waste[-1].rank == 1):
        line += single_moves(position.view, move := coach.hint(position.view).move)
        position = apply(position, move)
    review = steps.whole(start, [*line, Stock.DRAW])
    (mistake,) = review.mistakes
    assert (mistake.move, mistake.played) == (len(line), (Stock.DRAW,))
    assert parse_move("w-f") in mistake.better
    assert mistake.better_chance - mistake.chance >= 0.03
    at_the_turn = [(p.cause, p.chance) for p in review.chances if p.move == len(line)]
    assert at_the_turn == [(Cause.CARDS, mistake.better_chance), (Cause.PLAYER, mistake.chance)]
    assert review.accuracy() < review.accuracy(helped=[len(line)]) == 100


@pytest.mark.parametrize("key", ["forty-thieves", "number-ten"])
def test_a_better_line_is_the_hints_and_a_blamed_one_never_is(key, monkeypatch):
    monkeypatch.setattr(steps, "WHOLE_EFFORT", 2_500_000)
    start = deal(key, 3)
    line = (*greedy(start)[:10], *[Stock.DRAW] * 20)
    review = steps.whole(start, line)
    assert 1 <= len(review.mistakes) <= 3
    for mistake in review.mistakes:
        position = after(start, line[: mistake.move])
        hinted = tuple(single_moves(position.view, mistake.better[0]))
        assert mistake.better[0] == coach.hint(position.view).move
        assert mistake.played[: len(hinted)] != hinted
        assert mistake.played[0] == line[mistake.move]
        after(position, mistake.better)  # is legal


@pytest.mark.parametrize("key", ["forty-thieves", "rank-and-file"])
def test_the_order_of_cards_never_seen_changes_nothing(key):
    start, line, review = middling_start(key, 5)
    end = after(start, line)
    other = reshuffled(end, Random(1))
    swaps = {
        old.id: new
        for olds, news in zip(
            (end.stock, *end.face_down), (other.stock, *other.face_down), strict=True
        )
        for old, new in zip(olds, news, strict=True)
    }

    def swapped(pile):
        return tuple(swaps.get(card.id, card) for card in pile)

    twin = replace(
        start, stock=swapped(start.stock), face_down=tuple(map(swapped, start.face_down))
    )
    assert twin != start
    assert steps.whole(twin, line) == review


def test_a_review_that_is_taken_up_elsewhere_comes_out_the_same():
    start, line, whole = middling_start("forty-thieves", 5)
    review, seen = Review(), []
    while not review.complete:
        race.raced.cache_clear()
        turns.turns_of.cache_clear()
        for scout in (desk.scout, *scouts.by_draws.values()):
            scout.memos["key"] = 0
        seen.append(review := jobs.review_step(start, line, review))
    assert review == whole
    assert seen[0].chances
    assert seen[0].accuracy() is None
    assert all(one.progress <= other.progress for one, other in pairwise(seen))


def test_a_moment_begins_at_the_step_that_did_the_harm():
    start = position = deal("forty-thieves", 3)
    line = []
    while not (position.waste and position.waste[-1].rank == 1):
        line += single_moves(position.view, move := coach.hint(position.view).move)
        position = apply(position, move)
    there, back = next(
        (there, back)
        for there in legal_moves(position.view)
        for back in legal_moves(apply(position, there).view)
        if after(position, [there, back]) == position
    )
    review = steps.whole(start, [*line, there, back, Stock.DRAW])
    (mistake,) = review.mistakes
    assert (mistake.move, mistake.played) == (len(line) + 2, (Stock.DRAW,))
    level_then_down = [(0, mistake.better_chance), (2, mistake.better_chance), (2, mistake.chance)]
    assert [(p.move - len(line), p.chance) for p in review.chances[-4:-1]] == level_then_down


def test_an_ending_is_blamed_on_the_move_that_let_the_win_go():
    random, spoilt, blamed = Random(9), 0, 0
    while spoilt < 6:
        start = position = small_ending(random)
        if not is_all_in_view(start.view) or not brute_force(start, limit=300):
            continue
        line = []
        while len(line) < 8 and (moves := legal_moves(position.view)):
            line.append(random.choice(moves))
            position = apply(position, line[-1])
        spoilt += brute_force(position, limit=2000) is False
        for mistake in steps.whole(start, line).mistakes:
            before = after(start, line[: mistake.move])
            assert brute_force(after(before, mistake.better), limit=10_000)
            assert brute_force(after(before, mistake.played), limit=10_000) is False
            assert (mistake.chance, mistake.better_chance) == (0, SEEN_WIN)
            blamed += 1
    assert blamed >= 4  # the coach misses a few wins itself


def test_giving_up_a_won_ending_is_no_mistake_of_play():
    start = board("KD QD", "JD TD", "", "", home="KC KS KH 9D", rules="decks=1 columns=4")
    review = steps.whole(start, line_of("2-f"))
    assert (review.mistakes, review.chances[-1].chance, review.rough) == ((), SEEN_WIN, True)
    assert finishing_moves(after(start, line_of("2-f") + review.way_to_win))
    assert review.way_to_win


def test_a_quibble_is_not_told_beside_a_disaster():
    def mistakes(*drops):
        return [Mistake(20 * n, (), (), 0, drop) for n, drop in enumerate(drops)]

    assert steps._worth_telling(mistakes(0.04, 0.2, 0.9)) == tuple(mistakes(0.04, 0.2, 0.9)[1:])
    assert steps._worth_telling(mistakes(0.04, 0.2)) == tuple(mistakes(0.04, 0.2))


def test_a_record_with_no_moves_has_a_chance_and_no_accuracy():
    review = steps.whole(deal("lucas", 1), [])
    assert (len(review.chances), review.accuracy()) == (1, None)


def test_any_game_under_any_rules_gets_a_sound_review(monkeypatch):
    monkeypatch.setattr(steps, "JUDGING_EFFORT", 150_000)
    monkeypatch.setattr(steps, "WHOLE_EFFORT", 250_000)
    random = Random(8)
    for _ in range(12):
        start = position = random_position(random, decks=1)
        line = []
        while len(line) < 60 and (moves := legal_moves(position.view)):
            line.append(random.choice(moves))
            position = apply(position, line[-1])
        review = steps.whole(start, line)
        places = [point.move for point in review.chances]
        assert places == sorted(places)
        assert (places[0], places[-1]) == (0, len(line))
        assert all(0 <= point.chance <= 1 for point in review.chances)


def test_a_long_record_gets_bounded_work(monkeypatch):
    monkeypatch.setattr(steps, "JUDGING_EFFORT", 300_000)
    monkeypatch.setattr(steps, "WHOLE_EFFORT", 500_000)
    start = deal("forty-thieves", 2)
    start = replace(start, rules=replace(start.rules, redeals=None))
    line = ([Stock.DRAW] * len(start.stock) + [Stock.REDEAL]) * 77
    review = steps.whole(start, line[:5000])
    assert len(review.chances) <= 2 * turns.MOST_TURNS + 2
    assert review.effort < 1_000_000


def test_accuracy_halves_for_each_tenth_of_a_point_lost_in_a_turn():
    def accuracy(*losses, helped=()):
        choices = tuple(Choice(2 * n, 2 * n + 2, loss) for n, loss in enumerate(losses))
        return Review(choices=choices, judged=True).accuracy(helped)

    assert (accuracy(0, 0), accuracy(0.1, 0.1), accuracy(0, 0.4)) == (100, 50, 25)
    assert accuracy(0, 0.8, helped=[3]) == 100
    assert accuracy(0, 0.8, helped=[0, 2]) is None
    assert accuracy(2, *[0] * 9) == accuracy(7, *[0] * 9) == 25
