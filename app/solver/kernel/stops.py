"""The best few places to stop that a search has found, leaving out those that are much alike."""

import numpy as np

from app.solver.kernel.board import MAX_CARDS, MAX_COLUMNS, Board, Laws
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.planner import Coach, first_move
from app.solver.kernel.structs import Ints, Struct, copy, field
from app.solver.kernel.tree import NO_NODE, ROOT, Tree, depth_of, visit

MOST_STOPS = 5
MOST_KIN = 2  # with the same waste, spaces and cards home
MARGIN = 0.6  # how far below the best a score may be
ALIKE = 1e-4  # stops whose scores are this close differ only by twins
LOOKED_AT = 32


class Shortlist(Struct):
    boards: list[Board] = field(Board, MOST_STOPS)
    nodes: Ints = field(np.int64, MOST_STOPS)
    moves: Ints = field(np.int64, MOST_STOPS)  # the first on the way to each
    scores: Ints = field(np.float64, MOST_STOPS)


@entry
def list_stops(laws: Laws, tree: Tree, coach: Coach, node: int, stops: Shortlist) -> int:
    """Begins with this node, which is the best. Returns how many there are."""
    score = tree.nodes[node].score - coach.move_cost * depth_of(tree, node)
    count, least = 0, score - MARGIN
    for _ in range(LOOKED_AT):
        visit(laws, tree, node)
        kin, alike = 0, False
        for index in range(count):
            kin += _kind(laws, stops.boards[index]) == _kind(laws, tree.board)
            alike |= abs(tree.nodes[stops.nodes[index]].score - tree.nodes[node].score) < ALIKE
        if kin < MOST_KIN and not alike:
            copy(stops.boards[count], tree.board)
            stops.nodes[count], stops.scores[count] = node, score
            stops.moves[count] = first_move(tree, coach, node, False)
            count += 1
        above, node, score = score, NO_NODE, least
        for index in range(ROOT, tree.node_count):
            if tree.nodes[index].score > score:
                value = tree.nodes[index].score - coach.move_cost * depth_of(tree, index)
                if score < value < above:
                    node, score = index, value
        if node == NO_NODE or count == MOST_STOPS:
            break
    return count


@kernel
def _kind(laws: Laws, board: Board) -> int:
    spaces = 0
    for column in range(laws.columns):
        spaces += board.heights[column] == 0
    return (board.waste_size * MAX_CARDS + board.home) * (MAX_COLUMNS + 1) + spaces
