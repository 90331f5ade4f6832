"""The solver's search.

Positions wait in one queue for each stage of the stock, since scores compare well only within a
stage. A sweep goes through the queues in order and expands the best few of each. Every sweep is
wider than the last. No position is ever dropped, so empty queues prove that there is no win.
"""

import numpy as np

from app.solver.kernel.board import MAX_CARDS, Board, Laws, is_won
from app.solver.kernel.choices import list_choices
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW
from app.solver.kernel.network import Network, score
from app.solver.kernel.queues import pop, push
from app.solver.kernel.structs import Struct, field
from app.solver.kernel.tree import NO_NODE, QUEUES, ROOT, Tree, branch, is_full, plant, visit

SEARCHING, WON, EXHAUSTED, FULL = range(4)


class Sweep(Struct):
    width: float = field(np.float64)  # how many positions to expand from each queue
    widening: float = field(np.float64)
    reluctance: float = field(np.float64)  # what a node's score loses before its unusual moves
    noise: float = field(np.float64)  # how far scores are shifted at random
    seed: int = field(np.int64)
    queue: int = field(np.int64)
    taken: int = field(np.int64)  # from that queue, in this sweep
    waiting: int = field(np.int64)
    expanded: int = field(np.int64)
    winner: int = field(np.int64)


@entry
def begin(laws: Laws, tree: Tree, sweep: Sweep, start: Board) -> None:
    plant(laws, tree, start)
    for queue in range(QUEUES):
        tree.queues[queue] = NO_NODE
    sweep.queue, sweep.taken, sweep.waiting = _queue_for(tree.child), 0, 1
    sweep.winner = ROOT if is_won(laws, tree.child) else NO_NODE
    push(tree, sweep.queue, ROOT, 0.0)


@entry
def advance(laws: Laws, network: Network, tree: Tree, sweep: Sweep, expansions: int) -> int:
    """Searches a little further, and says how the search stands."""
    for _ in range(expansions):
        if sweep.winner != NO_NODE:
            return WON
        if sweep.waiting == 0:
            return EXHAUSTED
        if is_full(tree):
            return FULL
        while sweep.taken >= sweep.width or tree.queues[sweep.queue] == NO_NODE:
            sweep.queue, sweep.taken = (sweep.queue + 1) % QUEUES, 0
            if sweep.queue == 0:
                sweep.width *= sweep.widening
        sweep.taken += 1
        _expand(laws, network, tree, sweep)
    return SEARCHING


@kernel
def _queue_for(board: Board) -> int:
    return board.redeals * (MAX_CARDS + 1) + MAX_CARDS - board.stock_size


@kernel
def _expand(laws: Laws, network: Network, tree: Tree, sweep: Sweep) -> None:
    """Tries the best node's usual moves; or, when it comes up again, its unusual ones."""
    index = pop(tree, sweep.queue)
    node, choices = tree.nodes[index], tree.choices
    sweep.waiting -= 1
    sweep.expanded += 1
    usual = node.board < 0
    visit(laws, tree, index)
    list_choices(laws, tree.board, usual, choices)
    for choice in range(choices.count):
        move = choices.moves[choice]
        child = branch(laws, tree, index, move)
        if child == NO_NODE:
            continue
        if is_won(laws, tree.child):
            sweep.winner = child
            return
        if move == DRAW and index != ROOT:  # a score already assumes the draw
            value = node.score
        else:
            value = score(laws, network, tree.child, tree.workings) + _jitter(tree, sweep, child)
        push(tree, _queue_for(tree.child), child, value)
        sweep.waiting += 1
    if usual and choices.others:
        push(tree, sweep.queue, index, node.score - sweep.reluctance)
        sweep.waiting += 1


@kernel
def _jitter(tree: Tree, sweep: Sweep, index: int) -> float:
    return sweep.noise * float(np.int64(tree.nodes[index].right) * sweep.seed) / 2.0**63
