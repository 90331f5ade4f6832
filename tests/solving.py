"""The solver's real processes, for a whole run of tests."""

from app.solver import jobs
from app.solver.pool import SolverPool

# Their budgets are counts, so the same question always gets the same answer.
REPEATABLE = jobs.hint, jobs.coach_game, jobs.first_winnable


class RememberingPool(SolverPool):
    """Plays each of the coach's games once, however many tests want the same daily or deal."""

    def __init__(self):
        super().__init__(processes=1)
        self._answers = {}
        for queue in self._queues:
            queue._niceness = 0  # or a test would wait on it for as long as others use the cores

    def warm_up(self, seconds=0):
        """Always waits, so that no test depends on whether an earlier one has used the solver."""
        return super().warm_up(seconds=400)

    def run(self, job, *args, **kwargs):
        return self._remembered(super().run, job, args, kwargs)

    def run_quick(self, job, *args, **kwargs):
        return self._remembered(super().run_quick, job, args, kwargs)

    def _remembered(self, run, job, args, kwargs):
        self.warm_up()
        if job not in REPEATABLE:
            return run(job, *args, **kwargs)
        question = repr((job, args, kwargs))
        if question not in self._answers:
            self._answers[question] = run(job, *args, **kwargs)
        return self._answers[question]
