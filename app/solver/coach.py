"""The coach: a strong player who sees only what the player sees."""

import threading
from time import thread_time

from app.engine.moves import Move, Stock, Transfer
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.solver.encoding import decoded, laws_of, seen_board
from app.solver.kernel.advice import advise
from app.solver.kernel.planner import Coach
from app.solver.kernel.tree import Tree
from app.solver.networks import network_for
from app.solver.plans import Plan, reason_for, reason_to_turn
from app.solver.reasons import AlreadyWon, NoWayInSight
from app.solver.results import CoachGame, Hint

# Budgets are counts, not times, so that every machine gives the same hints.
FIRST_PATIENCE, LATER_PATIENCE = 2200, 450
SEARCH_EFFORT, REHEARSAL_EFFORT = 8000, 24_000
MOVE_COST = 0.02


class _Desk(threading.local):
    """The memory that a thread's hints are worked out in. Nothing carries over between them."""

    def __init__(self) -> None:
        self.tree, self.coach = Tree.new(), Coach.new()
        self.coach.first_patience, self.coach.later_patience = FIRST_PATIENCE, LATER_PATIENCE
        self.coach.move_cost = MOVE_COST
        self.coach.search_effort, self.coach.rehearsal_effort = SEARCH_EFFORT, REHEARSAL_EFFORT


_desk = _Desk()


def hint(view: View) -> Hint:
    advice = _advice(view)
    if not advice:
        return Hint(None, AlreadyWon() if view.won else NoWayInSight())
    move = decoded(advice[0], view)
    if isinstance(move, Stock):
        return Hint(move, reason_to_turn(view, move))
    return Hint(move, reason_for(_plan(view, move)))


def _plan(view: View, first: Transfer) -> Plan:
    """The plan behind the last advice given. It starts from the move advised, whatever follows."""
    plan, codes = Plan(view), _desk.coach.plan[1 : _desk.coach.plan_size].tolist()
    move: Move = first
    while isinstance(move, Transfer) and plan.add(move) and codes:
        move = decoded(codes.pop(0), plan.view)
    return plan


def play(position: Position) -> CoachGame:
    """The game of a player who follows every hint."""
    started = thread_time()
    moves: list[Move] = []
    while advice := _advice(position.view):
        for code in advice:
            move = decoded(code, position.view)
            moves += single_moves(position.view, move)
            position = apply(position, move)
    return CoachGame(tuple(moves), position.view.won, position.view.home, thread_time() - started)


def _advice(view: View) -> list[int]:
    laws, network = laws_of(view.rules, for_proof=False), network_for(view.rules, sees_all=False)
    count = advise(laws, network, _desk.tree, _desk.coach, seen_board(view))
    return list(_desk.coach.advice[:count].tolist())
