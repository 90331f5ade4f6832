"""Dealing, moving, asking for help, and records."""

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from app.services import advice, dealing, play, replays
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.api.schemas import (
    ChanceOut,
    GameOut,
    HelpRequest,
    HintOut,
    NewGame,
    NewMove,
    VerdictOut,
)
from app.web.context import site_of
from app.words import say

router = APIRouter(prefix="/games", tags=["games"])

_PLAYING = problems(401, 404, 409, 428, write=True)


@router.post(
    "",
    status_code=201,
    responses={
        200: {"model": GameOut, "description": "A daily that was already begun"},
        **problems(401, 428, write=True),
    },
)
def deal(request: Request, response: Response, caller: TokenHolder, body: NewGame) -> GameOut:
    wanted = dealing.DealRequest(**body.model_dump(exclude_none=True))
    dealt = dealing.deal(site_of(request), caller, wanted)
    if not dealt.created:
        response.status_code = 200
    return GameOut.of(dealt.game)


@router.get("/{id}", responses=problems(401, 404))
def game(request: Request, caller: TokenHolder, id: str) -> GameOut:
    return GameOut.of(play.look(site_of(request), caller, id, thorough=True))


@router.post("/{id}/moves", responses=_PLAYING)
def move(request: Request, caller: TokenHolder, id: str, body: NewMove) -> GameOut:
    """Makes one move or command, and no automatic moves."""
    wanted = play.MoveRequest(body.move, body.version, body.card, confirm=body.confirm)
    return GameOut.of(play.move(site_of(request), caller, id, wanted))


@router.post("/{id}/hint", responses=_PLAYING)
def hint(request: Request, caller: TokenHolder, id: str, body: HelpRequest) -> HintOut:
    """The coach's move, from the cards seen so far. A move marks the game as assisted."""
    answer, game = advice.hint(site_of(request), caller, id, body.version, confirm=body.confirm)
    advised = None if answer.move is None else str(answer.move)
    return HintOut(move=advised, reason=say(answer.reason), game=GameOut.of(game))


@router.post("/{id}/chance", responses=problems(401, 404, 409, write=True))
def chance(request: Request, caller: TokenHolder, id: str, body: HelpRequest) -> ChanceOut:
    """The chance of winning, from the cards seen so far. It is help, and for practice only."""
    answer, game = advice.chance(site_of(request), caller, id, body.version)
    return ChanceOut(chance=answer, game=GameOut.of(game))


@router.post("/{id}/verdict", responses=_PLAYING)
def verdict(request: Request, caller: TokenHolder, id: str, body: HelpRequest) -> VerdictOut:
    """Whether the game can still be won, looking at every card. A yes or a no is help."""
    answer, game = advice.verdict(site_of(request), caller, id, body.version, confirm=body.confirm)
    moves = list(map(str, answer.moves))
    return VerdictOut(verdict=answer.verdict, moves=moves, game=GameOut.of(game))


@router.get("/{id}/record", response_class=PlainTextResponse, responses=problems(401, 403, 404))
def record(request: Request, caller: TokenHolder, id: str) -> str:
    return replays.record(site_of(request), caller, id)
