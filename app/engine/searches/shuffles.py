"""Searching the shuffles of a position for progress, with small numbers in place of cards.

Only the run at the top of each column can be shuffled, so a column is that run, as bytes. Its first
byte cannot move without progress: it is the run's head, or `_FLOOR` if the run is all the column.
"""

from collections.abc import Iterator
from functools import lru_cache
from heapq import heappop, heappush

from app.engine.cards import DECK
from app.engine.rules import Rules
from app.engine.searches.effort import Effort
from app.engine.searches.numbering import BEYOND, RANK, foundation_tops, number
from app.engine.view import View

_FLOOR = BEYOND
_HOME = -1

_Columns = tuple[bytes, ...]  # sorted, since their order makes no difference
_Tops = tuple[int, ...]  # of the foundations
_Move = tuple[int, int, int, int]  # a card; its column and its place there; where it goes


class Shuffles:
    def __init__(self, view: View) -> None:
        self.takes, self.runs_move = _takes(view.rules), view.rules.runs
        self.in_hand = sum({1 << number(card) for card in view.in_hand()})
        self.columns = tuple(sorted(_column(view, index) for index in range(len(view.columns))))
        # No card need come down below the rank of all that are out: it could make room for none.
        out = [column[-1] for column in self.columns] + list(map(number, view.in_hand()))
        self.lowest = min(out) // RANK * RANK
        self.tops = foundation_tops(view.foundations)

    def progress_at_once(self) -> bool:
        openings = self._openings(self.columns, self.tops)
        return self._shows_progress(self.columns, *openings, all_up=True)

    def lead_to_progress(self, effort: Effort) -> bool:
        """Tries them all. Moves that have come up least go first, as a new one opens the most."""
        columns, tops = self.columns, self.tops
        seen, start = {columns}, sum(tops)
        met: dict[tuple[int, int], int] = {}
        pending: list[tuple[int, int, _Columns, _Tops, _Move]] = []
        while True:
            effort.spend(4)
            builds, homes = self._openings(columns, tops)
            if self._shows_progress(columns, builds, homes, all_up=sum(tops) == start):
                return True
            for move in self._moves(columns, tops, builds, homes):
                effort.spend(2)
                card, source, place, _ = move
                kind = card, _HOME if source == _HOME else columns[source][place - 1]
                times = met[kind] = met.get(kind, 0) + 1
                heappush(pending, (times, effort.left, columns, tops, move))
            while columns in seen:
                if not pending:
                    return False
                effort.spend(2)
                columns, tops = _after(*heappop(pending)[2:])
            seen.add(columns)

    def _openings(self, columns: _Columns, tops: _Tops) -> tuple[int, int]:
        """A bit for each card that a column would take, and for each that a foundation would."""
        builds = homes = 0
        for column in columns:
            builds |= self.takes[column[-1]]
        for top in tops:
            homes |= 1 << (top + RANK)
        return builds, homes

    def _shows_progress(self, columns: _Columns, builds: int, homes: int, *, all_up: bool) -> bool:
        if self.in_hand & (builds | homes):
            return True
        for column in columns:
            alone = len(column) == 1
            if homes >> column[-1] & 1 and (alone or all_up):
                return True
            if builds >> column[0] & 1 and (alone or self.runs_move):
                return True
        return False

    def _moves(self, columns: _Columns, tops: _Tops, builds: int, homes: int) -> Iterator[_Move]:
        downs = [top for top in dict.fromkeys(tops) if top >= self.lowest and builds >> top & 1]
        lifts = [(top, _HOME, 0) for top in downs]
        for source, column in enumerate(columns):
            last = len(column) - 1
            if last:
                if homes >> column[last] & 1:
                    yield column[last], source, last, _HOME
                for place in range(1 if self.runs_move else last, last + 1):
                    if builds >> column[place] & 1:
                        lifts.append((column[place], source, place))
        for card, source, place in lifts:
            for target, column in enumerate(columns):
                if self.takes[column[-1]] >> card & 1:
                    yield card, source, place, target


def _after(columns: _Columns, tops: _Tops, move: _Move) -> tuple[_Columns, _Tops]:
    card, source, place, target = move
    after = list(columns)
    if source == _HOME:
        lifted, tops = bytes([card]), _replaced(tops, card, card - RANK)
    else:
        lifted, after[source] = columns[source][place:], columns[source][:place]
    if target == _HOME:
        tops = _replaced(tops, card - RANK, card)
    else:
        after[target] += lifted
    return tuple(sorted(after)), tops


def _replaced(tops: _Tops, old: int, new: int) -> _Tops:
    index = tops.index(old)
    return (*tops[:index], new, *tops[index + 1 :])


def _column(view: View, index: int) -> bytes:
    length = view.run_length(index)
    run = [number(card) for card in view.columns[index][-length:]]
    return bytes([_FLOOR, *run] if length == view.height(index) else run)


@lru_cache(maxsize=256)
def _takes(rules: Rules) -> list[int]:
    """For each card, and for the floor, a bit for every card that goes on it."""
    takes = [0] * (_FLOOR + 1)
    for card in DECK:
        takes[_FLOOR] |= 1 << number(card)
        takes[number(card)] = sum(1 << number(each) for each in DECK if rules.fits(each, card))
    return takes
