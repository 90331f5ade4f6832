"""The coach's chance of winning from a position, knowing only what the player has seen."""

from app.engine.view import View
from app.solver.coach import is_ending
from app.solver.curves import SUREST, calibrated
from app.solver.desk import desk
from app.solver.encoding import cuts, laws_of, seen_board
from app.solver.endings import is_proven_lost, way_forward
from app.solver.kernel.board import shows_unseen
from app.solver.kernel.moves import NO_MOVE, play, safe_move
from app.solver.kernel.network import score
from app.solver.kernel.planner import best_within_reach
from app.solver.kernel.tree import visit
from app.solver.networks import judge_for, network_for

SEEN_WIN = 0.99  # the hints can still lose their way


def chance(view: View) -> float:
    """It is 1 only for a game that is won, and 0 only for one that is proven lost."""
    if view.won:
        return 1.0
    if not is_ending(view):
        return calibrated(view, judged(view))
    rules, board = view.rules, seen_board(view)
    laws = laws_of(rules, for_proof=False)
    while (safe := safe_move(laws, board)) != NO_MOVE:
        play(laws, board, safe)
    if board.home == rules.pack_size or shows_unseen(laws, board) or way_forward(rules, board):
        return SEEN_WIN if is_all_in_view(view) else calibrated(view, judged(view))
    return 0.0 if is_proven_lost(rules, seen_board(view)) else round(1 - SUREST, 3)


def is_all_in_view(view: View) -> bool:
    return is_ending(view) and not view.unseen_count and not any(cuts(view))


def judged(view: View) -> float:
    """The judge's log-odds at the planner's best place to stop."""
    rules, tree = view.rules, desk.tree
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    desk.coach.ending, desk.coach.effort = False, 0
    visit(laws, tree, best_within_reach(laws, network, tree, desk.coach, seen_board(view)))
    desk.effort += int(desk.coach.effort)
    return float(score(laws, judge_for(rules), tree.board, tree.workings))
