"""Trains a network, then weighs it against the rules of thumb."""

import argparse
from pathlib import Path

import numpy as np

from app.solver.kernel.features import ROWS
from app.solver.kernel.network import FIRST_BIAS, SECOND_LAYER, SHORT_CUT, THUMB, Network
from app.solver.networks import FOLDER
from training.evolving import evolve
from training.games import SYLLABUS, Dealer
from training.learning import learn
from training.thumb import FIRST_WEIGHTS, TERMS

THUMB_SHARE = 0.04  # what a point of the rules of thumb is worth in the network's log-odds


def untrained(random: np.random.Generator) -> Network:
    network = Network.new()
    weights = network.weights
    weights[:ROWS] = random.normal(0, 0.0002, weights[:ROWS].shape)
    weights[ROWS:] = random.normal(0, 0.1, weights[ROWS:].shape)
    weights[FIRST_BIAS] = 0.1
    weights[:, THUMB] = FIRST_WEIGHTS @ TERMS
    weights[SECOND_LAYER + THUMB] = 0
    weights[SHORT_CUT, THUMB] = THUMB_SHARE
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    names = [f"{player}-{family}" for player in ("solver", "coach") for family in SYLLABUS]
    parser.add_argument("network", choices=names)
    parser.add_argument("--learn", type=float, default=300, help="CPU seconds of self-play")
    parser.add_argument("--evolve", type=float, default=300, help="CPU seconds of weighing")
    parser.add_argument("--start", type=Path, help="weights to carry on from")
    parser.add_argument("--out", type=Path, help="where to save them, if not in the package")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    player, family = options.network.split("-")
    dealer = Dealer(family, sees_all=player == "solver", random=np.random.default_rng(options.seed))
    network = untrained(dealer.random)
    if options.start:
        network.weights[:] = np.load(options.start)
    if options.learn:
        learn(network, dealer, options.learn)
    if options.evolve:
        evolve(network, dealer, options.evolve)
    np.save(options.out or FOLDER / f"{options.network}.npy", network.weights.astype(np.float16))


main()
