"""A faster judge of dead ends. It has no idea but to try everything, and shares no search's code.

A card is a byte, and positions are the same if they differ only in the order of their columns.
"""

from collections import Counter
from collections.abc import Iterator
from functools import reduce
from heapq import heappop, heappush
from itertools import count

from app.engine.cards import DECK, SUITS, Card
from app.engine.moves import HOME, Column, Foundation, Move, Transfer
from app.engine.position import Position, apply
from app.engine.view import View
from benchmarks.dead_end_games import Judgement, Truth, progress_now

_CARDS = {16 * SUITS.index(card.suit) + card.rank: card for card in DECK}
_BYTES = {(card.rank, card.suit): byte for byte, card in _CARDS.items()}
_FLOOR, _FACE_DOWN, _HOME = 64, 65, -1  # a column starts with one of the first two

_Table = tuple[tuple[bytes, ...], bytes]  # the columns, and the top of each foundation
_Shuffle = tuple[int, int, int, int]  # a card, its pile, how many cards move, and where to


def search_plainly(start: Position, limit: int) -> Judgement:
    """Like `judge`, once the stock has been seen. The engine confirms any progress it finds."""
    rules, table = _PlainRules(start.view), _table(start.view)
    came_by: dict[tuple[bytes, ...], tuple[_Table, _Shuffle] | None] = {_shape(table): None}
    pending: list[tuple[int, int, _Table, _Shuffle]] = []
    met: Counter[tuple[int, int, int]] = Counter()
    order = count(0, -1)
    while len(came_by) <= limit:
        for shuffle in rules.shuffles(table):
            if shuffle is None:
                line: list[Move] = []
                while step := came_by[_shape(table)]:
                    table = step[0]
                    line.insert(0, _move(*step[1]))
                last = progress_now(reduce(apply, line, start), start.view.home)
                assert last
                return Truth.OPEN, line + last
            card, source, cards, _ = shuffle
            # Rare moves go first, only so that progress is found sooner.
            kind = card, source, _HOME if source == _HOME else table[0][source][-cards - 1]
            met[kind] += 1
            heappush(pending, (met[kind], next(order), table, shuffle))
        while (shape := _shape(table)) in came_by:
            if not pending:
                return Truth.DEAD, []
            step = heappop(pending)[2:]
            table = _after(*step)
        came_by[shape] = step
    return Truth.VAST, []


class _PlainRules:
    def __init__(self, view: View) -> None:
        self.runs, self.all_up = view.rules.runs, sum(_table(view)[1])
        self.in_hand = set(map(_byte, view.in_hand()))
        self.takes = {_FLOOR: set(_CARDS), _FACE_DOWN: set[int]()} | {
            byte: {_byte(card) for card in DECK if view.rules.fits(card, onto)}
            for byte, onto in _CARDS.items()
        }

    def shuffles(self, table: _Table) -> Iterator[_Shuffle | None]:
        """Every move that can be played straight back, and None for any progress."""
        (columns, tops), takes = table, self.takes
        places: dict[int, list[int]] = {}
        for index, column in enumerate(columns):
            for card in takes[column[-1]]:
                places.setdefault(card, []).append(index)
        for card in set(tops) & places.keys():
            for target in places[card]:
                yield card, _HOME, 1, target
        if any(card in places or card - 1 in tops for card in self.in_hand):
            yield None
        for source, column in enumerate(columns):
            if column[-1] - 1 in tops:
                back = column[-1] in takes[column[-2]] and sum(tops) < self.all_up
                yield (column[-1], source, 1, _HOME) if back else None
            for cards in range(1, len(column)):
                card = column[-cards]
                back = card in takes[column[-cards - 1]]
                for target in places.get(card, ()):
                    yield (card, source, cards, target) if back else None
                if not (back and self.runs):
                    break


def _byte(card: Card) -> int:
    return _BYTES[card.rank, card.suit]


def _table(view: View) -> _Table:
    columns = tuple(
        bytes([_FACE_DOWN if hidden else _FLOOR, *map(_byte, column)])
        for hidden, column in zip(view.face_down, view.columns, strict=True)
    )
    decks = view.rules.decks
    return columns, bytes(
        16 * (at // decks) + len(pile) for at, pile in enumerate(view.foundations)
    )


def _shape(table: _Table) -> tuple[bytes, ...]:
    return tuple(sorted(table[0]))


def _after(table: _Table, shuffle: _Shuffle) -> _Table:
    (card, source, cards, target), columns, tops = shuffle, list(table[0]), table[1]
    if source == _HOME:
        lifted, tops = bytes([card]), tops.replace(bytes([card]), bytes([card - 1]), 1)
    else:
        lifted, columns[source] = columns[source][-cards:], columns[source][:-cards]
    if target == _HOME:
        tops = tops.replace(bytes([card - 1]), lifted, 1)
    else:
        columns[target] += lifted
    return tuple(columns), tops


def _move(card: int, source: int, cards: int, target: int) -> Transfer:
    return Transfer(
        Foundation(_CARDS[card]) if source == _HOME else Column(source),
        HOME if target == _HOME else Column(target),
        cards,
    )
