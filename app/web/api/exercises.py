"""Lessons and puzzles: opening one, being shown its answer, and how one has done."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.services.exercises import playing
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import GameOut, HelpRequest
from app.web.context import site_of

router = APIRouter(tags=["exercises"])


class ResultOut(BaseModel):
    model_config = ConfigDict(from_attributes=True, title="ExerciseResult")

    mode: str
    key: str
    begun_at: datetime
    solved_at: datetime | None
    first_try: bool = Field(description="Solved with no miss, no restart and no answer shown")
    shown: bool = Field(description="The answer was asked for before it was solved")


class ResultsOut(BaseModel):
    exercises: list[ResultOut]


@router.post(
    "/exercises/{mode}/{key}",
    status_code=201,
    responses={
        200: {"model": GameOut, "description": "An attempt that was already begun"},
        **problems(401, 404, write=True),
    },
)
def begin(
    request: Request, response: Response, caller: TokenHolder, mode: str, key: str
) -> GameOut:
    """A game to play the exercise in, with the usual moves."""
    dealt = playing.begin(site_of(request), caller, mode, key)
    if not dealt.created:
        response.status_code = 200
    return GameOut.of(dealt.game)


@router.post("/games/{id}/show", responses=problems(401, 404, 409, write=True))
def show(request: Request, caller: TokenHolder, id: str, body: HelpRequest) -> GameOut:
    """From now on, `exercise.step` is the solution's next move. Off that line, it restarts."""
    return GameOut.of(playing.show(site_of(request), caller, id, body.version))


@router.get("/me/exercises", responses=problems(401))
def results(request: Request, caller: TokenHolder) -> ResultsOut:
    found = playing.results(site_of(request), caller)
    return ResultsOut(exercises=list(map(ResultOut.model_validate, found)))
