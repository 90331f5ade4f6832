"""Temporal-difference learning: the network learns to predict how its own games end."""

from collections import Counter
from time import process_time
from typing import Any

import numpy as np

from app.solver.kernel.board import Laws
from app.solver.kernel.features import ROWS
from app.solver.kernel.network import NETWORK_ROWS, SECOND_LAYER, THUMB, Network
from app.solver.kernel.planner import Coach
from app.solver.kernel.structs import Floats
from app.solver.kernel.tree import Tree
from app.solver.kernel.vectors import LANES
from training.games import Dealer
from training.kernels import MEMORY, School, add_rows, descend, practise, study
from training.sharing import shared_parts

RATE, LAYER_RATE = 0.0003, 5  # the second multiplies the first, for rows that are not facts
BATCH = 1024
REPORTS = 5


def quick_coach() -> Coach:
    """Narrower than the real one, to play more games."""
    coach = Coach.new()
    coach.first_patience, coach.later_patience, coach.search_effort = 600, 300, 6000
    return coach


def learn(network: Network, dealer: Dealer, seconds: float) -> None:
    tree, coach, school, learner = Tree.new(), quick_coach(), School.new(), _Learner(network)
    all_laws: Any = np.array(dealer.laws, Laws.layout)
    played, won = Counter[str](), Counter[str]()
    started, studied, reports = 0.0, 0, 0
    while reports < REPORTS:
        game, board = dealer.deal()
        laws, name = dealer.laws[game], dealer.names[game]
        played[name] += 1
        won[name] += practise(laws, game, network, tree, coach, school, board, dealer.sees_all) == 1
        started = started or process_time()  # once it is compiled
        progress = min(1, (process_time() - started) / seconds)
        while studied + BATCH < school.written:
            studied += BATCH
            school.gradient.weights[:] = 0
            picks = dealer.random.integers(min(school.written, MEMORY), size=BATCH)
            study(all_laws, network, school, picks)
            learner.step(school.gradient.weights, RATE * (1.02 - progress))
        if progress * REPORTS >= reports + 1:
            reports += 1
            rates = (f"{name} {won[name] / max(played[name], 1):.1%}" for name in dealer.names[:3])
            print(f"{played.total()} games:", ", ".join(rates), flush=True)
            played.clear()
            won.clear()


class _Learner:
    """Moves a network's weights down their gradient, by way of their shared parts."""

    def __init__(self, network: Network) -> None:
        self.weights, self.steps = network.weights, 0
        self.rows, self.parts = shared_parts()
        self.state = np.zeros((5, self.parts.max() + 1, LANES), np.float32)
        self.values, self.gradient, _, _, rates = self.state
        self.values[:NETWORK_ROWS] = self.weights
        rates[:] = 1
        rates[ROWS:NETWORK_ROWS] = LAYER_RATE
        rates[:, THUMB] = rates[SECOND_LAYER + THUMB] = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self.gradient[:] = 0
        add_rows(self.gradient, self.parts, gradient, self.rows)
        values, slopes, mean, spread, rates = self.state.reshape(5, -1)
        descend(values, slopes, mean, spread, rates, rate * min(1, self.steps / 200))
        self.weights[:] = 0
        add_rows(self.weights, self.rows, self.values, self.parts)
