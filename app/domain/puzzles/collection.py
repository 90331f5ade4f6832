"""The puzzles that ship with the site, as `python -m training.puzzles` wrote them."""

import json
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, cached_property
from hashlib import blake2b
from pathlib import Path

from app.domain.exercises import Exercise
from app.domain.puzzles.aims import Aim, Task
from app.domain.puzzles.goals import HomePuzzle, SpacePuzzle, Watched, WinPuzzle
from app.engine.moves import parse_move
from app.engine.position import opening
from app.engine.snapshot import unpack_deal
from app.engine.variants import FORTY_THIEVES

PUZZLES_FILE = Path(__file__).with_name("puzzles.jsonl")


class Grade(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


@dataclass(frozen=True)
class Puzzle:
    grade: Grade
    task: Task
    count: int  # of cards to send home, if that is its task
    solution: str
    pack: str  # as a stored game has it
    deal: int  # the number of the deal that it came from

    @cached_property
    def key(self) -> str:
        """Results are kept under it, so it is a digest of what is asked, and can mean no other."""
        return blake2b(f"{self.task} {self.count} {self.pack}".encode(), digest_size=4).hexdigest()

    @property
    def goal(self) -> Watched:
        if self.task is Task.HOME:
            return HomePuzzle(self.count)
        return WinPuzzle() if self.task is Task.WIN else SpacePuzzle()

    @cached_property
    def exercise(self) -> Exercise:
        deal = unpack_deal(FORTY_THIEVES.key, "", self.pack, None)
        return Exercise(self.key, deal, self.goal, tuple(map(parse_move, self.solution.split())))

    @property
    def aim(self) -> Aim:
        view = opening(self.exercise.deal).view
        home = view.rules.pack_size if self.task is Task.WIN else view.home + self.count
        return Aim(self.task, home)


@cache
def puzzles() -> dict[str, Puzzle]:
    """By key, in the order in which they are offered."""
    rows = map(json.loads, PUZZLES_FILE.read_text(encoding="utf-8").splitlines())
    found = (Puzzle(Grade(grade), Task(task), *rest) for grade, task, *rest in rows)
    return {puzzle.key: puzzle for puzzle in found}
