"""How an ended game compares, challenges, and starting one's figures afresh."""

from datetime import datetime

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, ConfigDict, Field

from app.domain import days
from app.engine.game import Status
from app.services import challenges, hindsight, statistics
from app.services.callers import Caller
from app.services.progress.ending import comparison
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import GameOut
from app.web.context import site_of
from app.words import say

router = APIRouter(tags=["progress"])


class _Answer(BaseModel):
    model_config = ConfigDict(from_attributes=True)


class Outcome(_Answer):
    player: str | None = Field(description="Null for a guest")
    status: Status
    assisted: bool
    home: int
    moves: int
    seconds: int


class Usual(_Answer):
    games: int
    home: float
    winning_moves: float | None


class CoachResult(_Answer):
    won: bool
    home: int
    moves: int


class DaysResult(_Answer):
    place: int
    listed: bool = Field(description="If not, `place` is where it would stand")
    players: int
    winners: int
    average_home: float | None
    days_played: int = Field(description="In a row")
    days_won: int
    next_at: datetime


class Comparison(_Answer):
    milestone: str | None = Field(description="A sentence, for a first win or a personal best")
    usual: Usual | None = Field(description="The player's other games that are like this one")
    rival: Outcome | None = Field(description="The game whose link this one was dealt from")
    daily: DaysResult | None


class ChallengeLink(_Answer):
    link: str = Field(description="Its page is /challenges/{link}")


class Challenge(_Answer):
    variant: str
    rules: str
    to_beat: Outcome


class FreshStart(_Answer):
    since: datetime


@router.get("/games/{id}/comparison", responses=problems(401, 403, 404))
def compare(request: Request, caller: TokenHolder, id: str) -> Comparison:
    """What the end screen sets an ended game beside, but for the coach."""
    found = comparison(site_of(request), caller, id)
    day = found.daily
    return Comparison(
        milestone=say(found.milestone) if found.milestone else None,
        usual=Usual.model_validate(found.usual) if found.usual else None,
        rival=Outcome.model_validate(found.rival) if found.rival else None,
        daily=DaysResult(
            place=day.place,
            listed=day.listed,
            players=day.field.players,
            winners=day.field.winners,
            average_home=day.field.average_home,
            days_played=day.played_streak.current,
            days_won=day.won_streak.current,
            next_at=days.ends_at(day.day),
        )
        if day
        else None,
    )


@router.get("/games/{id}/coach", responses=problems(401, 403, 404))
def coach(request: Request, caller: TokenHolder, id: str) -> CoachResult:
    """How the coach does on an ended game's deal. The first answer takes about a second."""
    _, _, played = hindsight.coach_game(site_of(request), caller, id)
    return CoachResult(won=played.won, home=played.home, moves=len(played.moves))


@router.post("/games/{id}/challenge", responses=problems(401, 404, write=True))
def make_link(request: Request, caller: TokenHolder, id: str) -> ChallengeLink:
    """A link to an ended game's deal that shows none of its cards. A game has one at a time."""
    return ChallengeLink(link=challenges.set_link(site_of(request), caller, id, shared=True) or "")


@router.delete("/games/{id}/challenge", status_code=204, responses=problems(401, 404, write=True))
def withdraw_link(request: Request, caller: TokenHolder, id: str) -> None:
    challenges.set_link(site_of(request), caller, id, shared=False)


@router.get("/challenges/{link}", responses=problems(404))
def challenge(request: Request, link: str) -> Challenge:
    found = challenges.look(site_of(request), Caller(), link)
    to_beat = Outcome.model_validate(found.to_beat)
    return Challenge(variant=found.variant.key, rules=found.house_rules, to_beat=to_beat)


@router.post(
    "/challenges/{link}",
    status_code=201,
    responses={
        200: {"model": GameOut, "description": "A try that was already begun"},
        **problems(401, 404, write=True),
    },
)
def accept(request: Request, response: Response, caller: TokenHolder, link: str) -> GameOut:
    dealt = challenges.accept(site_of(request), caller, link)
    if not dealt.created:
        response.status_code = 200
    return GameOut.of(dealt.game)


@router.post("/me/fresh-start", responses=problems(401, write=True))
def start_afresh(request: Request, caller: TokenHolder) -> FreshStart:
    """Your own figures count only the games dealt from now on. Nothing is erased."""
    since = statistics.start_afresh(site_of(request), caller, afresh=True)
    return FreshStart.model_validate({"since": since})


@router.delete("/me/fresh-start", status_code=204, responses=problems(401, write=True))
def count_everything(request: Request, caller: TokenHolder) -> None:
    statistics.start_afresh(site_of(request), caller, afresh=False)
