"""Where a line of play stops, and where the hints would stop."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.moves import Move, Stock
from app.engine.position import apply
from app.engine.rules import Rules
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.solver.coach import advice_for
from app.solver.desk import desk
from app.solver.encoding import decoded, encoded, laws_of, seen_board
from app.solver.explaining.tryout import with_stand_ins
from app.solver.kernel.board import Board
from app.solver.kernel.moves import play
from app.solver.review.turns import ends_turn

_MOST_HINTS, _MOST_EFFORT = 200, 1_500_000  # in one turn
# Each hint of a turn is charged for a race that only the first has to run. So much is given back.
_MOST_REFUND = 130_000


def dearness(rules: Rules) -> int:
    """How much longer a unit of effort takes than with two decks."""
    return max(1, rules.decks - 1)


class Hinted(NamedTuple):
    move: Move
    singles: tuple[Move, ...]  # as a record lists it


def hints_from(view: View) -> list[Hinted]:
    """One after another, until a new card is seen. None at all, if they take too much finding."""
    position, codes, hints, before = with_stand_ins(view), list[int](), list[Hinted](), desk.effort
    while codes := codes or list(advice_for(view).moves):
        move = decoded(codes.pop(0), view)
        hints.append(Hinted(move, tuple(single_moves(view, move))))
        position = apply(position, move)
        if ends_turn(view, move, position.view):
            break
        view = position.view
        if len(hints) > _MOST_HINTS or (desk.effort - before) * dearness(view.rules) > _MOST_EFFORT:
            return []
    desk.effort -= min(2 * (desk.effort - before) // 3, _MOST_REFUND)
    return hints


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
