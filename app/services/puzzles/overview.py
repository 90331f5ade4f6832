"""What there is for a player to solve."""

from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from app.domain import days
from app.domain.exercises import Result
from app.domain.puzzles import choosing
from app.domain.puzzles.collection import Grade, Puzzle, puzzles
from app.services.callers import Caller, player_or_visitor
from app.services.site import Site
from app.store import exercises, retries
from app.store.retries import Retry


class Tally(NamedTuple):
    solved: int  # without being shown
    puzzles: int


@dataclass(frozen=True, slots=True)
class Overview:
    next: Puzzle
    day: date
    of_the_day: Puzzle
    results: dict[str, Result]
    tallies: dict[Grade, Tally]
    retries: list[Retry]  # those that are due, shortest first
    resting: int  # those that will be


def overview(site: Site, caller: Caller, grade: Grade | None = None, after: str = "") -> Overview:
    """It reads a result for each puzzle at most, and a few mistakes. It reads no game."""
    now = site.now()
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        found = exercises.results(connection, player.id, "puzzle") if player else []
        waiting = retries.waiting(connection, player.id) if player else []
    results, day = {result.key: result for result in found}, days.today(now)
    due = [retry for retry in waiting if retry.due_at and retry.due_at <= now]
    return Overview(
        choosing.next_puzzle(results, day, grade, after),
        day,
        choosing.of_the_day(day),
        results,
        {grade: _tally(grade, results) for grade in Grade},
        sorted(due, key=lambda retry: len(retry.exercise.solution)),
        len(waiting) - len(due),
    )


def _tally(grade: Grade, results: dict[str, Result]) -> Tally:
    keys = [key for key, puzzle in puzzles().items() if puzzle.grade is grade]
    return Tally(sum(key in results and results[key].solved_alone for key in keys), len(keys))
