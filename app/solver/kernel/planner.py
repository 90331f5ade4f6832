"""The coach's search: the best position that can be reached before another card is seen.

It is best first, over the usual moves. An ending, where there is nothing left to draw, is searched
as the solver would: in sweeps over the size of the waste, and with unusual moves as a last resort.
"""

import numpy as np

from app.solver.kernel.board import Board, Laws, is_won, shows_unseen
from app.solver.kernel.choices import list_choices
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import NO_MOVE, REDEAL
from app.solver.kernel.network import Network, score
from app.solver.kernel.queues import pop, push
from app.solver.kernel.structs import Ints, Struct, field
from app.solver.kernel.tree import NO_NODE, ROOT, Tree, branch, depth_of, plant, visit

VICTORY = 1e6
DEAD_END = -1e3  # below any score
RELUCTANCE = 3.0  # what a score loses before unusual moves are tried
FIRST_WIDTH = 2
MAX_PLAN, MAX_ADVICE = 16, 512


class Coach(Struct):
    """Effort counts the moves tried, and patience is how much may go by without a gain."""

    first_patience: int = field(np.int64)  # until some way to improve is found
    later_patience: int = field(np.int64)
    search_effort: int = field(np.int64)  # the most for one search
    rehearsal_effort: int = field(np.int64)  # and for one rehearsal
    move_cost: float = field(np.float64)  # what a plan must gain for each of its moves

    effort: int = field(np.int64)
    ending: bool = field(np.bool_)
    plan: Ints = field(np.int32, MAX_PLAN)  # how the plan behind the first hint begins
    plan_size: int = field(np.int64)
    advice: Ints = field(np.int32, MAX_ADVICE)
    trial: Board = field(Board)
    next_pass: Board = field(Board)


@entry
def best_within_reach(laws: Laws, network: Network, tree: Tree, coach: Coach, start: Board) -> int:
    """Returns the node that is worth most."""
    plant(laws, tree, start)
    value = score(laws, network, tree.child, tree.workings)
    best, best_worth = ROOT, worth_of(laws, coach, tree.child, value)
    stages = start.waste_size + 1 if coach.ending else 1
    for stage in range(stages):
        tree.queues[stage] = NO_NODE
    push(tree, 0, ROOT, value)

    choices, limit = tree.choices, coach.effort + coach.search_effort
    give_up = coach.effort + coach.first_patience
    waiting, stage, taken, width = 1, 0, 0, FIRST_WIDTH
    while waiting and coach.effort < min(give_up, limit):
        while taken >= width or tree.queues[stage] == NO_NODE:
            stage, taken = (stage + 1) % stages, 0
            width += stage == 0
        index = pop(tree, stage)
        waiting, taken = waiting - 1, taken + 1
        usual = tree.nodes[index].board < 0
        visit(laws, tree, index)
        list_choices(laws, tree.board, usual, choices)
        coach.effort += 1 + choices.count
        if coach.ending and usual and choices.others:
            push(tree, stage, index, tree.nodes[index].score - RELUCTANCE)
            waiting += 1

        for choice in range(choices.count):
            move = choices.moves[choice]
            child = branch(laws, tree, index, move) if move > REDEAL else NO_NODE
            if child == NO_NODE:
                continue
            worth = value = score(laws, network, tree.child, tree.workings)
            tree.nodes[child].score = value
            if not shows_unseen(laws, tree.child):
                worth = worth_of(laws, coach, tree.child, value)
                push(tree, min(start.waste_size - tree.child.waste_size, stages - 1), child, value)
                waiting += 1
            if worth == VICTORY:
                return child
            if worth > best_worth:
                worth -= coach.move_cost * depth_of(tree, child)
            if worth > best_worth:
                best, best_worth = child, worth
                # Settling for a few more cards home can spoil a win, so that earns no haste.
                settling = worth < DEAD_END / 2
                give_up = coach.effort + (
                    coach.first_patience if settling else coach.later_patience
                )
    return best


@entry
def first_move(tree: Tree, coach: Coach, goal: int, keep_plan: bool) -> int:
    move = NO_MOVE
    while goal != ROOT:
        move, goal = tree.nodes[goal].move, tree.nodes[goal].parent
        if keep_plan:
            for index in range(MAX_PLAN - 1, 0, -1):
                coach.plan[index] = coach.plan[index - 1]
            coach.plan[0], coach.plan_size = move, min(coach.plan_size + 1, MAX_PLAN)
    return move


@kernel
def worth_of(laws: Laws, coach: Coach, board: Board, value: float) -> float:
    """What it is worth to stop moving cards here. In an ending, only cards home count."""
    if is_won(laws, board):
        return VICTORY
    return DEAD_END + board.home if coach.ending else value
