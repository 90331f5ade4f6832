"""The puzzles that ship with the site."""

from app.domain.exercises import Exercise
from app.domain.puzzles.aims import solution
from app.domain.puzzles.collection import puzzles
from app.engine.game import Game
from app.engine.searches.effort import OutOfEffortError
from app.reason import N_
from app.services.callers import Caller
from app.services.exercises.attempts import way_on
from app.services.exercises.series import exercise_terms
from app.services.limits import Limit
from app.services.puzzles.watching import FinishingSeries, needs_a_search, with_finding
from app.services.site import Site
from app.services.ways.way import MustWaitError
from app.store.values import StoredGame

# In positions, of about 20 microseconds each. The second is more than any puzzle's proof took.
_GLANCE, _THOROUGH = 80, 4000
_THOROUGH_COST = 3  # in hints


class Puzzles(FinishingSeries):
    terms = exercise_terms("puzzle", N_("Puzzle"))
    path = "/puzzles/{key}"

    def find(self, site: Site, caller: Caller, key: str) -> Exercise | None:
        puzzle = puzzles().get(key)
        return puzzle.exercise if puzzle else None

    def weigh(self, stored: StoredGame, game: Game) -> Exercise | None:
        exercise = stored.exercise
        puzzle = puzzles().get(exercise.key) if exercise else None
        if not (exercise and puzzle):
            return exercise
        if way_on(puzzle.exercise, game.position):
            return puzzle.exercise
        if not needs_a_search(exercise, game):
            return exercise

        def searched(positions: int) -> Exercise:
            line = solution(game.position, puzzle.aim, positions)
            return with_finding(exercise, stored.game, game, line)

        def thoroughly(site: Site) -> Exercise:
            site.limiter.count(Limit.HINTS, stored.player_id, _THOROUGH_COST)
            try:
                return searched(_THOROUGH)
            except OutOfEffortError:
                return exercise

        try:
            return searched(_GLANCE)
        except OutOfEffortError:
            raise MustWaitError(thoroughly) from None
