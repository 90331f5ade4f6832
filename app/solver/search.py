"""The solver: can this position be won, by a player who sees every card?"""

from itertools import count
from time import thread_time

from app.engine.deals import numbered_deal
from app.engine.position import Position, opening
from app.engine.rules import Rules
from app.engine.variants import FORTY_THIEVES
from app.solver import coach
from app.solver.encoding import laws_of, whole_board
from app.solver.kernel.sweep import EXHAUSTED, FULL, SEARCHING, WON, Sweep, advance, begin
from app.solver.kernel.tree import Tree
from app.solver.lines import winning_line
from app.solver.networks import network_for
from app.solver.results import Solution, Verdict

FIRST_WIDTH, WIDENING, RECORD_BONUS = 6, 1.4, 2
RELUCTANCE, CROWDING = 3.0, 0.015
NOISE, RESTART_NOISE = 0.04, 0.2
_BETWEEN_CLOCKS = 128  # expansions: about a millisecond


def solve(position: Position, seconds: float) -> Solution:
    """Searches for `seconds` of CPU time at most. Shortening and replaying a win come on top."""
    started = thread_time()
    tree, sweep = Tree.new(), Sweep.new()
    outcome = search(position, tree, sweep, started + seconds)
    if outcome == WON:
        moves = winning_line(position, tree, sweep.winner)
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
            prepare(sweep, next(attempts))
            begin(laws, tree, sweep, board)
        outcome = advance(laws, network, tree, sweep, _BETWEEN_CLOCKS)
        if outcome not in (SEARCHING, FULL) or thread_time() >= deadline:
            return outcome


def prepare(sweep: Sweep, attempt: int = 0) -> None:
    sweep.width, sweep.widening, sweep.record_bonus = FIRST_WIDTH, WIDENING, RECORD_BONUS
    sweep.reluctance, sweep.crowding = RELUCTANCE, CROWDING
    sweep.noise, sweep.seed = RESTART_NOISE if attempt else NOISE, 2 * attempt + 1
