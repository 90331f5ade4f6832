"""The positions that a search has reached, each with the move that first led to it.

A node is small. Its board is worked out from its parent's, and kept only once it is expanded.
"""

import numpy as np

from app.solver.kernel.board import MAX_CARDS, Board, Laws
from app.solver.kernel.choices import MAX_CHOICES, Choices
from app.solver.kernel.fingerprint import fingerprint
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import LAST_COUNTED_REDEAL, NO_MOVE, play, settle
from app.solver.kernel.network import Workings
from app.solver.kernel.packing import MAX_PACKED, pack, unpack
from app.solver.kernel.structs import Ints, Struct, copy, field

NO_NODE, ROOT = 0, 1
MAX_NODES, MAX_WORDS = 1 << 21, 15 << 20  # with the hash table, 220 MB
FEWEST_SLOTS = 1 << 8
STAGES_A_PASS = 2 * MAX_CARDS + 1
QUEUES = (LAST_COUNTED_REDEAL + 1) * STAGES_A_PASS


class Node(Struct):
    left: np.uint64 = field(np.uint64)  # the halves of its fingerprint
    right: np.uint64 = field(np.uint64)
    parent: int = field(np.int32)
    move: int = field(np.int32)
    board: int = field(np.int32)  # where its board is kept, or -1
    score: float = field(np.float32)  # its place in a queue, which for the coach is its score
    heap_child: int = field(np.int32)  # these two link it into a queue
    heap_sibling: int = field(np.int32)


class Tree(Struct):
    workings: Workings = field(Workings)
    choices: Choices = field(Choices)
    board: Board = field(Board)  # of the node being expanded
    child: Board = field(Board)
    node_count: int = field(np.int64)
    word_count: int = field(np.int64)
    slot_count: int = field(np.int64)
    queues: Ints = field(np.int32, QUEUES)
    slots: Ints = field(np.int32, 2 * MAX_NODES)  # a hash table of nodes
    nodes: list[Node] = field(Node, MAX_NODES)
    words: Ints = field(np.uint64, MAX_WORDS)  # packed boards


@kernel
def plant(laws: Laws, tree: Tree, start: Board) -> None:
    """Empties the tree, and gives it a root: this board, with its safe cards home."""
    tree.node_count = ROOT
    _rehash(tree, FEWEST_SLOTS)
    copy(tree.child, start)
    settle(laws, tree.child)
    tree.word_count = pack(tree.child, tree.words, 0)
    tree.nodes[NO_NODE].board = 0  # so the root finds its board as any node does, from its parent
    _add(laws, tree, NO_NODE, NO_MOVE)


@kernel
def is_full(tree: Tree) -> bool:
    return tree.node_count + MAX_CHOICES > MAX_NODES or tree.word_count + MAX_PACKED > MAX_WORDS


@entry
def depth_of(tree: Tree, index: int) -> int:
    depth = 0
    while index != ROOT:
        depth, index = depth + 1, tree.nodes[index].parent
    return depth


@entry
def visit(laws: Laws, tree: Tree, index: int) -> None:
    """Sets `tree.board` to a node's board."""
    node = tree.nodes[index]
    if node.board >= 0:
        unpack(tree.words, node.board, tree.board)
        return
    unpack(tree.words, tree.nodes[node.parent].board, tree.board)
    if index != ROOT:
        play(laws, tree.board, node.move)
        settle(laws, tree.board)
    node.board = tree.word_count
    tree.word_count = pack(tree.board, tree.words, node.board)


@kernel
def branch(laws: Laws, tree: Tree, parent: int, move: int) -> int:
    """Sets `tree.child` to the visited board after a move. Returns its node, if it is new."""
    copy(tree.child, tree.board)
    play(laws, tree.child, move)
    settle(laws, tree.child)
    return _add(laws, tree, parent, move)


@kernel
def _add(laws: Laws, tree: Tree, parent: int, move: int) -> int:
    left, right = fingerprint(laws, tree.child)
    slot = _slot_for(tree, left, right)
    if tree.slots[slot] != NO_NODE:
        return NO_NODE
    index = tree.node_count
    node = tree.nodes[index]
    node.left, node.right, node.parent, node.move, node.board = left, right, parent, move, -1
    tree.slots[slot] = index
    tree.node_count += 1
    if 2 * tree.node_count > tree.slot_count:
        _rehash(tree, min(4 * tree.slot_count, 2 * MAX_NODES))
    return index


@kernel
def _slot_for(tree: Tree, left: np.uint64, right: np.uint64) -> int:
    slot = int(np.int64(left) & (tree.slot_count - 1))
    while tree.slots[slot] != NO_NODE:
        node = tree.nodes[tree.slots[slot]]
        if node.left == left and node.right == right:
            break
        slot = (slot + 1) & (tree.slot_count - 1)
    return slot


@kernel
def _rehash(tree: Tree, slot_count: int) -> None:
    tree.slot_count = slot_count
    for slot in range(slot_count):
        tree.slots[slot] = NO_NODE
    for index in range(ROOT, tree.node_count):
        node = tree.nodes[index]
        tree.slots[_slot_for(tree, node.left, node.right)] = index
