"""Telling when a game is stuck: all that is left is shuffling cards to and fro.

Progress is getting more cards home than now, or any move that cannot be played straight back.
It is judged from the player's view, so the answer never depends on an unseen card.
"""

from app.engine.position import Position
from app.engine.searches.effort import Effort, OutOfEffortError
from app.engine.searches.room import no_room_for_progress
from app.engine.searches.shuffles import Shuffles
from app.engine.view import View

# A step takes two to three microseconds.
GLANCE, THOROUGH = 1600, 80_000


def is_stuck(position: Position) -> bool:
    """Too slow for a move's path. A game that it cannot decide has the benefit of the doubt."""
    return bool(decide(position.view, Effort(THOROUGH)))


def stuck_at_a_glance(position: Position) -> bool | None:
    """The answer of `is_stuck`, or None if it would take more than a moment to find."""
    return decide(position.view, Effort(GLANCE))


def decide(view: View, effort: Effort) -> bool | None:
    if view.won or view.stock > len(view.remembered):
        return False
    shuffles = Shuffles(view)
    if shuffles.progress_at_once():
        return False
    try:
        return no_room_for_progress(view, effort) or not shuffles.lead_to_progress(effort)
    except OutOfEffortError:
        return None
