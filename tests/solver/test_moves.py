"""The kernels' moves, against the rules core."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from app.engine.autoplay import is_safe
from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import Column, Foundation, Stock, Transfer
from app.engine.position import apply
from app.engine.rules import HOUSE_RULES, Rules
from app.solver.encoding import decoded, encoded, laws_of, whole_board
from app.solver.kernel.choices import Choices, list_choices
from app.solver.kernel.moves import play
from tests.solver.positions import after, deal, random_position

pytestmark = pytest.mark.usefixtures("compiled")


@pytest.fixture(scope="module")
def positions():
    random = Random(1)
    # Careless games seldom stop just where a redeal is due.
    start = replace(deal("forty-thieves", 1), rules=Rules(redeals=1))
    drawn_out = after(start, [Stock.DRAW] * len(start.stock))
    return [drawn_out, *(random_position(random) for _ in range(150))]


def kernel_moves(position):
    laws, choices = laws_of(position.rules, for_proof=False), Choices.new()
    codes = []
    for usual in (True, False):
        list_choices(laws, whole_board(position), usual, choices)
        codes += choices.moves[: choices.count].tolist()
    return [decoded(code, position.view) for code in codes]


def matters(position, move):
    """False for the legal moves that a search may leave out."""
    view = position.view
    if not isinstance(move, Transfer) or not isinstance(move.target, Column):
        return True
    if move.target.index in view.empty_columns()[1:]:
        return False
    if isinstance(move.source, Foundation):
        return not is_safe(apply(position, move).view, move.source.card)
    if isinstance(move.source, Column) and not view.columns[move.target.index]:
        return move.count < len(view.columns[move.source.index]) + view.face_down[move.source.index]
    return True


def test_the_moves_are_those_of_the_rules_core(positions):
    kinds = set()
    for position in positions:
        legal = legal_moves(position.view) + legal_shortcuts(position.view)
        expected = [str(move) for move in legal if matters(position, move)]
        assert sorted(map(str, kernel_moves(position))) == sorted(expected)
        kinds |= {letter for move in expected for letter in move if letter.isalpha()}
    assert kinds >= set("drwfxH"), "the sample should hold every kind of move"


def test_a_move_changes_the_board_as_it_does_in_the_rules_core(positions):
    for position in positions:
        for move in kernel_moves(position)[:25]:
            board = whole_board(position)
            play(laws_of(position.rules, for_proof=False), board, encoded(move, position.view))
            assert board.tobytes() == whole_board(apply(position, move)).tobytes(), move


def test_the_kernel_knows_every_value_of_every_house_rule():
    roomy = Rules(decks=4, columns=4, depth=8)
    for key, values in HOUSE_RULES.items():
        for value in values.values():
            assert laws_of(replace(roomy, **{key: value}), for_proof=True).decks


def test_the_kernel_refuses_a_rule_or_a_value_that_it_does_not_know():
    @dataclass(frozen=True)
    class Wider(Rules):
        spaces: str = "kings"

    for rules, named in ((Wider(), "spaces=kings"), (Rules(waste="three"), "waste=three")):
        with pytest.raises(NotImplementedError, match=named):
            laws_of(rules, for_proof=True)
