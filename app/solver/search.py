"""The solver: can this position be won, by a player who sees every card?"""

from time import thread_time

from app.engine.deals import numbered_deal
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.engine.rules import Rules
from app.engine.variants import FORTY_THIEVES
from app.solver import coach, sweeping
from app.solver.encoding import cuts, laws_of, whole_board
from app.solver.kernel.sweep import EXHAUSTED, WON, Sweep
from app.solver.kernel.tree import Tree
from app.solver.lines import checked_line
from app.solver.networks import network_for
from app.solver.results import Solution, Verdict


def solve(position: Position, seconds: float) -> Solution:
    """Searches for `seconds` of CPU time at most. Shortening and replaying a win come on top."""
    deadline = thread_time() + seconds
    return _solve(position, lambda _: thread_time() >= deadline)


def solve_counting(position: Position, positions: int) -> Solution:
    """Expands about this many positions at most, so that every machine gives the same answer."""
    return _solve(position, lambda sweep: sweep.expanded >= positions)


def warm_up() -> None:
    """Compiles every kernel, or loads it from the cache."""
    position = opening(numbered_deal(FORTY_THIEVES, 1, Rules(decks=1, columns=16, depth=1)))
    solve(position, seconds=600)  # won in an instant, but compiling is on the clock
    coach.warm_up(position.view)


def search(position: Position, tree: Tree, sweep: Sweep, spent: sweeping.Spent) -> int:
    laws, board = laws_of(position.rules, for_proof=True), whole_board(position)
    network = network_for(position.rules, sees_all=True)
    return sweeping.run(laws, network, tree, sweep, board, spent)


def _solve(position: Position, spent: sweeping.Spent) -> Solution:
    """A column too tall for the kernel is searched down to its cut, and then on from there."""
    started = thread_time()
    tree, sweep = Tree.new(), Sweep.new()
    line: tuple[Move, ...] = ()
    while (outcome := search(position, tree, sweep, spent)) == WON:
        was_cut = any(cuts(position.view))
        moves, position = checked_line(position, tree, sweep.winner)
        line += moves
        if position.view.won:
            return Solution(Verdict.WINNABLE, line, thread_time() - started)
        if not was_cut:
            raise RuntimeError("The solver's line does not win.")
    # Another way down to a cut might have won.
    verdict = Verdict.UNWINNABLE if outcome == EXHAUSTED and not line else Verdict.UNKNOWN
    return Solution(verdict, (), thread_time() - started)
