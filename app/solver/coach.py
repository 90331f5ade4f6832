"""The coach: a strong player who sees only what the player sees."""

from time import thread_time

from app.engine.moves import Move, Stock, Transfer
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.reason import Reason
from app.solver.desk import desk
from app.solver.encoding import cuts, decoded, laws_of, seen_board
from app.solver.endings import is_proven_lost, way_forward
from app.solver.explaining.plans import Plan, reason_for, reason_to_turn
from app.solver.kernel.advice import advise
from app.solver.kernel.board import Board, shows_unseen
from app.solver.kernel.moves import NO_MOVE, safe_move
from app.solver.kernel.network import score
from app.solver.kernel.planner import MAX_PLAN
from app.solver.kernel.tree import ROOT, visit
from app.solver.networks import network_for
from app.solver.race import raced
from app.solver.reasons import AlreadyWon, NoWayInSight, ProvenLost
from app.solver.rehearsal import Advice, rehearsed
from app.solver.results import CoachGame, Hint
from app.solver.scouting import outlooks

RACE_REHEARSAL_EFFORT = 110_000


def hint(view: View) -> Hint:
    advice = advice_for(view)
    if not advice.moves:
        return Hint(None, _why_no_move(view))
    move = decoded(advice.moves[0], view)
    if isinstance(move, Stock):
        return Hint(move, reason_to_turn(view, move))
    return Hint(move, reason_for(plan_of(view, advice)))


def play(position: Position, *, quick: bool = False) -> CoachGame:
    """The game of a player who follows every hint; or, if `quick`, who never looks ahead."""
    started = thread_time()
    moves: list[Move] = []
    while codes := advice_for(position.view, quick=quick).moves:
        for code in codes:
            move = decoded(code, position.view)
            moves += single_moves(position.view, move)
            position = apply(position, move)
    return CoachGame(tuple(moves), position.view.won, position.view.home, thread_time() - started)


def advice_for(view: View, *, quick: bool = False) -> Advice:
    """Where looking ahead or for a way forward fails its rehearsal, the quick coach answers."""
    rules, board, is_cut = view.rules, seen_board(view), any(cuts(view))
    laws, ending = laws_of(rules, for_proof=False), view.is_ending
    if (safe := safe_move(laws, board)) != NO_MOVE:
        return Advice((safe,), ())
    if ending and (advice := way_forward(rules, board)):
        return advice
    # After a redeal the stock is known, and the quick coach has rehearsed the whole pass.
    looks_ahead = view.stock and not (quick or view.redeals or is_cut)
    if looks_ahead and (advice := rehearsed(rules, board, raced, RACE_REHEARSAL_EFFORT)):
        return advice
    count = advise(laws, network_for(rules, sees_all=False), desk.tree, desk.coach, board)
    desk.effort += int(desk.coach.effort)
    if ending or is_cut or looks_ahead:  # after one move, a better search may have an answer
        count = min(count, 1)
    return Advice(tuple(desk.coach.advice[:count].tolist()), desk.plan())


def plan_of(view: View, advice: Advice) -> Plan:
    """It starts from the move advised, so that the words cannot be about another."""
    plan = Plan(view)
    for code in advice.moves[:1] + advice.plan[1:MAX_PLAN]:
        move = decoded(code, plan.view)
        if not (isinstance(move, Transfer) and plan.add(move, then_safe=not advice.spelt_out)):
            break
    return plan


def warm_up(view: View) -> None:
    """Calls each kernel that a hint, a chance or a review may need."""
    rules, board = view.rules, seen_board(view)
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    advise(laws, network, desk.tree, desk.coach, board)
    rehearsed(rules, board, raced, RACE_REHEARSAL_EFFORT)
    raced(rules, Board.to_bytes(board))
    outlooks(rules, board, desk.scout, range(1))
    visit(laws, desk.tree, ROOT)
    shows_unseen(laws, board)
    score(laws, network, board, desk.tree.workings)


def _why_no_move(view: View) -> Reason:
    if view.won:
        return AlreadyWon()
    return ProvenLost() if is_proven_lost(view.rules, seen_board(view)) else NoWayInSight()
