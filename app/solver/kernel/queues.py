"""Priority queues of nodes, best score first. They are pairing heaps, so they need no room."""

from app.solver.kernel.jit import kernel
from app.solver.kernel.tree import NO_NODE, Tree


@kernel
def push(tree: Tree, queue: int, index: int, score: float) -> None:
    node = tree.nodes[index]
    node.score, node.heap_child = score, NO_NODE
    tree.queues[queue] = _meld(tree, index, tree.queues[queue])


@kernel
def pop(tree: Tree, queue: int) -> int:
    """Takes the best node from a queue that is not empty."""
    best: int = tree.queues[queue]
    pairs, first = NO_NODE, tree.nodes[best].heap_child
    while first != NO_NODE:
        second = tree.nodes[first].heap_sibling
        rest = tree.nodes[second].heap_sibling if second != NO_NODE else NO_NODE
        pair = _meld(tree, first, second)
        tree.nodes[pair].heap_sibling = pairs
        pairs, first = pair, rest
    top = NO_NODE
    while pairs != NO_NODE:
        rest = tree.nodes[pairs].heap_sibling
        top, pairs = _meld(tree, pairs, top), rest
    tree.queues[queue] = top
    return best


@kernel
def _meld(tree: Tree, first: int, second: int) -> int:
    if second == NO_NODE:
        return first
    if tree.nodes[first].score < tree.nodes[second].score:
        first, second = second, first
    tree.nodes[second].heap_sibling = tree.nodes[first].heap_child
    tree.nodes[first].heap_child = second
    return first
