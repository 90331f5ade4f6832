"""Results, replays, records and sharing."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response
from fastapi.responses import HTMLResponse

from app.services import playing_on, replays
from app.services.replays import Frame
from app.web.context import caller_of, site_of, wants_fragment
from app.web.pages.new_game import to_table
from app.web.pages.params import MoveField, MoveNumber
from app.web.rendering import download, render, see
from app.web.templating import templates

router = APIRouter()


@router.get("/games/{game_id}/result")
def result(request: Request, game_id: str) -> Response:
    found = replays.own_result(site_of(request), caller_of(request), game_id)
    return render(request, "replays/result.html", result=found)


@router.post("/games/{game_id}/share")
def share(request: Request, game_id: str, shared: Annotated[bool, Form()] = True) -> Response:
    replays.share(site_of(request), caller_of(request), game_id, shared=shared)
    return see(request, f"/games/{game_id}/result#share")


@router.get("/replays/{game_id}")
def replay(request: Request, game_id: str, move: MoveNumber = 0) -> Response:
    site, caller = site_of(request), caller_of(request)
    frame = replays.frame(site, caller, game_id, move)
    if wants_fragment(request):
        return frame_only(frame)
    found = replays.watched_result(site, caller, game_id)
    return render(request, "replays/replay.html", result=found, frame=frame, address=game_id)


@router.get("/replays/{game_id}/record")
def record(request: Request, game_id: str) -> Response:
    text = replays.replay_record(site_of(request), caller_of(request), game_id)
    return download(text, f"forty-thieves-{game_id}.txt", "text/plain")


@router.post("/replays/{game_id}/play-on")
def play_on(request: Request, game_id: str, move: MoveField) -> Response:
    dealt = playing_on.from_replay(site_of(request), caller_of(request), game_id, move)
    return to_table(request, dealt)


def frame_only(frame: Frame) -> Response:
    return HTMLResponse(templates.get_template("replays/frame.html").render(frame=frame))
