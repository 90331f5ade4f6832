"""The trained networks. `python -m training` makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from app.engine.rules import Build, Rules
from app.solver.kernel.network import Network

FOLDER = Path(__file__).with_name("weights")


def network_name(rules: Rules, *, sees_all: bool) -> str:
    player = "solver" if sees_all else "coach"
    return f"{player}-{'suit' if rules.build is Build.SUIT else 'mixed'}"


def network_for(rules: Rules, *, sees_all: bool) -> Network:
    return _loaded(network_name(rules, sees_all=sees_all))


@cache
def _loaded(name: str) -> Network:
    network = Network.new()
    network.weights[:] = np.load(FOLDER / f"{name}.npy")
    return network
