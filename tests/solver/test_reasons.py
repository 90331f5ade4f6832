from random import Random

import pytest

from app.engine.moves import Stock, Transfer, parse_move
from app.solver.explaining.plans import Plan, reason_for, reason_to_turn
from benchmarks.careless import careless_turn
from tests.solver.positions import after, deal, random_position
from tests.solver.truth import check
from tests.support import board

CASES = [
    (board("KS AH"), "1-f", "Send the A♥ home: you will not need it again."),
    (
        board("KS 2H", "KD 3H", home="AH"),
        "1-f 2-f",
        "Send the 2♥ home. The plan is for the 3♥ to follow.",
    ),
    (
        board("KS 3H", "KD 4H", home="3H 2H AH", rules="decks=3", stock="KD"),
        "1-f 2-f",
        "Send the 3♥ home. That uncovers the K♠, a step towards emptying column 1.",
    ),
    (board("9S", "TS"), "1-2", "Move the 9♠ onto the 10♠. That empties column 1."),
    (board("<2C> 9S", "TS"), "1-2", "Move the 9♠ onto the 10♠. That turns up the card beneath."),
    (
        board("AC 9S 8S", "TS", ""),
        "1-2x2",
        "Move the 9♠ and its run onto the 10♠. That frees the A♣ to go home.",
    ),
    (
        board("5C KD", "", waste="4C"),
        "1-2 w-1",
        "Move the K♦ into an empty column. That uncovers the 5♣ as a place for the 4♣.",
    ),
    (
        board("5C 9S", "TS"),
        "1-2",
        "Move the 9♠ onto the 10♠. That uncovers the 5♣, and low cards are needed soon.",
    ),
    (
        board("6C 5C 9S", "TS", "7C", ""),
        "1-2 1-3x2",
        "Move the 9♠ onto the 10♠. That frees the 5♣ to move. The plan is to empty column 1.",
    ),
    (
        board("4C 9S", "TS", "KD 3C", home="2C", stock="KS"),
        "1-2 3-f 1-f",
        "Move the 9♠ onto the 10♠. That uncovers the 4♣. The plan is to empty column 1.",
    ),
    (
        board("5C 9S", "TS", "6C 8D", "9D"),
        "1-2 3-4 1-3",
        "Move the 9♠ onto the 10♠. That uncovers the 5♣. The plan is to empty column 1.",
    ),
    (
        board("KD 9S 8S", "TS", waste="7S", rules="runs=yes"),
        "1-2x2 w-2",
        "Move the 9♠ and its run onto the 10♠. That makes a place for the 7♠.",
    ),
    (
        board("TS", waste="9S", stock="2C"),
        "w-1",
        "Play the 9♠ from the waste onto the 10♠. The next draw would bury it.",
    ),
    (
        board("TS", waste="9S 4D 4H", rules="waste=any"),
        "w1-1",
        "Play the 9♠ from the waste onto the 10♠. That is one card fewer in the waste.",
    ),
    (
        board("6H", waste="4H", home="5H"),
        "5H-1 w-1",
        "Bring the 5♥ back from home onto the 6♥. That makes a place for the 4♥.",
    ),
    (
        board("KD 4C 9S", "TS", "KD 3C", home="2C", stock="KS"),
        "1-2 3-f 1-f",
        "Move the 9♠ onto the 10♠. That uncovers the 4♣, "
        "so that it can go home when its turn comes.",
    ),
    (
        board("KD 5C 9S", "TS", "6C 8D", "9D"),
        "1-2 3-4 1-3",
        "Move the 9♠ onto the 10♠. That uncovers the 5♣. The plan is to move it later.",
    ),
    (
        board("2D QH 9S", "TS"),
        "1-2",
        "Move the 9♠ onto the 10♠. That uncovers the Q♥, a step towards the 2♦ in column 1.",
    ),
    (
        board("", waste="3D", stock="2C"),
        "w-1",
        "Play the 3♦ from the waste into an empty column. "
        "The next draw would bury it, and low cards are needed soon.",
    ),
    (
        board("9S", "TS", waste="4D 5D"),
        "1-2 w-1 w-1",
        "Move the 9♠ onto the 10♠. That empties column 1. "
        "The plan is to play 2 cards from the waste.",
    ),
    # The plan empties column 3 too, but this move has no part in that.
    (
        board("KD 5C 9S", "TS", "8D", "9D", "6C"),
        "1-2 3-4 1-5",
        "Move the 9♠ onto the 10♠. That frees the 5♣ to move.",
    ),
    # With nothing left to draw, the empty column is only a means.
    (
        board("4C 9S", "TS", "KD 3C", home="2C"),
        "1-2 3-f 1-f",
        "Move the 9♠ onto the 10♠. That uncovers the 4♣. "
        "The plan is just to get a few more cards home.",
    ),
    # Column 1 is emptied too far ahead to promise.
    (
        board("5C 9S", "TS", "6C 8D", "9D", "KH 2S 3S 4S 5S 6S 7S", "8S", stock="KS"),
        "1-2 5-6 5-6 5-6 5-6 5-6 5-6 3-4 1-3",
        "Move the 9♠ onto the 10♠. That uncovers the 5♣. The plan is to move it later.",
    ),
]
TWINS = [
    (board("6C 5C", "6C", home="5C"), "1-2 1-f", "That frees the other 6♣ to go home."),
    (
        board("6C 5C", "6C", "7C"),
        "1-2 1-3",
        "That frees the other 6♣ to move. The plan is to empty column 1.",
    ),
    (
        board("6C 5C", "6C", waste="5C"),
        "1-2 w-1",
        "That uncovers the other 6♣ as a place for the other 5♣.",
    ),
    (
        board("2D 7C 6C 5C", "6C"),
        "1-2",
        "That uncovers the other 6♣, a step towards the 2♦ in column 1.",
    ),
    (
        board("6C 5C", "KD 6C"),
        "1-2",
        "That uncovers the other 6♣, a step towards emptying column 1.",
    ),
    (
        board("<2D> 6C 5C", "6C"),
        "1-2",
        "That uncovers the other 6♣, a step towards turning up a card in column 1.",
    ),
    (
        board("5C 5C", "6C"),
        "1-2",
        "That uncovers the other 5♣.",
    ),
]
DRAWS = [
    (board("9S", "QS", stock="2C"), "Draw a card: nothing else can move."),
    (
        board("TS 9S", "TS", stock="2C"),
        "Draw a card: the only other moves undo what you have built.",
    ),
    (
        board("KD 9S", "", stock="2C"),
        "Draw a card, and keep the empty column for a card that needs it.",
    ),
    (board("", waste="9S", stock="2C"), "Draw a card: the 9♠ is not worth an empty column."),
    (
        board("", waste="KS", stock="2C"),
        "Draw a card. The K♠ could go into an empty column, but a king is hard to move out again.",
    ),
    (
        board("2D 8C", waste="7C", stock="2C"),
        "Draw a card. The 7♣ could go on the 8♣, but it would bury the 2♦ deeper.",
    ),
    (
        board("2D 8C", "8C", waste="7C", stock="2C"),
        "Draw a card. The 7♣ could go on the 8♣, but that column is just one card from empty.",
    ),
    (
        board("KS 5H", "KD 8C", "KH 7C", waste="4H 9D", home="4H", stock="2C"),
        "Draw a card first. The 5♥ could go home, but the 4♥ in the waste may need to go on it. "
        "That move can wait.",
    ),
    (
        board("KD 8C", "QH 7C", stock="2C"),
        "Draw a card first. The 7♣ could go on the 8♣, but the Q♥ beneath it has nowhere to go. "
        "That move can wait.",
    ),
    (
        board("KD 8C", "7C", stock="2C"),
        "Draw a card. The 7♣ could go on the 8♣, "
        "but that can wait until you have seen the next card.",
    ),
]


def said(position, moves):
    plan = Plan(position.view)
    for move in moves.split():
        plan.add(parse_move(move))
    return str(reason_for(plan))


@pytest.mark.parametrize(("position", "moves", "reason"), CASES)
def test_a_reason_says_what_the_move_is_for(position, moves, reason):
    assert said(position, moves) == reason


@pytest.mark.parametrize(("position", "moves", "purpose"), TWINS)
def test_a_twin_is_the_other_card_and_the_reason_says_why_it_helps(position, moves, purpose):
    assert said(position, moves) == f"Move the 5♣ onto the 6♣. {purpose}"


@pytest.mark.parametrize(("position", "reason"), DRAWS)
def test_a_hint_to_draw_names_the_tempting_move_and_its_drawback(position, reason):
    assert str(reason_to_turn(position.view, Stock.DRAW)) == reason


def test_a_reason_to_redeal():
    redealing = board("9S", waste="2C", rules="redeals=1")
    assert str(reason_to_turn(redealing.view, Stock.REDEAL)) == (
        "Turn the waste over, and go through the cards again."
    )


def test_the_words_are_true_whatever_line_is_advised():
    random, checked = Random(2), 0
    starts = [deal(key, 3) for key in ("forty-thieves", "josephine", "streets", "number-ten")]
    for position in starts + [random_position(random) for _ in range(25)]:
        for _ in range(50):
            if position.stock:
                check(position, Stock.DRAW, reason_to_turn(position.view, Stock.DRAW))
            line, plan = careless_turn(position, random), Plan(position.view)
            if steps := [move for move in line if isinstance(move, Transfer)]:
                for move in steps:
                    plan.add(move, then_safe=False)
                check(position, steps[0], reason_for(plan), steps)
                assert len(str(reason_for(plan))) < 130
                checked += 1
            position = after(position, line)
    assert checked > 500
