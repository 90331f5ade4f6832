"""What there is to solve. Each puzzle is played as an exercise."""

from datetime import date

from fastapi import APIRouter, Request
from pydantic import BaseModel, ConfigDict, Field

from app.domain.puzzles.collection import Grade, Puzzle
from app.services.puzzles.overview import overview
from app.store.retries import Retry
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.context import site_of
from app.words import say

router = APIRouter(tags=["exercises"])


class PuzzleOut(BaseModel):
    model_config = ConfigDict(title="Puzzle")

    key: str = Field(description="Begin it at /exercises/puzzle/{key}")
    grade: Grade
    goal: str

    @classmethod
    def of(cls, puzzle: Puzzle) -> "PuzzleOut":
        return cls(key=puzzle.key, grade=puzzle.grade, goal=say(puzzle.goal))


class TallyOut(BaseModel):
    model_config = ConfigDict(title="GradeTally")

    grade: Grade
    solved: int = Field(description="Without being shown")
    puzzles: int


class RetryOut(BaseModel):
    model_config = ConfigDict(title="Retry")

    key: str = Field(description="Begin it at /exercises/retry/{key}")
    game: str
    move: int = Field(description="As in that game's review")

    @classmethod
    def of(cls, retry: Retry) -> "RetryOut":
        return cls(key=retry.key, game=retry.game_id, move=retry.move)


class PuzzlesOut(BaseModel):
    next: PuzzleOut
    day: date
    of_the_day: PuzzleOut
    grades: list[TallyOut]
    try_again: list[RetryOut] = Field(description="Your own mistakes that are due, shortest first")


@router.get("/puzzles", responses=problems(401, 422))
def puzzles(request: Request, caller: TokenHolder, grade: Grade | None = None) -> PuzzlesOut:
    """`next` suits how you have done, unless you choose a `grade`."""
    found = overview(site_of(request), caller, grade)
    return PuzzlesOut(
        next=PuzzleOut.of(found.next),
        day=found.day,
        of_the_day=PuzzleOut.of(found.of_the_day),
        grades=[TallyOut(grade=grade, **tally._asdict()) for grade, tally in found.tallies.items()],
        try_again=list(map(RetryOut.of, found.retries)),
    )
