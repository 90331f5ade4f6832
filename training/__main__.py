"""Trains the solver's network, or the coach's two, for one family of games."""

import argparse
from pathlib import Path

import numpy as np

from app.solver.kernel.features import ROWS
from app.solver.kernel.network import FIRST_BIAS, SECOND_LAYER, SHORT_CUT, THUMB, Network
from app.solver.networks import FOLDER
from training.coaching import coach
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


def saved(role: str, family: str) -> Network:
    network = Network.new()
    network.weights[:] = np.load(FOLDER / f"{role}-{family}.npy")
    return network


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    names = [f"{player}-{family}" for player in ("solver", "coach") for family in SYLLABUS]
    parser.add_argument("player", choices=names)
    parser.add_argument("--learn", type=float, default=300, help="CPU seconds of self-play")
    parser.add_argument("--evolve", type=float, default=300, help="the solver's, of weighing")
    parser.add_argument("--forking", type=float, default=1, help="how often the coach's games fork")
    parser.add_argument("--afresh", action="store_true", help="do not start from today's weights")
    parser.add_argument("--out", type=Path, default=FOLDER, help="the folder to save them in")
    parser.add_argument("--seed", type=int)
    options = parser.parse_args()

    player, family = options.player.split("-")
    dealer = Dealer(family, sees_all=player == "solver", random=np.random.default_rng(options.seed))
    networks = {
        role: untrained(dealer.random) if options.afresh else saved(role, family)
        for role in (["coach", "judge"] if player == "coach" else ["solver"])
    }
    if player == "coach":
        if options.afresh:
            networks["judge"].weights[: FIRST_BIAS + 1, THUMB] = 0
        coach(networks["coach"], networks["judge"], dealer, options.learn, options.forking)
    if player == "solver" and options.learn:
        learn(networks["solver"], dealer, options.learn)
    if player == "solver" and options.evolve:
        evolve(networks["solver"], dealer, options.evolve)
    for role, network in networks.items():
        np.save(options.out / f"{role}-{family}.npy", network.weights.astype(np.float16))


main()
