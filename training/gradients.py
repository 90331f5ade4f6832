"""Finding a network's gradient, and moving its weights down it."""

import numpy as np

from app.solver.kernel.board import SUITS
from app.solver.kernel.features import OVERALL, ROWS
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.network import (
    FIRST,
    FIRST_BIAS,
    NETWORK_ROWS,
    OUTPUT,
    SECOND,
    SECOND_BIAS,
    SECOND_LAYER,
    SHORT_CUT,
    THUMB,
    Network,
    Workings,
)
from app.solver.kernel.structs import Floats, Ints, Struct, field
from app.solver.kernel.vectors import LANES, load, plus, store, times
from training.sharing import shared_parts

LAYER_RATE = 3  # multiplies the rate, for rows that are not facts
WARM_UP_STEPS = 100


class Gradient(Struct):
    slopes: Floats = field(np.float32, NETWORK_ROWS, LANES)
    errors: Floats = field(np.float32, OVERALL + 2, LANES)


class Learner:
    """Moves a network's weights by way of their shared parts."""

    def __init__(self, network: Network, thumb_rate: float) -> None:
        self.weights, self.steps = network.weights, 0
        self.rows, self.parts = shared_parts()
        self.state = np.zeros((5, self.parts.max() + 1, LANES), np.float32)
        self.values, self.slopes, _, _, rates = self.state
        self.values[:NETWORK_ROWS] = self.weights
        rates[:] = 1
        rates[ROWS:NETWORK_ROWS] = LAYER_RATE
        rates[:, THUMB] *= thumb_rate
        rates[SECOND_LAYER + THUMB] = rates[SHORT_CUT, THUMB] = 0

    def step(self, gradient: Gradient, rate: float) -> None:
        """Uses the gradient up."""
        self.steps += 1
        self.slopes[:] = 0
        _add_rows(self.slopes, self.parts, gradient.slopes, self.rows)
        values, slopes, mean, spread, rates = self.state.reshape(5, -1)
        _descend(values, slopes, mean, spread, rates, rate * min(1, self.steps / WARM_UP_STEPS))
        self.weights[:] = gradient.slopes[:] = 0
        _add_rows(self.weights, self.rows, self.values, self.parts)


@kernel
def propagate(network: Network, workings: Workings, gradient: Gradient, error: float) -> None:
    """Adds to the gradient, for an error in the score that these workings are of."""
    weights, slopes, errors = network.weights, gradient.slopes, gradient.errors
    layers, facts, second = workings.layers, workings.facts, OVERALL + 1
    for lane in range(LANES):
        slopes[OUTPUT, lane] += error * layers[SECOND, lane]
        slopes[SHORT_CUT, lane] += error * layers[FIRST, lane]
        errors[second, lane] = error * weights[OUTPUT, lane] * (layers[SECOND, lane] > 0)
        slopes[SECOND_BIAS, lane] += errors[second, lane]
    for lane in range(LANES):
        row, back = SECOND_LAYER + lane, error * weights[SHORT_CUT, lane]
        store(
            slopes, row, plus(load(slopes, row), times(load(errors, second), layers[FIRST, lane]))
        )
        for onward in range(LANES):
            back += weights[row, onward] * errors[second, onward]
        errors[OVERALL, lane] = 0
        for suit in range(SUITS):
            errors[suit, lane] = back * (layers[suit, lane] > 0 or lane == THUMB)
            errors[OVERALL, lane] += errors[suit, lane]
        slopes[FIRST_BIAS, lane] += errors[OVERALL, lane]
    for group in range(OVERALL + 1):
        back_vector = load(errors, group)
        for index in range(np.int64(facts.counts[group])):
            row = facts.rows[group, index]
            store(slopes, row, plus(load(slopes, row), back_vector))


@entry
def _add_rows(targets: Floats, target_rows: Ints, sources: Floats, source_rows: Ints) -> None:
    for index in range(len(target_rows)):
        row = target_rows[index]
        store(targets, row, plus(load(targets, row), load(sources, source_rows[index])))


@entry
def _descend(
    values: Floats, gradient: Floats, mean: Floats, spread: Floats, rates: Floats, rate: float
) -> None:
    """One step of Adam. Its large floor keeps rare facts from leaping on little evidence."""
    floor = np.float32(0.2)
    tiny = np.float32(1e-12)  # averages that fade to nothing become slow denormal numbers
    for index in range(len(values)):
        slope = gradient[index] + tiny
        mean[index] += np.float32(0.2) * (slope - mean[index])
        spread[index] += np.float32(0.005) * (slope * slope - spread[index])
        step = rates[index] * mean[index] / (np.sqrt(spread[index]) + floor)
        values[index] -= np.float32(rate) * step
