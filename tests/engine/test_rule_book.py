"""The rules, one board at a time."""

from contextlib import suppress
from dataclasses import replace

import pytest

from app.engine.cards import Card
from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.illegal import DoesNotFit
from app.engine.legal import legal_moves
from app.engine.moves import parse_move
from app.engine.position import apply, opening
from app.engine.rules import HOUSE_RULES, Build, Rules
from app.engine.variants import FORTY_THIEVES
from tests.support import board, winning_game


def legal(position):
    return sorted(map(str, legal_moves(position.view)))


def after(position, *moves):
    for move in moves:
        position = apply(position, parse_move(move))
    return position


def along_a_win(rules):
    """Where the cards lie and what is legal, before each move of a win at Forty Thieves."""
    number, moves = winning_game()
    position = opening(numbered_deal(FORTY_THIEVES, int(number), rules))
    for move in moves:
        yield replace(position, rules=Rules()), legal(position)
        position = after(position, move)


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_the_rules_core_heeds_every_house_rule(key):
    """The solver and the searches are tested against the core, so they would ignore it too."""
    standard, heeded = list(along_a_win(Rules())), {}
    for word, value in HOUSE_RULES[key].items():
        with suppress(MalformedError):  # such as more cards face down than a column has
            if (rules := Rules(**{key: value})) != Rules():
                pairs = zip(along_a_win(rules), standard, strict=True)
                heeded[word] = any(changed != usual for changed, usual in pairs)
    assert set(heeded.values()) == {True}, heeded


@pytest.mark.parametrize(
    ("build", "moves"),
    [
        ("suit", ["1-2"]),
        ("alternate", ["1-4", "1-5"]),
        ("other-suit", ["1-3", "1-4", "1-5"]),
        ("any", ["1-2", "1-3", "1-4", "1-5"]),
    ],
)
def test_columns_build_down_by_the_build_rule(build, moves):
    assert legal(board("8S", "9S", "9C", "9H", "9D", "JS", rules=f"build={build}")) == moves


def test_ranks_do_not_wrap():
    assert legal(board("KS", "AS")) == ["2-f"]


def test_any_card_in_play_may_fill_an_empty_column():
    assert legal(board("4C 9H", "", waste="2C JD", home="3S")) == ["1-2", "3S-2", "w-2"]


def test_a_card_comes_back_down_from_a_foundation():
    assert after(board("6S", home="5S"), "5S-1") == board("6S 5S", home="4S")


def test_a_face_down_card_turns_up_as_part_of_the_move():
    assert after(board("<2C> <KD> 8S", "9S"), "1-2") == board("<2C> KD", "9S 8S")


def test_any_top_part_of_a_run_moves_where_runs_move():
    position = board("<2C> 8S 7S 6S", "9S", "8S", rules="runs=yes")
    assert legal(position) == ["1-2x3", "1-3x2", "3-2"]
    assert after(position, "1-2x3") == board("2C", "9S 8S 7S 6S", "8S", rules="runs=yes")


def test_with_waste_any_every_waste_card_is_playable():
    position = board("9S", waste="8S 4D 8S", rules="waste=any")
    assert legal(position) == ["w-1", "w1-1"]
    assert after(position, "w1-1") == board("9S 8S", waste="4D 8S", rules="waste=any")


def test_a_redeal_turns_the_waste_over_unshuffled_and_runs_out():
    position = after(board("KS", stock="3C 4D 5H", rules="redeals=1"), "d", "d", "d", "r")
    assert position == board("KS", stock="3C 4D 5H", rules="redeals=1", redeals=1)
    assert legal(after(position, "d", "d", "d")) == []


@pytest.mark.parametrize(
    ("position", "move", "reason"),
    [
        (board("8S", "9H"), "1-2", "The 8♠ cannot go on the 9♥: columns build down in suit."),
        (board("KS", "9S"), "1-2", "a king moves only to an empty column"),
        (board("2S", "AS"), "1-2", "nothing goes on an ace"),
        (board("TS"), "1-f", "The 10♠ cannot go home yet: it needs the 9♠"),
        (board("", "9S"), "1-2", "Column 1 is empty."),
        (board("8S", "9S"), "1-3", "There is no column 3: this game has 2."),
        (board("8S", "9S"), "1-1", "already in column 1"),
        (board("8S"), "d", "The stock is empty."),
        (board("8S", waste="2C"), "r", "through the stock only once"),
        (board("8S", stock="2C", rules="redeals=1"), "r", "Draw the rest of the stock"),
        (board("8S"), "w-1", "The waste is empty."),
        (board("9S", waste="8S 2C"), "w1-1", "Only the top card of the waste"),
        (board("9S", home="2H"), "3H-1", "No foundation has the 3♥ on top."),
        (board("9S", home="2H AH"), "2H-f", "already home"),
        (board("<8S> 7S", "9S", ""), "1-2x2", "Column 1 has only 1 face-up card."),
        (board("8S 2C", "9S", ""), "1-2x2", "not a run"),
        (board("2S AS"), "1-fx2", "one at a time"),
        (board("8S", "9C", rules="build=alternate"), "1-2", "down in alternating colours."),
        (board("8S", "9S", rules="build=other-suit"), "1-2", "down in any suit but their own."),
        (board("8S", waste="2C", rules="redeals=1", redeals=1), "r", "no redeals left"),
        (board("8S", rules="redeals=1"), "r", "nothing to turn over"),
        (board("8S", waste="2C 3C"), "w3-1", "The waste has only 2 cards."),
        (board("8S", waste="2C 3C"), "w2-1", "is written w, not w2."),
        (board("8S", waste="2C 3C"), "w-1x2", "Only cards in a column"),
        (board("8S 7S", "9S"), "1-2x2", "needs 1 empty column, and you have none."),
        (board("8S 7S 6S", "", ""), "1-2x3", "columns besides the one they go to, and you have 1."),
    ],
)
def test_an_illegal_move_says_why(position, move, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        after(position, move)


def test_a_refusal_carries_its_facts():
    with pytest.raises(IllegalMoveError) as refusal:
        after(board("8S", "9H"), "1-2")
    assert refusal.value.reason == DoesNotFit(Card(8, "S"), Card(9, "H"), Build.SUIT)
    assert refusal.value.reason.code == "illegal-move"


@pytest.mark.parametrize("build", Build)
def test_every_way_of_building_has_words_for_a_card_that_does_not_fit(build):
    with pytest.raises(IllegalMoveError, match="columns build down"):
        after(board("7S", "9H", rules=f"build={build}"), "1-2")


def test_one_empty_column_carries_two_cards_but_not_three():
    columns = ("KD 8S 7S 6S", "9S", "")
    with pytest.raises(IllegalMoveError, match="needs 2 empty columns"):
        after(board(*columns), "1-2x3")
    assert after(board("KD 8S 7S", "9S", ""), "1-2x2") == board("KD", "9S 8S 7S", "")
    josephine = "runs=yes"
    moved = after(board(*columns, rules=josephine), "1-2x3")
    assert moved == board("KD", "9S 8S 7S 6S", "", rules=josephine)


def test_an_empty_target_is_not_one_of_the_spare_columns():
    with pytest.raises(IllegalMoveError, match="1 empty column besides"):
        after(board("KD 8S 7S", ""), "1-2x2")
