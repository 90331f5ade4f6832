"""The coach's search: the best position that can be reached before another card is seen.

A hint has no memory, so each is the first move of a fresh plan, and plans can disagree. To rule
out loops, a move is given only if following the plans from there leads to something strictly
better. Any loop would have a best position, and that one would fail this test.
"""

import numpy as np

from app.solver.kernel.board import Board, Laws, can_redeal, is_won, shows_unseen
from app.solver.kernel.choices import list_choices
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, NO_MOVE, REDEAL, play, safe_move, settle
from app.solver.kernel.network import Network, score
from app.solver.kernel.queues import pop, push
from app.solver.kernel.structs import Ints, Struct, copy, field
from app.solver.kernel.tree import NO_NODE, ROOT, Tree, branch, plant, visit

VICTORY = 1e6
DEAD_END = -1e3  # with nothing left to turn over, only cards home count
MAX_PLAN = 12


class Coach(Struct):
    width: int = field(np.int64)  # the positions expanded for a plan
    last_width: int = field(np.int64)  # the same, once the stock is empty
    patience: int = field(np.int64)  # the positions scored for a hint, after which it gives up
    effort: int = field(np.int64)
    worth: float = field(np.float64)  # of the position that the last plan began from
    plan: Ints = field(np.int32, MAX_PLAN)  # how the advised plan begins
    plan_size: int = field(np.int64)
    trial: Board = field(Board)
    next_pass: Board = field(Board)


@entry
def advise(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> int:
    """The coach's move, if any helps."""
    coach.effort = 0
    move = _card_move(laws, network, tree, coach, board)
    if move != NO_MOVE:
        return move
    if board.stock_size:
        return DRAW
    if can_redeal(laws, board) and _redeal_helps(laws, network, tree, coach, board):
        return REDEAL
    return NO_MOVE


@kernel
def _card_move(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> int:
    coach.plan_size = 0
    move = safe_move(laws, board)
    if move != NO_MOVE:
        return move
    trial = coach.trial
    copy(trial, board)
    goal = best_within_reach(laws, network, tree, coach, trial)
    if goal == ROOT:
        return NO_MOVE
    _keep_plan(tree, coach, goal)
    to_beat, limit = coach.worth, coach.effort + coach.patience
    while goal != ROOT and coach.effort < limit:
        while tree.nodes[goal].parent != ROOT:
            goal = tree.nodes[goal].parent
        play(laws, trial, tree.nodes[goal].move)
        settle(laws, trial)
        value = score(laws, network, trial, tree.workings)
        if shows_unseen(laws, trial) or _worth(laws, trial, value) > to_beat:
            return int(coach.plan[0])
        goal = best_within_reach(laws, network, tree, coach, trial)
    return NO_MOVE


@kernel
def _keep_plan(tree: Tree, coach: Coach, goal: int) -> None:
    while goal != ROOT:
        for index in range(MAX_PLAN - 1, 0, -1):
            coach.plan[index] = coach.plan[index - 1]
        coach.plan[0] = tree.nodes[goal].move
        coach.plan_size = min(coach.plan_size + 1, MAX_PLAN)
        goal = tree.nodes[goal].parent


@kernel
def _redeal_helps(laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board) -> bool:
    """Whether the coach would use a card from the next pass, or turn one up during it."""
    trial = coach.next_pass
    copy(trial, board)
    move = REDEAL
    while move != NO_MOVE and coach.effort < coach.patience:
        play(laws, trial, move)
        if trial.stock_size + trial.waste_size < board.waste_size or shows_unseen(laws, trial):
            return True
        move = _card_move(laws, network, tree, coach, trial)
        if move == NO_MOVE and trial.stock_size:
            move = DRAW
    return False


@kernel
def best_within_reach(laws: Laws, network: Network, tree: Tree, coach: Coach, start: Board) -> int:
    """Searches best first, without drawing, and returns the node that is worth most."""
    plant(laws, tree, start)
    value = score(laws, network, tree.child, tree.workings)
    coach.worth = _worth(laws, tree.child, value)
    best, best_worth = ROOT, coach.worth
    tree.queues[0] = NO_NODE
    push(tree, 0, ROOT, value)
    choices = tree.choices
    limit = coach.width if start.stock_size or can_redeal(laws, start) else coach.last_width
    while tree.queues[0] != NO_NODE and tree.node_count < limit and best_worth < VICTORY:
        index = pop(tree, 0)
        visit(laws, tree, index)
        list_choices(laws, tree.board, True, choices)
        coach.effort += 1 + choices.count
        for choice in range(choices.count):
            move = choices.moves[choice]
            child = NO_NODE if move in (DRAW, REDEAL) else branch(laws, tree, index, move)
            if child == NO_NODE:
                continue
            value = score(laws, network, tree.child, tree.workings)
            tree.nodes[child].score = value
            if shows_unseen(laws, tree.child):
                worth = value
            else:
                worth = _worth(laws, tree.child, value)
                push(tree, 0, child, value)
            if worth > best_worth:
                best, best_worth = child, worth
    return best


@kernel
def _worth(laws: Laws, board: Board, value: float) -> float:
    """What it is worth to stop moving cards here."""
    if is_won(laws, board):
        return VICTORY
    return value if board.stock_size or can_redeal(laws, board) else DEAD_END + board.home
