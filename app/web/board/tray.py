"""The spread waste: every card beneath the top one, in a tray."""

from math import ceil

from markupsafe import escape

from app.domain.exercises import Win
from app.domain.puzzles.goals import Moment, Watched
from app.engine.rules import Rules
from app.services.games.view import GameView
from app.words.language import _, ngettext

IN_A_ROW = 12  # on an upright screen
_MOST_ROWS = 3


def always_spread(rules: Rules) -> bool:
    """A card that can be played must be in sight."""
    return rules.waste == "any"


def spread_attribute(rules: Rules) -> str:
    """For the board. The tray is laid out once, for as many cards as it could ever hold."""
    size = "small" if rules.stock_size <= 72 else "large" if rules.stock_size <= 104 else "huge"
    return f'data-spread="{size}"'


def exercise_rows(game: GameView) -> int:
    """A puzzle spreads the waste, and so does a lesson that begins with cards buried in it. On an
    upright screen the columns need the room, so it has only these rows of the latest cards: all
    of them, for a win. It is 0 in any other game."""
    if not (game.exercise and game.start):
        return 0
    goal, beneath = game.exercise.goal, len(game.start.waste[:-1])
    if not (beneath or isinstance(goal, Watched | Moment)):
        return 0
    return min(max(1, ceil(beneath / IN_A_ROW)), _MOST_ROWS) if isinstance(goal, Win) else 1


def tray(cards: str, captions: str = "") -> str:
    return f'<div class="tray"{captions}>{cards}</div>'


def captions(beneath: int, rows: int) -> str:
    """For the tray of an exercise: what it holds, and how many cards its rows have no room for."""
    if not (rows and beneath):
        return ""
    heading = _("Next in the waste:")
    name = f' data-name="{escape(heading)}"'
    if (left_out := beneath - rows * IN_A_ROW) <= 0:
        return name
    more = ngettext("and %(count)s more", "and %(count)s more", left_out)
    return f'{name} data-more="{escape(more)}"'
