"""The coach's budgets, and the memory that it works in.

Budgets are counts, not times, so that every machine gives the same hints. Effort counts the moves
tried, and each takes about a microsecond.
"""

import threading
from typing import NamedTuple

from app.solver.kernel.outlook import Scout
from app.solver.kernel.planner import Coach
from app.solver.kernel.stops import Shortlist
from app.solver.kernel.sweep import Sweep
from app.solver.kernel.tree import Tree


class Breadth(NamedTuple):
    """Of a search. See `Coach`."""

    first_patience: int
    later_patience: int
    search_effort: int

    def of(self, coach: Coach) -> Coach:
        coach.first_patience, coach.later_patience, coach.search_effort = self
        return coach


WIDE, BRISK, NARROW = Breadth(3000, 1000, 8000), Breadth(500, 250, 2000), Breadth(150, 80, 600)
FINISHING = Breadth(12_000, 12_000, 12_000)
REHEARSAL_EFFORT = 24_000
MOVE_COST = 0.02
DRAWS_AHEAD = 8


def new_scout(draws: int, *, thorough: bool) -> Scout:
    """A thorough one searches more widely, and plays endings out."""
    scout = Scout.new()
    scout.draws, scout.finishes = draws, thorough
    (BRISK if thorough else NARROW).of(scout.coach)
    (WIDE if thorough else NARROW).of(scout.opener)
    FINISHING.of(scout.finisher)
    return scout


class Desk(threading.local):
    """Each thread has its own. Nothing that it keeps from one hint can change the next."""

    def __init__(self) -> None:
        self.tree, self.sweep, self.coach = Tree.new(), Sweep.new(), WIDE.of(Coach.new())
        self.coach.move_cost, self.coach.rehearsal_effort = MOVE_COST, REHEARSAL_EFFORT
        self.stops, self.scout = Shortlist.new(), new_scout(DRAWS_AHEAD, thorough=False)
        self.effort = 0  # all that has been charged, for work that has a budget of its own

    def plan(self) -> tuple[int, ...]:
        return tuple(self.coach.plan[: self.coach.plan_size].tolist())


desk = Desk()
