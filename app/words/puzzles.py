"""What the pages say of puzzles, and of mistakes that come back."""

from app.domain.puzzles.collection import Grade, puzzles
from app.domain.puzzles.goals import Moment
from app.engine.moves import parse_move
from app.engine.view import View
from app.solver.explaining.contrast import why_better
from app.words.language import _, pgettext
from app.words.sentences import say


def grade_of(key: str) -> Grade | None:
    """None for a puzzle that was begun under an earlier release, and is in this one no more."""
    puzzle = puzzles().get(key)
    return puzzle.grade if puzzle else None


def grade_name(grade: Grade) -> str:
    return {
        Grade.EASY: pgettext("puzzles", "Easy"),
        Grade.MEDIUM: pgettext("puzzles", "Medium"),
        Grade.HARD: pgettext("puzzles", "Hard"),
    }[grade]


def title(grade: Grade | None) -> str:
    return {
        Grade.EASY: _("Easy puzzle"),
        Grade.MEDIUM: _("Medium puzzle"),
        Grade.HARD: _("Hard puzzle"),
        None: _("Puzzle"),
    }[grade]


def why(start: View, moment: Moment) -> str:
    """The review's own reason."""
    played, better = (list(map(parse_move, line)) for line in (moment.played, moment.better))
    return say(why_better(start, played, better))
