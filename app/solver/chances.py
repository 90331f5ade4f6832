"""The coach's chance of winning from a position, knowing only what the player has seen."""

from copy import deepcopy
from math import fsum

from app.engine.view import View
from app.solver.curves import SUREST, calibrated, chance_of, log_odds
from app.solver.desk import desk
from app.solver.encoding import cuts, laws_of, seen_board
from app.solver.endings import is_proven_lost, way_forward
from app.solver.forecasts import forecast
from app.solver.kernel.board import Board, shows_unseen
from app.solver.kernel.moves import NO_MOVE, play, safe_move
from app.solver.kernel.network import score
from app.solver.kernel.planner import best_within_reach
from app.solver.kernel.tree import visit
from app.solver.networks import judge_for, network_for

SEEN_WIN = 0.99  # the hints can still lose their way
_PLAIN = 6  # log-odds, either way, beyond which the judge's word is taken
_JUDGES_WEIGHT = 2  # in play-outs


def chance(view: View) -> float:
    """It is 1 only for a game that is won, and 0 only for one that is proven lost."""
    if view.won:
        return 1.0
    if not view.is_ending:
        return calibrated(view, judged(view))
    rules, board = view.rules, seen_board(view)
    laws = laws_of(rules, for_proof=False)
    while (safe := safe_move(laws, board)) != NO_MOVE:
        play(laws, board, safe)
    if board.home == rules.pack_size or shows_unseen(laws, board) or way_forward(rules, board):
        return SEEN_WIN if is_all_in_view(view) else calibrated(view, judged(view))
    return 0.0 if is_proven_lost(rules, seen_board(view)) else round(1 - SUREST, 3)


def is_all_in_view(view: View) -> bool:
    return view.is_ending and not view.unseen_count and not any(cuts(view))


def judged(view: View) -> float:
    """The log-odds of a win by play-outs from the planner's best stop, before any correction."""
    stop, opinion = _best_stop(view)
    if any(cuts(view)) or (abs(opinion) > _PLAIN and not view.redeals_left):
        return opinion
    (found,) = forecast(view, stop)
    # The judge steadies a few play-outs, and has less to add as fewer cards are unseen.
    weight = min(max(view.unseen_count - 1, 0.2) / 4, _JUDGES_WEIGHT)
    prior = 0.5 if view.redeals_left else chance_of(opinion)
    return log_odds((fsum(found) + weight * prior) / (len(found) + weight))


def at_a_glance(view: View) -> float:
    """A first draft of the chance, from the judge alone."""
    return calibrated(view, _best_stop(view)[1])


def _best_stop(view: View) -> tuple[Board, float]:
    rules, tree = view.rules, desk.tree
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    desk.coach.ending, desk.coach.effort = False, 0
    visit(laws, tree, best_within_reach(laws, network, tree, desk.coach, seen_board(view)))
    desk.effort += int(desk.coach.effort)
    return deepcopy(tree.board), float(score(laws, judge_for(rules), tree.board, tree.workings))
