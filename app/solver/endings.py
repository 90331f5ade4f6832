"""Looking for a way forward, once there is nothing left to draw: to a win, or to an unseen card.

The planner looks first. Before the coach settles for a few more cards home, or gives up, the
solver's sweep looks too, at the cards in view.

A hint has no memory, so a search's first move is given only if following that search's first moves
removes an obstacle. Every position on the way passes the same test, with less to pay, so hints
from there reach it too. Obstacles never come back, so no loop can hold such a hint.
"""

from collections.abc import Callable
from copy import deepcopy
from functools import lru_cache
from typing import NamedTuple

from app.engine.rules import Rules
from app.solver import sweeping
from app.solver.desk import REHEARSAL_EFFORT, desk
from app.solver.encoding import laws_of
from app.solver.kernel.advice import obstacles, plan_way
from app.solver.kernel.board import Board, Laws
from app.solver.kernel.moves import NO_MOVE, play, safe_move
from app.solver.kernel.sweep import EXHAUSTED, WON
from app.solver.lines import traced
from app.solver.networks import network_for

SWEEP_EFFORT, SWEEP_REHEARSAL_EFFORT = 12_000, 64_000
PROOF_EFFORT = 40_000


class Advice(NamedTuple):
    moves: tuple[int, ...]  # the next hints, as many as are known
    plan: tuple[int, ...]  # how the plan behind the first begins
    spelt_out: bool = False  # whether the plan lists the safe moves, or takes them as read


class _Found(NamedTuple):
    plan: tuple[int, ...]  # empty if there is no way in sight
    effort: int


def way_forward(rules: Rules, board: Board) -> Advice | None:
    if planned := _rehearsed(rules, board, _planned, REHEARSAL_EFFORT):
        return planned
    swept = _rehearsed(rules, board, _swept, SWEEP_REHEARSAL_EFFORT)
    # At any step the planner may see a way again, and take over.
    return swept and Advice(swept.moves[:1], swept.plan, spelt_out=True)


def is_proven_lost(rules: Rules, board: Board) -> bool:
    """Whether no moves at all lead to a win or to an unseen card. The stock must be empty."""
    return _sweep(rules, laws_of(rules, for_proof=True), board, PROOF_EFFORT) == EXHAUSTED


def _rehearsed(
    rules: Rules, start: Board, search: Callable[[Rules, bytes], _Found], budget: int
) -> Advice | None:
    laws, board = laws_of(rules, for_proof=False), deepcopy(start)
    at_first = obstacles(laws, board)
    plans: dict[bytes, tuple[int, ...]] = {}
    while obstacles(laws, board) == at_first and board.home < rules.pack_size:
        key = Board.to_bytes(board)
        if (safe := safe_move(laws, board)) != NO_MOVE:
            found = _Found((safe,), 0)
        else:
            found = search(rules, key) if budget > 0 else _Found((), 0)
        if key in plans or not found.plan:
            return None
        plans[key], budget = found.plan, budget - found.effort
        play(laws, board, found.plan[0])
    found_plans = list(plans.values())
    return Advice(tuple(plan[0] for plan in found_plans), found_plans[0]) if plans else None


# Each hint on the way rehearses the same searches. Their effort is charged even when remembered.
@lru_cache(maxsize=256)
def _planned(rules: Rules, board: bytes) -> _Found:
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    found = plan_way(laws, network, desk.tree, desk.coach, Board.from_bytes(board))
    return _Found(desk.plan() if found else (), int(desk.coach.effort))


@lru_cache(maxsize=256)
def _swept(rules: Rules, board: bytes) -> _Found:
    laws, start = laws_of(rules, for_proof=False), Board.from_bytes(board)
    found = _sweep(rules, laws, start, SWEEP_EFFORT) == WON
    plan = traced(laws, desk.tree, desk.sweep.winner, start) if found else ()
    return _Found(tuple(plan), int(desk.sweep.effort))


def _sweep(rules: Rules, laws: Laws, board: Board, effort: int) -> int:
    network, desk.sweep.effort = network_for(rules, sees_all=True), 0
    return sweeping.run(
        laws, network, desk.tree, desk.sweep, board, lambda sweep: sweep.effort >= effort
    )
