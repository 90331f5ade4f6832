"""The small neural network that scores a board.

The rows named by each suit's facts are summed, with those of the table. All four suits share
these weights. Their rectified sums are added up, and pass through one more layer to the score.
"""

import numpy as np

from app.solver.kernel.board import SUITS, Board, Laws
from app.solver.kernel.features import ROWS, TABLE, Facts, describe
from app.solver.kernel.jit import kernel
from app.solver.kernel.structs import Floats, Struct, field
from app.solver.kernel.vectors import LANES, Vector, load, plus, rectified, store, times

# The rows of a network. Those of the facts come first.
FIRST_BIAS = ROWS
SECOND_LAYER = FIRST_BIAS + 1
SECOND_BIAS = SECOND_LAYER + LANES
OUTPUT = SECOND_BIAS + 1
SHORT_CUT = OUTPUT + 1  # from the first layer straight to the score
NETWORK_ROWS = SHORT_CUT + 1

# The rows of its workings. Those of the suits come first.
FIRST, SECOND = SUITS, SUITS + 1


class Network(Struct):
    weights: Floats = field(np.float32, NETWORK_ROWS, LANES)


class Workings(Struct):
    layers: Floats = field(np.float32, SECOND + 1, LANES)
    facts: Facts = field(Facts)


@kernel
def score(laws: Laws, network: Network, board: Board, workings: Workings) -> float:
    """The log-odds of doing well, for a player who now draws."""
    weights, layers = network.weights, workings.layers
    describe(laws, board, workings.facts)
    table = _add_facts(load(weights, FIRST_BIAS), network, workings.facts, TABLE)
    for suit in range(SUITS):
        store(layers, suit, rectified(_add_facts(table, network, workings.facts, suit)))
    first = plus(plus(load(layers, 0), load(layers, 1)), plus(load(layers, 2), load(layers, 3)))
    store(layers, FIRST, first)

    second = load(weights, SECOND_BIAS)
    for lane in range(LANES):
        second = plus(second, times(load(weights, SECOND_LAYER + lane), layers[FIRST, lane]))
    store(layers, SECOND, rectified(second))

    total = np.float32(0)
    for lane in range(LANES):
        total += (
            layers[SECOND, lane] * weights[OUTPUT, lane]
            + layers[FIRST, lane] * weights[SHORT_CUT, lane]
        )
    return float(total)


@kernel
def _add_facts(total: Vector, network: Network, facts: Facts, group: int) -> Vector:
    for index in range(np.int64(facts.counts[group])):
        total = plus(total, load(network.weights, facts.rows[group, index]))
    return total
