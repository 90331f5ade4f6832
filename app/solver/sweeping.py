"""Driving the kernel's sweep, until it has an answer or its budget is spent."""

from collections.abc import Callable
from itertools import count

from app.solver.kernel.board import Board, Laws
from app.solver.kernel.network import Network
from app.solver.kernel.sweep import FULL, SEARCHING, Sweep, advance, begin
from app.solver.kernel.tree import Tree

FIRST_WIDTH, WIDENING, RECORD_BONUS = 6, 1.4, 2
RELUCTANCE, CROWDING = 3.0, 0.015
NOISE, RESTART_NOISE = 0.04, 0.2
_BETWEEN_CHECKS = 128  # expansions: about a millisecond

Spent = Callable[[Sweep], bool]


def run(laws: Laws, network: Network, tree: Tree, sweep: Sweep, start: Board, spent: Spent) -> int:
    """Whenever the tree fills up, starts afresh with the scores shaken another way."""
    outcome, attempts = FULL, count()
    while True:
        if outcome == FULL:
            prepare(sweep, next(attempts))
            begin(laws, tree, sweep, start)
        outcome = advance(laws, network, tree, sweep, _BETWEEN_CHECKS)
        if outcome not in (SEARCHING, FULL) or spent(sweep):
            return outcome


def prepare(sweep: Sweep, attempt: int = 0) -> None:
    sweep.width, sweep.widening, sweep.record_bonus = FIRST_WIDTH, WIDENING, RECORD_BONUS
    sweep.reluctance, sweep.crowding = RELUCTANCE, CROWDING
    sweep.noise, sweep.seed = RESTART_NOISE if attempt else NOISE, 2 * attempt + 1
