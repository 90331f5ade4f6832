"""The solver's search.

Positions wait in one queue for each stage of the game, since scores compare well only within a
stage. A sweep goes through the queues in order and expands the best few of each. Every sweep is
wider than the last. No position is ever dropped, so empty queues prove that there is no win.

Where a column holds an unseen card, every win must turn one up, and the search stops when it has.
"""

import numpy as np

from app.solver.kernel.board import MAX_CARDS, UNSEEN, Board, Laws, is_won, shows_unseen
from app.solver.kernel.choices import list_choices
from app.solver.kernel.fingerprint import of_pile
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.network import Network, score
from app.solver.kernel.queues import pop, push
from app.solver.kernel.structs import Floats, Ints, Struct, field
from app.solver.kernel.tree import (
    NO_NODE,
    QUEUES,
    ROOT,
    STAGES_A_PASS,
    Tree,
    branch,
    is_full,
    plant,
    visit,
)

SEARCHING, WON, EXHAUSTED, FULL = range(4)

CROWDS, LARGEST_CROWD = 1 << 19, 50


class Sweep(Struct):
    width: float = field(np.float64)  # how many positions to expand from each queue
    widening: float = field(np.float64)
    record_bonus: int = field(np.int64)  # expansions added for each new best score in a queue
    reluctance: float = field(np.float64)  # what a score loses before unusual moves are tried
    crowding: float = field(np.float64)  # what it loses for each similar position already found
    noise: float = field(np.float64)  # how far it is shifted at random
    seed: int = field(np.int64)

    queue: int = field(np.int64)
    taken: int = field(np.int64)  # from that queue, in this sweep
    waiting: int = field(np.int64)
    expanded: int = field(np.int64)
    effort: int = field(np.int64)  # as the coach counts it
    has_unseen: bool = field(np.bool_)
    winner: int = field(np.int64)
    best_scores: Floats = field(np.float32, QUEUES)
    crowds: Ints = field(np.int8, CROWDS)


@entry
def begin(laws: Laws, tree: Tree, sweep: Sweep, start: Board) -> None:
    plant(laws, tree, start)
    for queue in range(QUEUES):
        tree.queues[queue], sweep.best_scores[queue] = NO_NODE, -np.inf
    for crowd in range(CROWDS):
        sweep.crowds[crowd] = 0
    sweep.queue, sweep.taken, sweep.waiting = _queue_for(tree.child), 0, 1
    sweep.has_unseen = False
    for column in range(laws.columns):
        sweep.has_unseen |= start.columns[column, 0] == UNSEEN
    sweep.winner = ROOT if _is_goal(laws, sweep, tree.child) else NO_NODE
    push(tree, sweep.queue, ROOT, 0.0)


@entry
def advance(laws: Laws, network: Network, tree: Tree, sweep: Sweep, expansions: int) -> int:
    """Searches a little further, and says how the search stands."""
    for _ in range(expansions):
        if sweep.winner != NO_NODE or sweep.waiting == 0:
            break
        if is_full(tree):
            return FULL
        while sweep.taken >= sweep.width or tree.queues[sweep.queue] == NO_NODE:
            sweep.queue, sweep.taken = (sweep.queue + 1) % QUEUES, 0
            if sweep.queue == 0:
                sweep.width *= sweep.widening
        sweep.taken += 1
        _expand(laws, network, tree, sweep)
    if sweep.winner != NO_NODE:
        return WON
    return SEARCHING if sweep.waiting else EXHAUSTED


@kernel
def _is_goal(laws: Laws, sweep: Sweep, board: Board) -> bool:
    return is_won(laws, board) or (sweep.has_unseen and shows_unseen(laws, board))


@kernel
def _queue_for(board: Board) -> int:
    """A stage is a card drawn or, once the stock is empty, a card played from the waste."""
    stage = MAX_CARDS - board.stock_size
    if board.stock_size == 0:
        stage += MAX_CARDS - board.waste_size
    return board.redeals * STAGES_A_PASS + stage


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
    sweep.effort += 1 + choices.count
    for choice in range(choices.count):
        child = branch(laws, tree, index, choices.moves[choice])
        if child == NO_NODE:
            continue
        if _is_goal(laws, sweep, tree.child):
            sweep.winner = child
            return
        _enqueue(tree, sweep, child, score(laws, network, tree.child, tree.workings))
    if usual and choices.others:
        push(tree, sweep.queue, index, node.score - sweep.reluctance)
        sweep.waiting += 1


@kernel
def _enqueue(tree: Tree, sweep: Sweep, index: int, value: float) -> None:
    board = tree.child
    queue = _queue_for(board)
    if value > sweep.best_scores[queue]:
        sweep.best_scores[queue] = value
        if queue == sweep.queue:
            sweep.taken -= sweep.record_bonus
    # Rearranged columns would fill the sweep, so positions alike in all else count for less.
    crowd = np.int64(of_pile(board.waste, board.waste_size, board.home * QUEUES + queue)[0])
    crowd &= CROWDS - 1
    value -= sweep.crowding * sweep.crowds[crowd]
    sweep.crowds[crowd] += sweep.crowds[crowd] < LARGEST_CROWD
    value += sweep.noise * float(np.int64(tree.nodes[index].right) * sweep.seed) / 2.0**63
    push(tree, queue, index, value)
    sweep.waiting += 1
