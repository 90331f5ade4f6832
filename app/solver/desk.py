"""The coach's budgets for planning, and the memory that it works in."""

import threading

from app.solver.kernel.planner import Coach
from app.solver.kernel.sweep import Sweep
from app.solver.kernel.tree import Tree

# Budgets are counts, not times, so that every machine gives the same hints.
FIRST_PATIENCE, LATER_PATIENCE = 2200, 450
SEARCH_EFFORT, REHEARSAL_EFFORT = 8000, 24_000
MOVE_COST = 0.02


class Desk(threading.local):
    """Each thread has its own. Nothing in it carries over from one hint to the next."""

    def __init__(self) -> None:
        self.tree, self.sweep, self.coach = Tree.new(), Sweep.new(), Coach.new()
        self.coach.first_patience, self.coach.later_patience = FIRST_PATIENCE, LATER_PATIENCE
        self.coach.move_cost = MOVE_COST
        self.coach.search_effort, self.coach.rehearsal_effort = SEARCH_EFFORT, REHEARSAL_EFFORT

    def plan(self) -> tuple[int, ...]:
        return tuple(self.coach.plan[: self.coach.plan_size].tolist())


desk = Desk()
