"""Telling when a game is a copy of the coach's. It needs no search, and no numba.

A turn is the play before one draw. What counts is which cards it leaves lying on something new in
the columns: not the order of its moves, nor which empty column was used, nor when cards went home.
In a won game the play after the last draw is one more turn, in which every card laid counts.
"""

from collections.abc import Iterator, Sequence
from itertools import count

from app.engine.moves import Column, Move, Stock, Waste
from app.engine.position import Position
from app.engine.view import View

_BETWEEN_CHECKS = 8  # draws
# A card laid as the coach laid it scores one, and a card laid by only one of the two costs this.
_DIFFERENCE_COST = 3
_COPY = 90
# Some deals lay few cards. Less will do for a game that reaches its last draw with no difference.
_FLAWLESS_COPY = 35

_NOTHING = -1
Turn = set[tuple[int, int]]  # a card, and the card that it lies on


def is_checkpoint(view: View) -> bool:
    """Whether to ask `shadows_coach` about the game that has just drawn a card and shows this."""
    return view.stock % _BETWEEN_CHECKS == 0


def shadows_coach(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> bool:
    """Whether the legal moves played from `start` track those of the coach, draw for draw."""
    return likeness(start, line, coach_line) >= 1


def likeness(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> float:
    """The highest score that the game has had, as a share of what makes it a copy."""
    agreed = differed = 0
    highest = 0.0
    pairs = zip(turns(start, line), turns(start, coach_line), strict=False)
    for number, (played, coached) in enumerate(pairs, 1):
        agreed, differed = agreed + len(played & coached), differed + len(played ^ coached)
        enough = _FLAWLESS_COPY if number >= len(start.stock) and not differed else _COPY
        highest = max(highest, (agreed - _DIFFERENCE_COST * differed) / enough)
    return highest


def turns(start: Position, line: Sequence[Move]) -> Iterator[Turn]:
    """Shifts numbers between lists, as replaying positions would be too slow for a move's path."""
    numbers = count()
    piles = [*map(tuple.__add__, start.face_down, start.columns), start.waste, start.stock[::-1]]
    cards = [card for pile in (*piles, *start.foundations) for card in pile]
    *columns, waste, stock = ([next(numbers) for _ in pile] for pile in piles)
    home = [next(numbers) for pile in start.foundations for _ in pile]
    before, ending = _lying(columns), Turn()
    for move in line:
        if move is Stock.DRAW:
            waste.append(stock.pop())
            now = _lying(columns)
            yield now - before
            before, ending = now, Turn()
        elif isinstance(move, Stock):
            waste, stock = [], waste[::-1]
        else:
            source = move.source
            if isinstance(source, Column):
                lifted = columns[source.index][-move.count :]
                del columns[source.index][-move.count :]
            elif isinstance(source, Waste):
                lifted = [waste.pop(-1 if source.index is None else source.index)]
            else:
                lifted = [next(card for card in reversed(home) if cards[card] == source.card)]
                home.remove(lifted[0])
            if isinstance(move.target, Column):
                column = columns[move.target.index]
                ending.add((lifted[0], column[-1] if column else _NOTHING))
                column += lifted
            else:
                home += lifted
    if len(home) == len(cards):
        yield ending


def _lying(columns: list[list[int]]) -> Turn:
    return {pair for column in columns for pair in zip(column, [_NOTHING, *column], strict=False)}
