"""The coach: a strong player who sees only what the player sees."""

import threading
from time import thread_time

from app.engine.moves import Move
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.solver.encoding import decoded, laws_of, seen_board
from app.solver.kernel.moves import NO_MOVE
from app.solver.kernel.planner import Coach, advise
from app.solver.kernel.tree import Tree
from app.solver.networks import network_for
from app.solver.reasons import NOTHING_HELPS, reason_for
from app.solver.results import CoachGame, Hint

WIDTH = 100
LAST_WIDTH = 3000
PATIENCE = 30_000


class _Desk(threading.local):
    """The memory that a thread's hints are worked out in. Nothing carries over between them."""

    def __init__(self) -> None:
        self.tree, self.coach = Tree.new(), Coach.new()
        self.coach.width, self.coach.last_width, self.coach.patience = WIDTH, LAST_WIDTH, PATIENCE


_desk = _Desk()


def hint(view: View) -> Hint:
    move = _advice(view)
    if move is None:
        return Hint(None, NOTHING_HELPS)
    return Hint(move, reason_for(view, move))


def play(position: Position) -> CoachGame:
    """The game of a player who follows every hint."""
    started = thread_time()
    moves: list[Move] = []
    while move := _advice(position.view):
        moves += single_moves(position.view, move)
        position = apply(position, move)
    return CoachGame(tuple(moves), position.view.won, position.view.home, thread_time() - started)


def _advice(view: View) -> Move | None:
    laws, network = laws_of(view.rules, for_proof=False), network_for(view.rules, sees_all=False)
    code = advise(laws, network, _desk.tree, _desk.coach, seen_board(view))
    return None if code == NO_MOVE else decoded(code, view)
