import pytest

from app.engine.moves import parse_move
from app.solver.reasons import Plan, reason_for
from tests.support import board


@pytest.mark.parametrize(
    ("position", "moves", "reason"),
    [
        (board("KS AH"), "1-f", "Send the A♥ home: no card can need it."),
        (
            board("KS 2H", "KD 3H", home="AH"),
            "1-f 2-f",
            "Send the 2♥ home, so that the 3♥ can follow.",
        ),
        (board("9S", "TS"), "1-2", "Move the 9♠ onto the 10♠, to empty column 1."),
        (board("<2C> 9S", "TS"), "1-2", "Move the 9♠ onto the 10♠, to turn up the card beneath."),
        (
            board("AC 9S 8S", "TS", ""),
            "1-2x2",
            "Move the 9♠ and its run onto the 10♠, to free the A♣ to go home.",
        ),
        (
            board("5C KD", "", waste="4C"),
            "1-2 w-1",
            "Move the K♦ into an empty column, so that the 4♣ can go on the 5♣.",
        ),
        (board("5C 9S", "TS"), "1-2", "Move the 9♠ onto the 10♠, to uncover the 5♣."),
        (
            board("TS", waste="9S", stock="2C"),
            "w-1",
            "Play the 9♠ from the waste onto the 10♠, before the next draw buries it.",
        ),
        (
            board("6H", waste="4H", home="5H"),
            "5H-1 w-1",
            "Take the 5♥ down onto the 6♥, so that the 4♥ can go on it.",
        ),
        (board("9S", "TS", stock="2C"), "d", "Draw a card: no move is worth making yet."),
        (
            board("9S", waste="2C", rules="redeals=1"),
            "r",
            "Turn the waste over: another pass will help.",
        ),
    ],
)
def test_a_reason_says_what_the_move_is_for(position, moves, reason):
    plan = Plan(position.view)
    for move in moves.split():
        plan.add(parse_move(move))
    assert reason_for(plan) == reason
