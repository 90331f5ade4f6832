"""Where a line of play stops, where the hints would stop, and how each does from there."""

import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.engine.moves import Move, Stock
from app.engine.position import apply
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.solver.coach import advice_for
from app.solver.desk import desk, new_scout
from app.solver.encoding import decoded, encoded, laws_of, seen_board
from app.solver.explaining.tryout import with_stand_ins
from app.solver.kernel.board import Board
from app.solver.kernel.moves import play
from app.solver.kernel.outlook import Scout
from app.solver.review.turns import ends_turn
from app.solver.scouting import outlooks

FAR_DRAWS = 24
_MOST_HINTS = 120  # in one turn


class Scouts(threading.local):
    """The near one glances at every turn, and the far one confirms a mistake."""

    def __init__(self) -> None:
        self.near, self.far = desk.scout, new_scout(FAR_DRAWS, thorough=True)


scouts = Scouts()


class Hinted(NamedTuple):
    move: Move
    singles: tuple[Move, ...]  # as a record lists it


def hints_from(view: View) -> Iterator[Hinted]:
    """One after another, until a new card is seen."""
    position, codes = with_stand_ins(view), list[int]()
    for _ in range(_MOST_HINTS):
        if not (codes := codes or list(advice_for(view).moves)):
            return
        move = decoded(codes.pop(0), view)
        yield Hinted(move, tuple(single_moves(view, move)))
        position = apply(position, move)
        if ends_turn(view, move, position.view):
            return
        view = position.view


def stop_after(view: View, line: Sequence[Move]) -> Board:
    """The board before the line's draw. A card that it turns up is still unseen there."""
    laws, board = laws_of(view.rules, for_proof=False), seen_board(view)
    position = with_stand_ins(view)
    for move in line:
        if not isinstance(move, Stock):
            play(laws, board, encoded(move, position.view))
            position = apply(position, move)
    return board


def are_alike(one: Board, other: Board) -> bool:
    """Whether they differ only in the order of their columns."""

    def piles(board: Board) -> tuple[bytes, ...]:
        return board.waste.tobytes(), *sorted(column.tobytes() for column in board.columns)

    return piles(one) == piles(other)


def results(view: View, stop: Board, scout: Scout, futures: range) -> list[float]:
    found, effort = outlooks(view.rules, stop, scout, futures)
    desk.effort += effort
    return found
