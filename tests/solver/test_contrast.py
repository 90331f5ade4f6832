"""The review's reason for preferring one line to another is telling, and true."""

from random import Random

import pytest

from app.engine.legal import legal_shortcuts
from app.engine.moves import parse_move
from app.solver.explaining import differences as d
from app.solver.explaining.contrast import why_better
from app.solver.explaining.faults import faults
from app.solver.explaining.gains import gains
from app.solver.explaining.ideas import idea_of, outcome_of
from app.solver.explaining.tryout import Stop
from benchmarks.careless import careless_turn
from tests.solver.contrast_moments import MOMENTS
from tests.solver.contrast_truth import Replay, is_true
from tests.solver.positions import after, deal, random_position
from tests.support import board

COMBINATION = board("QC 3D 2D AD 9S 8S", "KH TS", "", waste="7D 6D 5D 4D KS", stock="2C")
LONG_LINE = "1-3 1-2 3-2 1-f 1-f 1-f w-3 w-f w-f w-f w-f d"
CASES = [
    (
        board("AD 9S 8S", "TS", "", waste="KH"),
        "w-3",
        "1-3 1-2 3-2 1-f",
        "You put the K♥ in an empty column. You needed that room for the 8♠, and could then have "
        "emptied column 1. The better play digs the A♦ out of column 1 and sends it home.",
    ),
    (
        board("2D KC AD 9S 8S", "TS", "", waste="KH"),
        "w-3",
        "1-3 1-2 3-2 1-f 1-3 1-f",
        "You put the K♥ in an empty column. You needed that room for the 8♠, and could then have "
        "emptied column 1. The better play digs the A♦ out of column 1 and sends it home.",
    ),
    (
        board("KD 4H", waste="3H 9C 3H", stock="2C"),
        "d",
        "w-1 d",
        "The better play puts the 3♥ on the 4♥ before the draw buries it. "
        "The other 3♥ is buried in the waste already.",
    ),
    (
        board("4H 9S", "TS", waste="3H", stock="2C"),
        "d",
        "1-2 w-1 d",
        "The better play frees the 4♥ as a place for the 3♥, before the draw buries it. "
        "A low card in the waste holds up its suit.",
    ),
    (
        board("KD TS", waste="7S 8S 9S", stock="2C"),
        "w-1 d",
        "w-1 w-1 w-1 d",
        "The better play digs 2 more cards out of the waste, the 7♠ among them.",
    ),
    (
        board("9S", "KD TS", "QC 4H", "", stock="2C"),
        "3-4 d",
        "1-2 d",
        "You put the 4♥ in a column that was better kept empty. The better play empties column 1, "
        "to make room for any card.",
    ),
    (
        board("9S", "", waste="KD", stock="2C 3C 4C 5C 6C 7C 8C 9C TC"),
        "w-2 d",
        "d",
        "You put the K♦ in an empty column. A king is hard to move out again.",
    ),
    (
        board("2D 8C", "KH 8C", waste="7C", home="AD", stock="2C"),
        "w-1 d",
        "w-2 d",
        "You put the 7♣ on the 8♣ in column 1. That buried the 2♦ deeper. The 2♦ can go home as "
        "soon as it is free.",
    ),
    (
        board("KS 5H", waste="4H 9C", home="4H", stock="2C"),
        "1-f d",
        "d",
        "You sent the 5♥ home, but the 4♥ in the waste may need to go on it.",
    ),
    (
        board("KS 5H", "QC AD 5H", home="4H", stock="2C"),
        "1-f d",
        "2-f 2-f d",
        "You sent the wrong 5♥ home. The one in column 2 was more in the way. The better play "
        "digs the A♦ out of column 2 and sends it home.",
    ),
    (
        board("<AD> 9S", "KS QS JS TS", stock="2C"),
        "d",
        "1-2",
        "The better play turns up a card in column 1, so you know more before you go on.",
    ),
    (
        board("KD 8C", "QH 7C", "QD AS 7C"),
        "2-1",
        "3-1 3-f",
        "You put the 7♣ on the 8♣, but the other 7♣ needed that place. "
        "The better play digs the A♠ out of column 3 and sends it home.",
    ),
    (
        board("9S", "TS", stock="2C"),
        "d",
        "d",
        "No one card explains it, but the other way tends to go better.",
    ),
    # The 8♣ is not next for home on the table that the player is shown.
    (
        board("8C TH", "KH TH", "KD 7C", waste="9H", home="6C", stock="2S"),
        "w-1 3-f d",
        "w-2 3-f d",
        "You put the 9♥ on the 10♥ in column 1. That buried the 8♣ deeper. After your other "
        "moves, it was next to go home.",
    ),
    # Of two like faults, the first is told.
    (
        board("4D 8C", "4S 9H", "KS 7C", "KD 8H", stock="2C"),
        "4-2 3-1 d",
        "d",
        "You put the 8♥ on the 9♥ in column 2. The 4♠ there is not needed yet, but now 2 cards "
        "must move before you can reach it.",
    ),
    (
        board("QD 8C", "KS 7C", "KH 9C", stock="2C"),
        "2-1 d",
        "1-3 d",
        "You put the 7♣ on the 8♣, but the 8♣ had to move to uncover the Q♦. "
        "The better play leaves column 1 just 1 card from empty.",
    ),
    # A run crosses the empty column in one move.
    (
        board("KC AD 9S 8S", "KD TS", "", waste="QH", stock="2C"),
        "w-3 d",
        "1-2x2 1-f w-3 d",
        "You put the Q♥ in an empty column too soon. First you needed that room to move the 9♠ "
        "and its run. The better play digs the A♦ out of column 1 and sends it home.",
    ),
    (
        COMBINATION,
        "w-3 d",
        LONG_LINE,
        "You put the K♠ in an empty column too soon. First you needed that room to move the 8♠. "
        "The better play digs the A♦ out of column 1. In the end the waste is empty, and 7 more "
        "cards are home.",
    ),
    (
        COMBINATION,
        "d",
        LONG_LINE,
        "The better play digs the A♦ out of column 1. In the end the waste is empty, and 7 more "
        "cards are home.",
    ),
    (
        COMBINATION,
        "d",
        LONG_LINE.replace("w-f d", "d"),
        "The better play digs the A♦ out of column 1. In the end, 6 more cards are home.",
    ),
    (
        board("3D 8C", "KS 7C", stock="2C"),
        "2-1 d",
        "d",
        "You put the 7♣ on the 8♣ in column 1. That buried the 3♦ deeper. Low cards are needed "
        "soon.",
    ),
    (
        board("9S", "", waste="7H 4C KD", stock="2C"),
        "w-2 d",
        "d",
        "You put the K♦ in an empty column. So late in the game, you needed that room to dig "
        "out the 2 cards left in the waste.",
    ),
    (
        board("KC AD 9S 8S", "KD TS", "", waste="QH", stock="2C"),
        "w-3 d",
        "1-2x2 1-f d",
        "You put the Q♥ in your only empty column. You needed that room to move other cards, "
        "starting with the 9♠. The better play digs the A♦ out of column 1 and sends it home.",
    ),
    (
        board("QD 8C", "KS 7C", "KH 9C", stock="2C"),
        "2-1 d",
        "1-3 2-3 d",
        "You put the 7♣ on the 8♣ too soon. First the 8♣ had to move. The better play leaves "
        "column 1 just 1 card from empty.",
    ),
    *MOMENTS,
]


def moves(line):
    return [*map(parse_move, line.split())]


def parts(reason):
    return parts(reason.first) + parts(reason.second) if isinstance(reason, d.Both) else [reason]


@pytest.mark.parametrize(("position", "played", "better", "words"), CASES)
def test_the_most_telling_difference_is_told(position, played, better, words):
    lines = moves(played), moves(better)
    reason = why_better(position.view, *lines)
    assert str(reason) == words
    replays = [Replay(position, line) for line in lines]
    for part in parts(reason):
        assert isinstance(part, d.Stake | d.NothingStandsOut) or is_true(part, *replays), part


def pairs_of_turns(random):
    """Two careless turns from each position of some careless games. Truth needs neither better."""
    starts = [deal(key, 3) for key in ("forty-thieves", "limited", "streets", "indian", "lucas")]
    for position in starts + [random_position(random) for _ in range(25)]:
        for _ in range(50):
            played, other = careless_turn(position, random), careless_turn(position, random)
            yield position, played, other
            for shortcut in legal_shortcuts(position.view)[:1]:
                yield position, played, [shortcut]
            position = after(position, other)


def leaves(family):
    return {leaf for kind in family.__subclasses__() for leaf in leaves(kind) or [kind]}


def test_every_difference_that_is_found_is_true():
    # Careless turns seldom make a combination, so some kinds are met only in the cases above.
    found = {
        type(part)
        for position, played, better, _ in CASES
        for part in parts(why_better(position.view, moves(played), moves(better)))
    }
    for position, played, other in pairs_of_turns(Random(1)):
        stops = Stop(position.view, played), Stop(position.view, other)
        replays = Replay(position, played), Replay(position, other)
        differences = [found for find in (faults, gains) for _, found in find(*stops)]
        for difference in filter(None, [*differences, idea_of(*stops), outcome_of(*stops)]):
            assert is_true(difference, *replays), (difference, position, played, other)
            found.add(type(difference))
    assert found >= leaves(d.Fault) | leaves(d.Gain) | leaves(d.Idea) | {d.Outcome}


def test_the_card_that_a_line_turns_up_is_not_read():
    position = board("<AD> 9S", "KS QS JS TS", "2C", stock="3C")
    stop = Stop(position.view, [parse_move("1-2"), parse_move("1-f")])
    assert (stop.view.columns[0], stop.spaces, stop.view.home) == ((), [], 0)
    assert stop.view.unseen() == position.view.unseen()


def test_a_run_finishes_crossing_after_it_has_turned_a_card_up():
    position = board("<AD> 9S 8S", "TS", "", stock="3C")
    stop = Stop(position.view, [*map(parse_move, ["1-3", "1-2", "3-2"])])
    assert (len(stop.view.columns[1]), stop.spaces) == (3, [2])
