"""The coach: a strong player who sees only what the player sees."""

from time import thread_time

from app.engine.moves import Move, Stock, Transfer
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.engine.view import View
from app.reason import Reason
from app.solver.desk import desk
from app.solver.encoding import cuts, decoded, laws_of, seen_board
from app.solver.endings import Advice, is_proven_lost, way_forward
from app.solver.kernel.advice import advise
from app.solver.kernel.planner import MAX_PLAN
from app.solver.networks import network_for
from app.solver.plans import Plan, reason_for, reason_to_turn
from app.solver.reasons import AlreadyWon, NoWayInSight, ProvenLost
from app.solver.results import CoachGame, Hint


def hint(view: View) -> Hint:
    advice = advice_for(view)
    if not advice.moves:
        return Hint(None, _why_no_move(view))
    move = decoded(advice.moves[0], view)
    if isinstance(move, Stock):
        return Hint(move, reason_to_turn(view, move))
    return Hint(move, reason_for(plan_of(view, advice)))


def play(position: Position) -> CoachGame:
    """The game of a player who follows every hint."""
    started = thread_time()
    moves: list[Move] = []
    while codes := advice_for(position.view).moves:
        for code in codes:
            move = decoded(code, position.view)
            moves += single_moves(position.view, move)
            position = apply(position, move)
    return CoachGame(tuple(moves), position.view.won, position.view.home, thread_time() - started)


def advice_for(view: View) -> Advice:
    rules, board = view.rules, seen_board(view)
    ending = not (view.stock or (view.waste and view.redeals_left))
    if ending and (advice := way_forward(rules, board)):
        return advice
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    count = advise(laws, network, desk.tree, desk.coach, board)
    if ending or any(cuts(view)):  # one move may bring a way forward, or more cards, into sight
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


def _why_no_move(view: View) -> Reason:
    if view.won:
        return AlreadyWon()
    return ProvenLost() if is_proven_lost(view.rules, seen_board(view)) else NoWayInSight()
