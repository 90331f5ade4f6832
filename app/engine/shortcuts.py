"""The fewest single moves that carry a run through empty columns.

The run's upper cards are parked in stacks, its highest card crosses, and the stacks follow.
Parking a stack is the same problem again, and fetching one is parking it backwards. An empty
target is spare room until the highest card lands, and so is an emptied source once it has left.
"""

from functools import cache
from math import inf

from app.engine.moves import Column, Move, Transfer
from app.engine.view import View

_Hop = tuple[int, int]


def single_moves(view: View, move: Move) -> list[Move]:
    """The single moves of a legal shortcut. Any other move comes back as it is."""
    match move:
        case Transfer(Column(source), Column(target), count) if count > 1 and not view.rules.runs:
            spare = [index for index in view.empty_columns() if index != target]
            empties_source = count == view.height(source)
            hops = _carry(count, source, target, spare, not view.columns[target], empties_source)
            return [Transfer(Column(start), Column(end)) for start, end in hops]
        case _:
            return [move]


def _carry(
    count: int, source: int, target: int, spare: list[int], empty_target: bool, empty_source: bool
) -> list[_Hop]:
    _, stacks = _best_stacks(count - 1, len(spare), empty_target, empty_source)
    parking: list[_Hop] = []
    fetching: list[_Hop] = []
    for index, size in enumerate(stacks):
        berth, rest = spare[index], spare[index + 1 :]
        parking += _carry(size, source, berth, rest + [target] * empty_target, True, False)
        fetching += _carry(size, target, berth, rest + [source] * empty_source, True, False)
    return [*parking, (source, target), *((end, start) for start, end in reversed(fetching))]


@cache
def _best_stacks(
    cards: int, spare: int, empty_target: bool, empty_source: bool
) -> tuple[float, tuple[int, ...]]:
    """The fewest moves that park and fetch these cards, and the sizes of the stacks."""
    if not cards:
        return 0, ()
    best: tuple[float, tuple[int, ...]] = (inf, ())
    for size in range(1, cards + 1) if spare else ():
        moves, stacks = _best_stacks(cards - size, spare - 1, empty_target, empty_source)
        for extra_room in (empty_target, empty_source):
            moves += 1 + _best_stacks(size - 1, spare - 1 + extra_room, True, False)[0]
        best = min(best, (moves, (size, *stacks)))
    return best
