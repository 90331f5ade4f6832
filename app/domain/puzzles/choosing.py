"""Which puzzle comes next, and which is the day's."""

from collections.abc import Iterable, Mapping
from datetime import date

from app.domain.exercises import Result
from app.domain.puzzles.collection import Grade, Puzzle, puzzles

_GRADES = list(Grade)
_RUNGS = 3  # to each grade


def of_the_day(day: date) -> Puzzle:
    """Each has its day before any has another."""
    keys = sorted(puzzles())
    return puzzles()[keys[day.toordinal() % len(keys)]]


def grade_for(results: Iterable[Result]) -> Grade:
    """A ladder, climbed in the order played. A first try goes up a rung, unless the puzzle was
    beneath the player; being shown goes down one, unless it was above them."""
    rung = 0
    for result in results:
        if puzzle := puzzles().get(result.key):
            above = _GRADES.index(puzzle.grade) - rung // _RUNGS
            if result.first_try and above >= 0:
                rung = min(rung + 1 + above, len(_GRADES) * _RUNGS - 1)
            elif result.shown and above <= 0:
                rung = max(rung - 1, 0)
    return _GRADES[rung // _RUNGS]


def next_puzzle(
    results: Mapping[str, Result], day: date, grade: Grade | None = None, after: str = ""
) -> Puzzle:
    """One that is new, of the nearest grade unless one is chosen. When none is left they go round
    again from `after`, with only those that the player has yet to solve alone while there are any.
    """
    wanted = _GRADES.index(grade or grade_for(results.values()))
    offered = sorted(
        (puzzle for puzzle in puzzles().values() if grade in (None, puzzle.grade)),
        key=lambda puzzle: abs(_GRADES.index(puzzle.grade) - wanted),
    )
    if new := [puzzle for puzzle in offered if puzzle.key not in results]:
        days = of_the_day(day)
        return next((puzzle for puzzle in new if puzzle is not days), days)
    last = next((place for place, puzzle in enumerate(offered) if puzzle.key == after), -1)
    again = offered[last + 1 :] + offered[: max(last, 0)]
    return next((puzzle for puzzle in again if not results[puzzle.key].solved_alone), again[0])
