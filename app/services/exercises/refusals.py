"""Why something cannot be done in an exercise."""

from app.domain.terms import Sealed
from app.engine.errors import Illegal
from app.reason import Reason


class NoSuchExercise(Reason, code="not-found"): ...


class NotAnExercise(Reason, code="not-found"): ...


class ChooseAnExercise(Reason, code="unknown-mode"): ...


class OnlyInGames(Sealed): ...


class NotInAnExercise(Illegal): ...


class GoBackFirst(Illegal): ...


class AlreadySolved(Reason, code="game-over"): ...
