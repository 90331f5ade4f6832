"""The trained networks. `python -m training` makes them."""

from functools import cache
from pathlib import Path

import numpy as np

from app.engine.rules import Build, Rules
from app.solver.kernel.network import Network

FOLDER = Path(__file__).with_name("weights")


def network_for(rules: Rules, *, sees_all: bool) -> Network:
    """The one that steers a search. Only differences between its scores matter."""
    return _loaded("solver" if sees_all else "coach", rules.build is Build.SUIT)


def judge_for(rules: Rules) -> Network:
    """The one whose score is the log-odds of a win, for a player who is about to draw."""
    return _loaded("judge", rules.build is Build.SUIT)


@cache
def _loaded(role: str, in_suit: bool) -> Network:
    network = Network.new()
    network.weights[:] = np.load(FOLDER / f"{role}-{'suit' if in_suit else 'mixed'}.npy")
    return network
