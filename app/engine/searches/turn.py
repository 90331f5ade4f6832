"""Searching all that can be done before the next draw, under the rules of play of Forty Thieves.

Two things keep it small, and neither can lose a way to the aim: columns count in any order, and a
safe card goes home at once. Every other move is tried, taking a card down too.
"""

from collections.abc import Callable, Iterator
from heapq import heappop, heappush
from itertools import count
from typing import NamedTuple

from app.engine.cards import SUITS, Card
from app.engine.moves import HOME, Column, Foundation, Source, Transfer, Waste
from app.engine.searches.effort import Effort
from app.engine.searches.numbering import RANK, foundation_tops, number
from app.engine.view import View

# A pile is a column's index, or one of these.
_WASTE, _HOME = -1, -2
_Hop = tuple[int, int, int]  # the card, its pile, and where it goes


class Table(NamedTuple):
    piles: tuple[bytes, ...]  # the columns, and then the waste
    tops: bytes  # of the foundations: a suit's taller one, and then its shorter

    @classmethod
    def of(cls, view: View) -> "Table":
        piles = tuple(bytes(map(number, pile)) for pile in (*view.columns, view.waste))
        return cls(piles, bytes(foundation_tops(view.foundations)))

    @property
    def in_play(self) -> int:
        return sum(map(len, self.piles))

    @property
    def has_space(self) -> bool:
        return not all(self.piles[:_WASTE])


Aim = Callable[[Table], bool]


def line_to(view: View, aim: Aim, effort: Effort, *, haste: float = 0) -> list[Transfer] | None:
    """A line to the aim, or None if there is proven to be none. Each position costs one step.

    It has the fewest moves, safe ones aside. With `haste`, each card sent home is worth that many
    moves, which finds a long line far sooner.
    """
    start, safe = _settled(Table.of(view))
    seen = {_key(start)}
    order = count()
    waiting = [(0.0, next(order), 0, start, safe)]
    if aim(start):
        return list(map(_transfer, safe))
    while waiting:
        _, _, moves, table, line = heappop(waiting)
        for hop in _hops(table):
            after, safe = _settled(_moved(table, hop))
            if (key := _key(after)) in seen:
                continue
            effort.spend()
            seen.add(key)
            longer = (*line, hop, *safe)
            if aim(after):
                return list(map(_transfer, longer))
            promise = moves + haste * after.in_play
            heappush(waiting, (promise, next(order), moves + 1, after, longer))
    return None


def _key(table: Table) -> tuple[object, ...]:
    return len(table.piles[_WASTE]), *sorted(table.piles[:_WASTE])


def _hops(table: Table) -> Iterator[_Hop]:
    piles, tops = table
    wanted: dict[int, list[int]] = {}
    spaces: list[int] = []
    for at, column in enumerate(piles[:_WASTE]):
        if column:
            wanted.setdefault(column[-1] - RANK, []).append(at)
        else:
            spaces = spaces or [at]
    for at in (*range(len(piles) - 1), _WASTE):
        if pile := piles[at]:
            card = pile[-1]
            if card - RANK in tops:
                yield card, at, _HOME
            for target in wanted.get(card, []) + (spaces if at == _WASTE or pile[1:] else []):
                yield card, at, target
    for card in dict.fromkeys(tops):
        if card >= RANK and not _is_safe(tops, card):
            for target in wanted.get(card, []) + spaces:
                yield card, _HOME, target


def _is_safe(tops: bytes, card: int) -> bool:
    return tops[card % RANK * 2 + 1] >= card - RANK


def _moved(table: Table, hop: _Hop) -> Table:
    card, source, target = hop
    piles, tops = list(table.piles), bytearray(table.tops)
    if source == _HOME:
        tops[tops.rindex(card)] -= RANK
    else:
        piles[source] = piles[source][:-1]
    if target == _HOME:
        tops[tops.index(card - RANK)] = card
    else:
        piles[target] += bytes([card])
    return Table(tuple(piles), bytes(tops))


def _settled(table: Table) -> tuple[Table, tuple[_Hop, ...]]:
    """With its safe cards home, and the moves that took."""
    hops: tuple[_Hop, ...] = ()
    while True:
        shorter = table.tops[1::2]
        for at, pile in enumerate(table.piles):
            if pile and pile[-1] - RANK in shorter:
                hop = pile[-1], _WASTE if at == len(table.piles) - 1 else at, _HOME
                table, hops = _moved(table, hop), (*hops, hop)
                break
        else:
            return table, hops


def _transfer(hop: _Hop) -> Transfer:
    card, pile, target = hop
    source: Source = Waste() if pile == _WASTE else Column(pile)
    if pile == _HOME:
        source = Foundation(Card(card // RANK, SUITS[card % RANK]))
    return Transfer(source, HOME if target == _HOME else Column(target))
