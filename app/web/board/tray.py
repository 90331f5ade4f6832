"""The spread waste: every card beneath the top one, in a tray."""

from math import ceil

from app.domain.exercises import Win
from app.domain.puzzles.goals import Moment, Watched
from app.engine.rules import Rules
from app.services.games.view import GameView

IN_A_ROW = 12  # on an upright screen


def always_spread(rules: Rules) -> bool:
    """A card that can be played must be in sight."""
    return rules.waste == "any"


def spread_attribute(rules: Rules) -> str:
    """For the board. The tray is laid out once, for as many cards as it could ever hold."""
    size = "small" if rules.stock_size <= 72 else "large" if rules.stock_size <= 104 else "huge"
    return f'data-spread="{size}"'


def puzzle_rows(game: GameView) -> int:
    """A puzzle spreads the waste. On an upright screen the columns need the room, so it has only
    these rows of the latest cards: all of them, for a win. It is 0 in any other game."""
    goal = game.exercise.goal if game.exercise else None
    if not (game.start and isinstance(goal, Watched | Moment)):
        return 0
    return max(1, ceil((len(game.start.waste) - 1) / IN_A_ROW)) if isinstance(goal, Win) else 1


def tray(cards: str) -> str:
    return f'<div class="tray">{cards}</div>'
