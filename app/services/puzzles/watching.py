"""A series whose every move is weighed: it says when the goal is lost, and keeps a way to it."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime

from app.domain.exercises import Exercise, Win
from app.domain.puzzles.faults import Fault, WrongTurn, fault_of
from app.domain.puzzles.goals import Watched
from app.domain.puzzles.obvious import obvious_moves
from app.engine.autoplay import finishing_moves
from app.engine.game import Game
from app.engine.moves import Command, Move, Transfer
from app.engine.position import opening
from app.services.exercises.attempts import way_on
from app.services.exercises.series import Series
from app.services.games.saving import save
from app.store.database import Connection
from app.store.values import StoredGame

_LONGEST_WANDER = 150  # moves. A longer way from the start would slow every move that follows


class FinishingSeries(Series):
    """A win finishes by itself as soon as every card can go straight home."""

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        game = stored.game
        assert stored.exercise
        if isinstance(stored.exercise.goal, Win) and game.moves and finishing_moves(game.position):
            return save(connection, stored, game.play(Command.FINISH), now)
        return super().after_saving(connection, stored, now)


def needs_a_search(exercise: Exercise, game: Game) -> bool:
    """Not on a way that is known, unless it was reached by an undo: that may be a detour."""
    goal, start = exercise.goal, opening(exercise.deal).view
    if goal.why_missed(start, game.view) or goal.is_reached(start, game.view):
        return False
    if game.moves > _LONGEST_WANDER or (isinstance(goal, Win) and finishing_moves(game.position)):
        return False
    return game.entry == Command.UNDO or not way_on(exercise, game.position)


def with_finding(
    exercise: Exercise, before: Game, game: Game, line: Sequence[Move] | None
) -> Exercise:
    """`line` goes on from `game` to the goal, or is None if there is proven to be none."""
    if line is not None:
        return replace(exercise, solution=(*game.line, *line))
    goal, made = exercise.goal, game.line[before.moves :]
    assert isinstance(goal, Watched)
    match made:
        case [Transfer() as move]:
            why = fault_of(before.position, move, way_on(exercise, before.position))
            obvious = move in obvious_moves(before.view)
        case _:
            card = game.deal.cards[0]  # the words name none
            why, obvious = WrongTurn(Fault.UNTOLD, card, card), False
    return replace(exercise, goal=goal.lost_at(game.view, why, obvious=obvious))
