"""How a game stands with its exercise, and what may be done in it."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache

from app.domain.exercises import Exercise, Goal, Miss, NoWayLeft, Win, is_within_reach
from app.engine.autoplay import safe_move
from app.engine.errors import Illegal, IllegalMoveError
from app.engine.game import NothingToUndo
from app.engine.legal import check
from app.engine.moves import Action, Command, Move
from app.engine.position import Position, apply, opening
from app.engine.progress import stuck_at_a_glance
from app.services.errors import InvalidError
from app.services.exercises.refusals import AlreadySolved, GoBackFirst, NotInAnExercise
from app.services.games.advised import moves_left
from app.services.ways import series_of
from app.store.values import StoredGame

# Moves tried in looking for a dead end: a few milliseconds, since it is on a move's path.
_GLANCE = 60


@dataclass(frozen=True, slots=True)
class Attempt:
    """As much of an exercise as its player may know."""

    key: str
    path: str  # of its page
    goal: Goal
    so_far: int  # of the cards that the goal counts
    solved: bool
    miss: Miss | None
    led: bool  # the player has asked to be shown
    step: Move | None  # the solution's next move, while they are led and keep to it
    steps_left: int
    can_finish: bool
    why_stuck: Mapping[int, Illegal]  # by card id


def attempt_of(stored: StoredGame) -> Attempt:
    exercise, position = stored.exercise, stored.game.position
    assert exercise
    goal, start, now = exercise.goal, opening(exercise.deal).view, position.view
    series = series_of(stored.mode)
    miss = goal.why_missed(start, now)
    solved = not miss and goal.is_reached(start, now)
    to_come = way_on(exercise, position)
    if not (solved or to_come):
        miss = series.why_wrong(exercise.key, now) or miss or _dead_end(exercise, position)
    to_come = to_come if stored.led and not solved else ()
    return Attempt(
        exercise.key,
        series.path.format(key=exercise.key),
        goal,
        goal.so_far(start, now),
        solved,
        miss,
        stored.led,
        step=to_come[0] if to_come else None,
        steps_left=len(to_come),
        can_finish=isinstance(goal, Win) and stored.game.moves > 0 and _plays_itself(position),
        why_stuck=series.why_stuck(exercise.key, now),
    )


def require_allowed(stored: StoredGame, action: Action) -> None:
    """A solved exercise is over, and a missed one can only be taken back."""
    attempt, view = attempt_of(stored), stored.game.view
    if attempt.solved:
        raise InvalidError(AlreadySolved())
    if action in (Command.UNDO, Command.RESTART):
        if not stored.game.done:
            raise InvalidError(NothingToUndo())
        return
    if attempt.miss:
        raise InvalidError(GoBackFirst())
    if not isinstance(action, Command):
        try:
            check(view, action)
        except IllegalMoveError as error:
            better = series_of(stored.mode).why_refused(attempt.key, view, action)
            raise InvalidError(better or error.reason) from None
    elif not (action is Command.REDO or (action is Command.FINISH and attempt.can_finish)):
        raise InvalidError(NotInAnExercise())


def way_on(exercise: Exercise, position: Position) -> tuple[Move, ...]:
    """What is left of the solution, if the position is on it."""
    return _route(exercise).get(position, ())


@lru_cache(maxsize=128)
def _route(exercise: Exercise) -> dict[Position, tuple[Move, ...]]:
    """By position, so that a run may be carried at once or card by card."""
    return {at: tuple(rest) for at, rest in moves_left(opening(exercise.deal), exercise.solution)}


@lru_cache(maxsize=256)  # a move asks when it is saved, when it is shown, and before the next
def _dead_end(exercise: Exercise, position: Position) -> Miss | None:
    goal, start = exercise.goal, opening(exercise.deal).view
    is_stuck = isinstance(goal, Win) and stuck_at_a_glance(position)
    is_lost = is_stuck or is_within_reach(goal, start, position, _GLANCE) is False
    return NoWayLeft() if is_lost else None


def _plays_itself(position: Position) -> bool:
    """Whether safe moves alone would win, so that finishing spares the player no thought."""
    if position.view.unseen_count or position.view.won:
        return False
    while move := safe_move(position.view):
        position = apply(position, move)
    return position.view.won
