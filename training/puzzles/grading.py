"""How hard a puzzle is for a person, and a check on that by a player who only guesses."""

from contextlib import suppress
from random import Random

from app.domain.exercises import shape
from app.domain.puzzles.aims import Task
from app.domain.puzzles.collection import Grade
from app.domain.puzzles.obvious import obvious_moves
from app.engine.autoplay import finishing_moves, safe_move
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Foundation, Transfer
from app.engine.position import Position, apply
from app.engine.searches.effort import OutOfEffortError
from training.puzzles.finding import Found, fails, obvious_play

_MOST_POINTS = {Grade.EASY: 4, Grade.MEDIUM: 7, Grade.HARD: 16}
_FORESEEN, _TAKEN_DOWN = 0.15, 2
_LONGEST_GUESS = 60


def points(found: Found) -> float:
    """Each move of the solution has to be foreseen. Until obvious moves would do the rest, one that
    is neither obvious nor home has to be thought of too, and each card that tempts the player to
    an obvious move that fails has to be resisted."""
    total, tempting, position = _FORESEEN * len(found.line), set(), found.position
    for move in found.line:
        if found.aim.is_met(obvious_play(position, found.aim)[-1].view):
            break
        obvious = obvious_moves(position.view)
        if move not in obvious and move.target is not HOME:
            total += _TAKEN_DOWN if isinstance(move.source, Foundation) else 1
        for other in obvious:
            with suppress(OutOfEffortError):
                if other != move and fails(position, other, found.aim):
                    tempting.add(position.view.card_moved_by(other))
        position = apply(position, move)
    return round(total + len(tempting), 1)


def grade_of(points: float) -> Grade | None:
    """None if it is too hard to enjoy."""
    return next((grade for grade, most in _MOST_POINTS.items() if points <= most), None)


def guesses_right(found: Found, random: Random) -> bool:
    """One try by a player who picks any move to a new table, and likes an obvious one best."""
    position, seen = found.position, {shape(found.position.view)}
    for _ in range(_LONGEST_GUESS):
        view = position.view
        if found.aim.is_met(view) or (found.aim.task is Task.WIN and finishing_moves(position)):
            return True
        moves = [move for move in legal_moves(view) if isinstance(move, Transfer)]
        obvious = obvious_moves(view)
        weights = [_appeal(move, obvious) for move in moves]
        after: Position | None = apply(position, safe) if (safe := safe_move(view)) else None
        while moves and (after is None or shape(after.view) in seen):
            (pick,) = random.choices(range(len(moves)), weights)
            weights.pop(pick)
            after = apply(position, moves.pop(pick))
        if after is None or shape(after.view) in seen:
            return False
        position = after
        seen.add(shape(position.view))
    return False


def _appeal(move: Transfer, obvious: list[Transfer]) -> float:
    return 2 if move in obvious else 0.1 if isinstance(move.source, Foundation) else 1
