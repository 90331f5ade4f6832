"""Lessons: short exercises that teach the game, and each variant's change to it."""

from collections.abc import Mapping

from app.domain.exercises import Exercise, Miss
from app.domain.lessons import LESSONS
from app.engine.errors import Illegal
from app.engine.moves import Move
from app.engine.view import View
from app.reason import N_
from app.services.callers import Caller
from app.services.exercises.series import Series, exercise_terms
from app.services.lessons import MODE
from app.services.site import Site


class Lessons(Series):
    terms = exercise_terms(MODE, N_("Lesson"))
    path = "/learn/{key}"

    def find(self, site: Site, caller: Caller, key: str) -> Exercise | None:
        return LESSONS[key].exercise if key in LESSONS else None

    def why_wrong(self, key: str, view: View) -> Miss | None:
        return LESSONS[key].why_wrong(view) if key in LESSONS else None

    def why_refused(self, key: str, view: View, move: Move) -> Illegal | None:
        return LESSONS[key].why_refused(view, move) if key in LESSONS else None

    def why_stuck(self, key: str, view: View) -> Mapping[int, Illegal]:
        return LESSONS[key].why_stuck(view) if key in LESSONS else {}
