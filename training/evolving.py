"""An evolution strategy: weighs the rules of thumb, and the network against them, by results.

Each trial nudges every weight at random, and plays one deal with the nudge added and taken away.
"""

from collections.abc import Callable
from math import log
from time import process_time

import numpy as np

from app.solver.kernel.board import Board
from app.solver.kernel.features import ROWS
from app.solver.kernel.network import OUTPUT, SHORT_CUT, THUMB, Network
from app.solver.kernel.structs import Floats
from app.solver.kernel.sweep import WON, Sweep, advance, begin
from app.solver.kernel.tree import Tree
from app.solver.sweeping import prepare
from training.games import Dealer
from training.thumb import NAMES, TERMS

NUDGE, NETWORK_NUDGE = 0.3, 0.15  # the network's weight is a logarithm
STEP = 0.04
EXPANSIONS = 6000
REPORTS = 5
# Most deals end the same whatever the weights. Those that have told two apart are played again.
TELLING_GAP, REPLAY_SHARE, KEEP_SHARE, FEWEST_TELLING = 0.15, 0.7, 0.6, 100

Trial = Callable[[int, Board], float]


def evolve(network: Network, dealer: Dealer, seconds: float) -> None:
    trial = _solver_trial(network, dealer)
    weights, random = network.weights, dealer.random
    outputs = weights[[OUTPUT, SHORT_CUT]]
    thumb = np.linalg.lstsq(TERMS[:, :ROWS].T, weights[:ROWS, THUMB])[0]
    centre = np.append(thumb, 0).astype(np.float32)
    nudges = np.append(np.full(len(thumb), NUDGE), NETWORK_NUDGE).astype(np.float32)

    def use(point: Floats) -> None:
        weights[:, THUMB] = point[:-1] @ TERMS
        weights[[OUTPUT, SHORT_CUT]] = outputs * np.exp(point[-1])
        weights[SHORT_CUT, THUMB] = outputs[1, THUMB]

    telling: list[tuple[int, Board]] = []
    results: list[float] = []
    started, reports = 0.0, 0
    while reports < REPORTS:
        again = len(telling) > FEWEST_TELLING and random.random() < REPLAY_SHARE
        deal = telling.pop(random.integers(len(telling))) if again else dealer.deal()
        nudge = nudges * random.choice(np.array([-1, 1], np.float32), len(nudges))
        use(centre + nudge)
        added = trial(*deal)
        use(centre - nudge)
        taken = trial(*deal)
        started = started or process_time()  # once it is compiled
        progress = min(1, (process_time() - started) / seconds)
        centre += STEP * (1.05 - progress) * (added - taken) * nudge
        if abs(added - taken) > TELLING_GAP or (again and random.random() < KEEP_SHARE):
            telling.append(deal)
        if not again:
            results += [added, taken]
        if progress * REPORTS >= reports + 1:
            reports += 1
            print(f"{len(results) // 2} new deals: mean result {np.mean(results):.3f}", flush=True)
            results.clear()
    use(centre)
    print(*(f"{name} {weight:.2f}" for name, weight in zip(NAMES, centre, strict=False)), sep="; ")
    print(f"network × {np.exp(centre[-1]):.2f}")


def _solver_trial(network: Network, dealer: Dealer) -> Trial:
    tree, sweep = Tree.new(), Sweep.new()

    def trial(game: int, board: Board) -> float:
        """Nothing for a failure, and more for a win the sooner it is found."""
        prepare(sweep)
        sweep.expanded = 0
        begin(dealer.laws[game], tree, sweep, board)
        outcome = advance(dealer.laws[game], network, tree, sweep, EXPANSIONS)
        return 0.5 + 0.25 * log(EXPANSIONS / sweep.expanded) if outcome == WON else 0

    return trial
