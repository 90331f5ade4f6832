"""The solver: can this position be won, by a player who sees every card?"""

from itertools import count
from time import thread_time

import numpy as np

from app.engine.deals import numbered_deal
from app.engine.moves import Move
from app.engine.position import Position, apply, opening
from app.engine.rules import Rules
from app.engine.shortcuts import single_moves
from app.engine.variants import FORTY_THIEVES
from app.solver import coach
from app.solver.encoding import decoded, encoded, laws_of, whole_board
from app.solver.kernel.lines import Replay, depth_of, shorten, trace
from app.solver.kernel.moves import NO_MOVE
from app.solver.kernel.sweep import EXHAUSTED, FULL, SEARCHING, WON, Sweep, advance, begin
from app.solver.kernel.tree import Tree
from app.solver.networks import network_for
from app.solver.results import Solution, Verdict

FIRST_WIDTH = 6
WIDENING = 1.5
RELUCTANCE = 1.0
RESTART_NOISE = 0.3
_BETWEEN_CLOCKS = 128  # expansions: about a millisecond


def solve(position: Position, seconds: float) -> Solution:
    """Searches for `seconds` of CPU time at most. Shortening and replaying a win come on top."""
    started = thread_time()
    tree, sweep = Tree.new(), Sweep.new()
    outcome = search(position, tree, sweep, started + seconds)
    if outcome == WON:
        moves = _winning_line(position, tree, sweep.winner)
        return Solution(Verdict.WINNABLE, moves, thread_time() - started)
    verdict = Verdict.UNWINNABLE if outcome == EXHAUSTED else Verdict.UNKNOWN
    return Solution(verdict, (), thread_time() - started)


def warm_up() -> None:
    """Compiles every kernel, or loads it from the cache."""
    position = opening(numbered_deal(FORTY_THIEVES, 1, Rules(decks=1, columns=16, depth=1)))
    solve(position, seconds=600)  # won in an instant, but compiling is on the clock
    coach.hint(position.view)


def search(position: Position, tree: Tree, sweep: Sweep, deadline: float) -> int:
    """Whenever the tree fills up, starts afresh with the scores shaken another way."""
    laws, board = laws_of(position.rules, for_proof=True), whole_board(position)
    network = network_for(position.rules, sees_all=True)
    outcome, attempts = FULL, count()
    while True:
        if outcome == FULL:
            attempt = next(attempts)
            sweep.width, sweep.widening, sweep.reluctance = FIRST_WIDTH, WIDENING, RELUCTANCE
            sweep.noise, sweep.seed = RESTART_NOISE if attempt else 0, 2 * attempt + 1
            begin(laws, tree, sweep, board)
        outcome = advance(laws, network, tree, sweep, _BETWEEN_CLOCKS)
        if outcome not in (SEARCHING, FULL) or thread_time() >= deadline:
            return outcome


def _winning_line(position: Position, tree: Tree, winner: int) -> tuple[Move, ...]:
    laws = laws_of(position.rules, for_proof=True)
    line = np.zeros(2 * depth_of(tree, winner) + position.rules.pack_size, np.int32)
    size = trace(laws, tree, winner, whole_board(position), line)
    codes = _shortened(position, line[:size].tolist())
    moves, singles = _replayed(position, codes)
    # Spelling out the shortcuts can show more moves to be needless.
    if len(singles) > len(codes) and (fewer := _shortened(position, singles)) != singles:
        moves, _ = _replayed(position, fewer)
    return tuple(moves)


def _shortened(position: Position, codes: list[int]) -> list[int]:
    line = np.array(codes, np.int32)
    shorten(laws_of(position.rules, for_proof=True), whole_board(position), line, Replay.new())
    return [code for code in line.tolist() if code != NO_MOVE]


def _replayed(position: Position, codes: list[int]) -> tuple[list[Move], list[int]]:
    """The single moves of a line, and their codes, once the rules core agrees that it wins."""
    moves, singles = [], []
    for code in codes:
        for move in single_moves(position.view, decoded(code, position.view)):
            moves.append(move)
            singles.append(encoded(move, position.view))
            position = apply(position, move)
    if not position.view.won:
        raise RuntimeError("The solver's line does not win.")
    return moves, singles
