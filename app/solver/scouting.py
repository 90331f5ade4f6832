"""Sending a scout on from a place to stop, through futures that the unseen cards allow."""

import numpy as np

from app.engine.rules import Rules
from app.solver.encoding import laws_of
from app.solver.kernel.board import Board
from app.solver.kernel.outlook import Scout, play_outs
from app.solver.networks import judge_for, network_for


def outlooks(rules: Rules, stop: Board, scout: Scout, futures: range) -> tuple[list[float], int]:
    """From 0 to 1 in each future, and their effort. All stops of a turn meet the same futures."""
    laws, network = laws_of(rules, for_proof=False), network_for(rules, sees_all=False)
    results = np.empty(len(futures), np.float32)
    effort = play_outs(laws, network, judge_for(rules), scout, stop, futures.start, results)
    return results.tolist(), effort
