"""Rehearsing a search's advice, so that hints never go round in a circle.

A hint has no memory, so a search's first move is given only if following that search's first moves
removes an obstacle, or comes to a draw. Every position on the way passes the same test, with less
to pay, so hints from there reach it too. Neither can be taken back, so no loop holds such a hint.
"""

from collections.abc import Callable
from copy import deepcopy
from typing import NamedTuple

from app.engine.rules import Rules
from app.solver.desk import desk
from app.solver.encoding import laws_of
from app.solver.kernel.advice import obstacles
from app.solver.kernel.board import Board
from app.solver.kernel.moves import DRAW, NO_MOVE, play, safe_move


class Advice(NamedTuple):
    moves: tuple[int, ...]  # the next hints, as many as are known
    plan: tuple[int, ...]  # how the plan behind the first begins
    spelt_out: bool = False  # whether the plan lists the safe moves, or takes them as read


class Found(NamedTuple):
    plan: tuple[int, ...]  # empty if there is no way in sight
    effort: int


# Each hint on the way rehearses the same searches, so they are remembered, by the board's bytes.
# Their effort is charged all the same.
Search = Callable[[Rules, bytes], Found]


def rehearsed(rules: Rules, start: Board, search: Search, budget: int) -> Advice | None:
    laws, board = laws_of(rules, for_proof=False), deepcopy(start)
    at_first = obstacles(laws, board)
    plans: dict[bytes, tuple[int, ...]] = {}
    while obstacles(laws, board) == at_first and board.home < rules.pack_size:
        key = Board.to_bytes(board)
        if (safe := safe_move(laws, board)) != NO_MOVE:
            found = Found((safe,), 0)
        else:
            found = search(rules, key) if budget > 0 else Found((), 0)
        desk.effort += found.effort
        if key in plans or not found.plan:
            return None
        plans[key], budget = found.plan, budget - found.effort
        if found.plan[0] == DRAW:
            break
        play(laws, board, found.plan[0])
    found_plans = list(plans.values())
    return Advice(tuple(plan[0] for plan in found_plans), found_plans[0]) if plans else None
