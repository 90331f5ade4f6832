"""Looking for a way forward, once there is nothing left to draw: to a win, or to an unseen card.

The planner looks first. Before the coach settles for a few more cards home, or gives up, the
solver's sweep looks too, at the cards in view.
"""

from functools import lru_cache

from app.engine.rules import Rules
from app.solver import sweeping
from app.solver.desk import REHEARSAL_EFFORT, desk
from app.solver.encoding import laws_of
from app.solver.kernel.board import Board, Laws, shows_unseen
from app.solver.kernel.network import score
from app.solver.kernel.planner import best_within_reach, first_move
from app.solver.kernel.sweep import EXHAUSTED, WON
from app.solver.kernel.tree import visit
from app.solver.lines import traced
from app.solver.networks import judge_for, network_for
from app.solver.rehearsal import Advice, Found, rehearsed

SWEEP_EFFORT, SWEEP_REHEARSAL_EFFORT = 12_000, 160_000
# Where the judge gives better log-odds than these, the sweep goes on for longer.
SOME_HOPE, HOPEFUL_EFFORT = -4.5, 40_000
PROOF_EFFORT = 40_000


def way_forward(rules: Rules, board: Board) -> Advice | None:
    if planned := rehearsed(rules, board, _planned, REHEARSAL_EFFORT):
        return planned
    swept = rehearsed(rules, board, _swept, SWEEP_REHEARSAL_EFFORT)
    # At any step the planner may see a way again, and take over.
    return swept and Advice(swept.moves[:1], swept.plan, spelt_out=True)


def is_proven_lost(rules: Rules, board: Board) -> bool:
    """Whether no moves at all lead to a win or to an unseen card. The stock must be empty."""
    return _sweep(rules, laws_of(rules, for_proof=True), board, PROOF_EFFORT) == EXHAUSTED


@lru_cache(maxsize=256)
def _planned(rules: Rules, board: bytes) -> Found:
    laws, tree, coach = laws_of(rules, for_proof=False), desk.tree, desk.coach
    coach.ending, coach.effort, coach.plan_size = True, 0, 0
    network = network_for(rules, sees_all=False)
    goal = best_within_reach(laws, network, tree, coach, Board.from_bytes(board))
    first_move(tree, coach, goal, True)
    visit(laws, tree, goal)
    found = tree.board.home == rules.pack_size or shows_unseen(laws, tree.board)
    return Found(desk.plan() if found else (), int(coach.effort))


@lru_cache(maxsize=256)
def _swept(rules: Rules, board: bytes) -> Found:
    laws, start = laws_of(rules, for_proof=False), Board.from_bytes(board)
    hopeful = score(laws, judge_for(rules), start, desk.tree.workings) > SOME_HOPE
    found = _sweep(rules, laws, start, HOPEFUL_EFFORT if hopeful else SWEEP_EFFORT) == WON
    plan = traced(laws, desk.tree, desk.sweep.winner, start) if found else ()
    return Found(tuple(plan), int(desk.sweep.effort))


def _sweep(rules: Rules, laws: Laws, board: Board, effort: int) -> int:
    network, desk.sweep.effort = network_for(rules, sees_all=True), 0
    return sweeping.run(
        laws, network, desk.tree, desk.sweep, board, lambda sweep: sweep.effort >= effort
    )
