"""Typed positions, whose columns may be taller than the kernels have room for."""

from random import Random

import pytest

from app.engine.cards import DECK, KING
from app.engine.deals import in_dealing_order
from app.engine.position import Position, apply
from app.engine.rules import Rules
from app.engine.shortcuts import single_moves
from app.solver.coach import hint, play
from app.solver.encoding import cuts, seen_board, whole_board
from app.solver.kernel.board import MAX_HEIGHT, SUIT_STEP, UNSEEN
from app.solver.results import Verdict
from app.solver.search import solve_counting
from tests.solver.positions import after, random_rules
from tests.solver.truth import true_hints
from tests.support import board

pytestmark = pytest.mark.usefixtures("compiled")


def heaped(random):
    """A whole pack in a few piles, in an order that is nearly easy."""
    rules = random_rules(random, columns=random.randint(4, 8), depth=1, hidden=0)
    pack = sorted(DECK * rules.decks, key=lambda card: random.gauss(-card.rank, 0.8))
    *columns, waste, stock = piles = [[] for _ in range(rules.columns + 2)]
    used = [columns[0], *random.sample(piles, random.randint(0, 3))]
    for card in in_dealing_order(pack):
        random.choice(used).append(card)
    hidden = [random.choice([0, random.randrange(len(column) or 1)]) for column in columns]
    return Position(
        rules,
        tuple(tuple(column[count:]) for column, count in zip(columns, hidden, strict=True)),
        tuple(tuple(column[:count]) for column, count in zip(columns, hidden, strict=True)),
        ((),) * 4 * rules.decks,
        tuple(waste),
        tuple(stock),
    )


def test_no_column_can_outgrow_its_room():
    random = Random(8)
    for position in [heaped(random) for _ in range(100)]:
        for encoded in (whole_board(position), seen_board(position.view)):
            for column in encoded.columns.tolist():
                for beneath, card in enumerate(column):
                    assert card == UNSEEN or beneath + card % SUIT_STEP <= MAX_HEIGHT


def test_heaps_get_true_verdicts_and_true_hints():
    random, wins = Random(9), 0
    for position in [heaped(random) for _ in range(10)]:
        solution, game, followed = solve_counting(position, 2000), play(position), []
        won = solution.verdict is Verdict.WINNABLE
        assert after(position, solution.moves).view.won == won
        assert not (game.won and solution.verdict is Verdict.UNWINNABLE)
        wins += won and any(cuts(position.view))
        for given in true_hints(position):
            followed += single_moves(position.view, given.move)
            position = apply(position, given.move)
        assert tuple(followed) == game.moves
    assert wins >= 2


def test_four_whole_packs_in_one_column_are_won():
    column = in_dealing_order(sorted(DECK * 4, key=lambda card: KING - card.rank))
    position = Position(Rules(decks=4), (column, *[()] * 9), ((),) * 10, ((),) * 16, (), ())
    assert len(solve_counting(position, 2000).moves) == 208
    assert play(position).won


def test_a_tall_column_that_cannot_be_dug_into_is_proven_lost():
    position = board("AS " + "3C 7D " * 14 + "KS", "KH", "KD", "KC", rules="columns=4")
    assert solve_counting(position, 2000).verdict is Verdict.UNWINNABLE
    assert hint(position.view).lost


def test_a_run_is_never_cut_in_two():
    view = board("2C 9H 8H 7H " + "3C 7D " * 5, rules="runs=yes").view
    assert cuts(view) == [4]
