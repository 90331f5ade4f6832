"""Telling when a game is a copy of the coach's. It needs no search, and no numba.

A turn is the play before one draw. What counts is which cards it leaves lying on something new in
the columns: not the order of its moves, nor which empty column was used, nor when cards went home.
In a won game the play after the last draw is one more turn, in which every card laid counts.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from app.engine.moves import Column, Move, Stock, Waste
from app.engine.position import Position

# A card laid as the coach laid it scores one, and a card laid by only one of the two costs this.
_DIFFERENCE_COST = 3
_COPY = 60
# Some deals lay few cards, so less will do late in a game that has hardly differed at all.
_LATE_COPY, _LATE_SHARE_OF_STOCK, _AGREED_FOR_EACH_DIFFERENCE = 30, 0.75, 10

_NOTHING = -1
Turn = set[tuple[int, int]]  # a card, and the card that it lies on


def shadows_coach(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> bool:
    """Whether the legal moves played from `start` track those of the coach, draw for draw."""
    return closeness(start, line, coach_line) >= 1


def closeness(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> float:
    """The highest score that the game has had, as a share of what makes it a copy."""
    agreed = differed = 0
    highest = 0.0
    pairs = zip(turns(start, line), turns(start, coach_line), strict=False)
    for number, (played, coached) in enumerate(pairs, 1):
        agreed, differed = agreed + len(played & coached), differed + len(played ^ coached)
        late = number >= _LATE_SHARE_OF_STOCK * len(start.stock)
        close = agreed >= _AGREED_FOR_EACH_DIFFERENCE * differed
        enough = _LATE_COPY if late and close else _COPY
        highest = max(highest, (agreed - _DIFFERENCE_COST * differed) / enough)
    return highest


def turns(start: Position, line: Sequence[Move]) -> Iterator[Turn]:
    """Shifts numbers between lists, as replaying positions would be too slow for a move's path."""
    numbers = count()
    piles = [*map(tuple.__add__, start.face_down, start.columns), start.waste, start.stock[::-1]]
    cards = [card for pile in (*piles, *start.foundations) for card in pile]
    *columns, waste, stock = ([next(numbers) for _ in pile] for pile in piles)
    home = [next(numbers) for pile in start.foundations for _ in pile]
    was_on: dict[int, int | None] = {}  # for each card moved in this turn; None is off the columns
    now_on: dict[int, int | None] = {}
    laid = Turn()
    for move in line:
        if move is Stock.DRAW:
            waste.append(stock.pop())
            yield {pair for pair in laid if was_on[pair[0]] != pair[1] == now_on[pair[0]]}
            was_on, laid = {}, Turn()
        elif isinstance(move, Stock):
            waste, stock = [], waste[::-1]
        else:
            source, left = move.source, None
            if isinstance(source, Column):
                lifted = columns[source.index][-move.count :]
                del columns[source.index][-move.count :]
                left = _top(columns[source.index])
            elif isinstance(source, Waste):
                lifted = [waste.pop(-1 if source.index is None else source.index)]
            else:
                lifted = [next(card for card in reversed(home) if cards[card] == source.card)]
                home.remove(lifted[0])
            was_on.setdefault(lifted[0], left)
            if isinstance(move.target, Column):
                now_on[lifted[0]] = host = _top(columns[move.target.index])
                laid.add((lifted[0], host))
                columns[move.target.index] += lifted
            else:
                now_on[lifted[0]] = None
                home += lifted
    if len(home) == len(cards):
        yield laid


def _top(column: list[int]) -> int:
    return column[-1] if column else _NOTHING
