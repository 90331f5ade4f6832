"""The small neural network that scores a board.

The rows named by each suit's facts are summed, with the overall ones. All four suits share
these weights. Their rectified sums are added up, and pass through one more layer to the score.
"""

import numpy as np

from app.solver.kernel.board import SUITS, Board, Laws
from app.solver.kernel.features import OVERALL, ROWS, Facts, describe
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.structs import Floats, Struct, field
from app.solver.kernel.vectors import LANES, Vector, larger, load, plus, store, times

# The rows of a network. Those of the facts come first.
FIRST_BIAS = ROWS
SECOND_LAYER = FIRST_BIAS + 1
SECOND_BIAS = SECOND_LAYER + LANES
OUTPUT = SECOND_BIAS + 1
SHORT_CUT = OUTPUT + 1  # from the first layer straight to the score
NETWORK_ROWS = SHORT_CUT + 1

THUMB = 0  # this lane is never rectified: it holds a plain weighted sum of rules of thumb
_FLOOR = np.where(np.arange(LANES) == THUMB, -np.inf, 0).astype(np.float32)

# The rows of its workings. Those of the suits come first.
FIRST, SECOND = SUITS, SUITS + 1


class Network(Struct):
    weights: Floats = field(np.float32, NETWORK_ROWS, LANES)


class Workings(Struct):
    layers: Floats = field(np.float32, SECOND + 1, LANES)
    facts: Facts = field(Facts)


@entry
def score(laws: Laws, network: Network, board: Board, workings: Workings) -> float:
    """How good the board is for a player who now draws. Only differences matter."""
    weights, layers = network.weights, workings.layers
    floor = load(_FLOOR, 0)
    describe(laws, board, workings.facts)
    overall = _add_facts(load(weights, FIRST_BIAS), network, workings.facts, OVERALL)
    for suit in range(SUITS):
        store(layers, suit, larger(_add_facts(overall, network, workings.facts, suit), floor))
    first = plus(plus(load(layers, 0), load(layers, 1)), plus(load(layers, 2), load(layers, 3)))
    store(layers, FIRST, first)

    second = load(weights, SECOND_BIAS)
    for lane in range(LANES):
        second = plus(second, times(load(weights, SECOND_LAYER + lane), layers[FIRST, lane]))
    store(layers, SECOND, larger(second, floor))

    total = np.float32(0)
    for lane in range(LANES):
        total += (
            layers[SECOND, lane] * weights[OUTPUT, lane]
            + layers[FIRST, lane] * weights[SHORT_CUT, lane]
        )
    return float(total)


@kernel
def prospects(laws: Laws, judge: Network, board: Board, workings: Workings) -> float:
    """A judge's score as a chance. The curve needs no library, so all machines agree on it."""
    odds = 1 + score(laws, judge, board, workings) / 1024
    for _ in range(10):
        odds *= odds
    return odds / (1 + odds)


@kernel
def _add_facts(total: Vector, network: Network, facts: Facts, group: int) -> Vector:
    """Keeps two running sums, so that one addition need not wait for the last."""
    rows, count = facts.rows[group], np.int64(facts.counts[group])
    other = load(network.weights, rows[0])
    for index in range(1, count - 1, 2):
        total = plus(total, load(network.weights, rows[np.uint64(index)]))
        other = plus(other, load(network.weights, rows[np.uint64(index + 1)]))
    if count % 2 == 0:
        total = plus(total, load(network.weights, rows[count - 1]))
    return plus(total, other)
