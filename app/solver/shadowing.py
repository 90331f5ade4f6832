"""Telling when a game is a copy of the coach's. It needs no search, and no numba."""

from collections.abc import Iterator, Sequence

from app.engine.moves import Move, Stock
from app.engine.position import Position, apply
from app.engine.view import View

_BETWEEN_CHECKS = 8
_TELLING_DRAWS = 48


def is_checkpoint(view: View) -> bool:
    """Whether to ask `shadows_coach` about the game that has just drawn a card and shows this."""
    return view.stock % _BETWEEN_CHECKS == 0


def shadows_coach(start: Position, line: Sequence[Move], coach_line: Sequence[Move]) -> bool:
    """Whether the moves played from `start` track those of the coach, draw for draw."""
    pairs = list(zip(_stops(start, line), _stops(start, coach_line), strict=False))
    return len(pairs) >= _TELLING_DRAWS and all(ours == theirs for ours, theirs in pairs)


def _stops(position: Position, line: Sequence[Move]) -> Iterator[object]:
    for move in line:
        if move is Stock.DRAW:
            yield sorted(position.columns), position.waste
        position = apply(position, move)
