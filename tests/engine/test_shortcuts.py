"""A shortcut is the fewest single moves, as a search of all single moves finds them."""

from itertools import product

import pytest

from app.engine.moves import parse_move
from app.engine.position import apply
from app.engine.shortcuts import single_moves
from tests.support import board


def fewest_moves(count, spare, empty_target, empty_source):
    """Cards are numbers, 1 on top. Piles are (source, target, spares), and `base` takes the run."""
    run, base = tuple(range(count, 0, -1)), (count + 1,)
    beneath, landing = () if empty_source else base, () if empty_target else base
    start, goal = (beneath + run, landing, *[()] * spare), (beneath, landing + run, *[()] * spare)
    seen, frontier, moves = {start}, [start], 0
    while goal not in seen:
        reached = set()
        for piles, (a, b) in product(frontier, product(range(spare + 2), repeat=2)):
            if piles[a][-1:] not in ((), base) and piles[b][-1:] in ((), (piles[a][-1] + 1,)):
                moved = list(piles)
                moved[a], moved[b] = piles[a][:-1], piles[b] + piles[a][-1:]
                reached.add((*moved[:2], *sorted(moved[2:])))
        frontier, moves = reached - seen, moves + 1
        seen |= reached
    return moves


@pytest.mark.parametrize(("empty_target", "empty_source"), list(product((False, True), repeat=2)))
def test_shortcuts_are_legal_and_as_short_as_can_be(empty_target, empty_source):
    for spare in range(1, 5):
        for count in range(2, min(2**spare, 10) + 1):
            run = " ".join(f"{rank}S" for rank in "QJT98765432"[:count])
            beneath, landing = "" if empty_source else "4D", "" if empty_target else "KS"
            position = board(f"{beneath} {run}", landing, *[""] * spare)
            singles = single_moves(position.view, parse_move(f"1-2x{count}"))
            for move in singles:
                assert move.count == 1
                position = apply(position, move)
            assert position == board(beneath, f"{landing} {run}", *[""] * spare)
            assert len(singles) == fewest_moves(count, spare, empty_target, empty_source)
