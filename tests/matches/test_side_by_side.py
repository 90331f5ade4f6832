"""Lining up two games by the cards drawn."""

import random
from functools import reduce

import pytest
from hypothesis import given, settings

from app.domain.side_by_side import Place, helped_from, line_up
from app.domain.unseen import as_seen
from app.engine.deals import numbered_deal
from app.engine.legal import legal_moves
from app.engine.moves import Stock, parse_move
from app.engine.position import apply, opening
from app.engine.variants import FORTY_THIEVES
from tests.engine.test_properties import SEEDS, deals
from tests.support import board

often = settings(max_examples=25)


def lined_up(start, left, right):
    return line_up(start, *([*map(parse_move, line.split())] for line in (left, right)))


def wander(start, seed, begun=()):
    """A line of up to 40 more moves, about half of them from the stock."""
    chance, line, position = random.Random(seed), list(begun), reduce(apply, begun, start)
    for _ in range(chance.randrange(41)):
        if moves := legal_moves(position.view):
            stock = [move for move in moves if isinstance(move, Stock)]
            line.append(chance.choice(stock if stock and chance.random() < 0.5 else moves))
            position = apply(position, line[-1])
    return line


@often
@given(deals(), SEEDS)
def test_stepping_passes_through_every_position_of_both_games_in_order(deal, seed):
    start = opening(deal)
    lines = wander(start, seed), wander(start, seed + 1)
    games = line_up(start, *lines)
    places = [Place(0, 0)]
    while (following := games.move_on(places[-1])) != places[-1]:
        assert games.move_back(following) == places[-1]
        places.append(following)

    for side, line in enumerate(lines):
        position, made = start, 0
        for place in places:
            half = games.at(place)[side]
            if half.view != position.view or (place.move and place.move <= len(half.plays)):
                position, made = apply(position, line[made]), made + 1
            assert half.view == position.view
            assert line[:made].count(Stock.DRAW) == min(place.card, half.last_card)
            assert half.is_over == (made == len(line))
        assert made == len(line)


@often
@given(deals(), SEEDS)
def test_games_part_no_sooner_than_their_moves_and_the_same_from_either_side(deal, seed):
    start = opening(deal)
    shared = wander(start, seed)
    left, right = wander(start, seed + 1, shared), wander(start, seed + 2, shared)
    games, mirrored = line_up(start, left, right), line_up(start, right, left)
    assert line_up(start, left, left).partings == []
    assert all(card >= shared.count(Stock.DRAW) for card in games.partings)
    assert (games.partings, games.meetings) == (mirrored.partings, mirrored.meetings)
    assert len(games.partings) - len(games.meetings) == (not games.alike[-1])
    for card, alike in enumerate(games.alike):
        one, other = halves = games.at(Place(card))
        assert halves == mirrored.at(Place(card))[::-1]
        if one.view == other.view:
            assert alike
        if alike:
            assert sorted(one.view.columns) == sorted(other.view.columns)
            assert not any(play.differs for half in halves for play in half.plays)


@often
@given(deals(), SEEDS)
def test_the_cards_that_were_never_seen_make_no_difference(deal, seed):
    start = opening(deal)
    line = wander(start, seed)
    assert line_up(as_seen(start, line), line, line[:5]) == line_up(start, line, line[:5])


@pytest.mark.parametrize(
    ("start", "left", "right"),
    [
        (board("AS", "AH", stock="5C"), "1-f 2-f d", "2-f 1-f d"),
        (board("KS 5H", "", "", stock="5C"), "1-2 d", "1-3 d"),
        (board("KS 5H", "QS 5H", "6H", "", stock="5C"), "1-3 2-4 d", "2-3 1-4 d"),
        (board("KS 5H", "6H", "", stock="5C"), "1-3 3-2 d", "1-2 d"),
        (board("KS"), "", ""),
    ],
    ids=["order", "spaces", "twins", "detour", "no moves"],
)
def test_the_same_position_by_another_way_is_no_parting(start, left, right):
    games = lined_up(start, left, right)
    assert (games.partings, games.opening) == ([], Place(games.last_card))


def test_columns_that_look_alike_differ_by_their_face_down_cards():
    start = board("<2C> <9D> 5H", "<3C> <9D> 5H", "6H", stock="5C")
    games = lined_up(start, "1-3 d", "2-3 d")
    assert games.partings == [0]
    assert [half.plays[0].differs for half in games.at(Place(0))] == [True, True]


def test_games_can_part_meet_and_part_again():
    start = board("KS AS", "QD 5H", "6H", stock="9C 9C 9C 9C")
    games = lined_up(start, "d 1-f d d 2-3 d", "d d 1-f d d")
    assert (games.partings, games.meetings, games.opening) == ([1, 3], [2], Place(1))
    left, right = games.at(Place(3))
    assert left.played == right.passed_over == {start.columns[1][-1].id}
    assert not games.at(Place(2))[0].passed_over  # its ace is home already


def test_a_twin_from_another_pile_is_another_move():
    games = lined_up(board("KS AS", "5H", "6H", stock="AS"), "d 2-3 1-f", "d w-f 2-3")
    differences = [[play.differs for play in half.plays] for half in games.at(Place(1))]
    assert differences == [[False, True], [True, False]]


def test_a_game_that_ends_early_stays_where_it_was():
    games = lined_up(board("KS AS", stock="9C 8C 7C"), "d", "d d d 1-f")
    assert games.partings == [2]
    left, right = games.at(Place(99, 99))
    assert (left.view.stock, left.drawn, left.last_card, left.is_over) == (2, None, 1, True)
    assert str(right.drawn) == "7C"
    assert not left.passed_over  # it never had the choice


def test_after_a_redeal_each_game_draws_its_own_card():
    start = board("KS", stock="AS 9C", rules="redeals=1")
    games = lined_up(start, "d w-f d r d", "d d r d")
    assert [str(half.drawn) for half in games.at(Place(3))] == ["9C", "AS"]
    assert [play.move for play in games.at(Place(2))[0].plays] == [Stock.REDEAL]


@pytest.mark.parametrize(
    ("log", "place"),
    [
        ("d 2-1 undo d resign", None),
        ("d 2-1 help d help", (1, 1)),
        ("d 2-1 help undo d", (1, 0)),
        ("d d d undo d d", (2, 0)),
        ("d d restart 2-1 d", (0, 0)),
        ("d d copied d", (0, 0)),
    ],
)
def test_help_is_placed_in_the_line_as_it_ended(log, place):
    assert helped_from(numbered_deal(FORTY_THIEVES, 2), log) == place
