import pytest

from app.engine.moves import Stock, parse_move
from app.solver.plans import Plan, reason_for, reason_to_turn
from tests.support import board

CASES = [
    (board("KS AH"), "1-f", "Send the A♥ home: no card left to play can go on it."),
    (
        board("KS 2H", "KD 3H", home="AH"),
        "1-f 2-f",
        "Send the 2♥ home. The plan is for the 3♥ to follow.",
    ),
    (
        board("KS 3H", "KD 4H", home="3H 2H AH", rules="decks=3"),
        "1-f 2-f",
        "Send the 3♥ home. That uncovers the K♠.",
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
        "Move the K♦ into an empty column. That uncovers the 5♣. The plan is to put the 4♣ on it.",
    ),
    (board("5C 9S", "TS"), "1-2", "Move the 9♠ onto the 10♠. That uncovers the 5♣."),
    (
        board("6C 5C 9S", "TS", "7C", ""),
        "1-2 1-3x2",
        "Move the 9♠ onto the 10♠. That frees the 5♣ to move.",
    ),
    (
        board("4C 9S", "TS", "KD 3C", home="2C"),
        "1-2 3-f 1-f",
        "Move the 9♠ onto the 10♠. That uncovers the 4♣, "
        "so that it can go home when its turn comes.",
    ),
    (
        board("5C 9S", "TS", "6C 8D", "9D"),
        "1-2 3-4 1-3",
        "Move the 9♠ onto the 10♠. That uncovers the 5♣. The plan is to move it later.",
    ),
    (
        board("KD 9S 8S", "TS", waste="7S", rules="runs=yes"),
        "1-2x2 w-2",
        "Move the 9♠ and its run onto the 10♠. The plan is to put the 7♠ on it.",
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
        "Take the 5♥ down onto the 6♥. The plan is to put the 4♥ on it.",
    ),
]
TWINS = [
    (board("6C 5C", "6C", home="5C"), "1-2 1-f", "That frees the other 6♣ to go home."),
    (board("6C 5C", "6C", "7C"), "1-2 1-3", "That frees the other 6♣ to move."),
    (
        board("6C 5C", "6C", waste="5C"),
        "1-2 w-1",
        "That uncovers the other 6♣. The plan is to put the other 5♣ on it.",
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
        "That uncovers the other 5♣, to be played when there is a place for it.",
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


def test_a_reason_to_turn_to_the_stock():
    drawing, redealing = board("9S", "TS", stock="2C"), board("9S", waste="2C", rules="redeals=1")
    assert str(reason_to_turn(drawing.view, Stock.DRAW)) == (
        "Draw a card: no move is worth making yet."
    )
    assert str(reason_to_turn(redealing.view, Stock.REDEAL)) == (
        "Turn the waste over: another pass may help."
    )
