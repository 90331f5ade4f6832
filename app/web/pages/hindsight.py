"""An ended game with every card in view: the solver's verdicts, and the coach's own game."""

from fastapi import APIRouter, Request, Response

from app.services import hindsight, playing_on
from app.services.errors import NotReadyError
from app.services.replays import frame_of
from app.web.context import caller_of, site_of, wants_fragment
from app.web.pages.new_game import to_table
from app.web.pages.params import MoveField, MoveNumber
from app.web.pages.replays import frame_only
from app.web.problems import refusal_headers
from app.web.rendering import render

router = APIRouter()


@router.get("/games/{game_id}/hindsight")
def look_back(
    request: Request, game_id: str, search: bool = False, step: MoveNumber = 0
) -> Response:
    """The page opens at once with what is known, then asks for one search after another."""
    found = hindsight.look_back(site_of(request), caller_of(request), game_id, search=search)
    template = "findings" if wants_fragment(request) else "hindsight"
    return render(request, f"hindsight/{template}.html", hindsight=found, step=step)


@router.post("/games/{game_id}/play-on")
def play_on(request: Request, game_id: str, move: MoveField) -> Response:
    return to_table(request, hindsight.play_on(site_of(request), caller_of(request), game_id, move))


@router.get("/games/{game_id}/coach")
def coach(request: Request, game_id: str, move: MoveNumber = 0) -> Response:
    try:
        game, deal, played = hindsight.coach_game(site_of(request), caller_of(request), game_id)
    except NotReadyError as error:
        if wants_fragment(request):
            raise
        page = render(request, "hindsight/one_moment.html", error.status, error=error)
        page.headers.update(refusal_headers(error))
        return page
    frame = frame_of(deal, played.moves, move)
    if wants_fragment(request):
        return frame_only(frame)
    return render(request, "hindsight/coach.html", game=game, coach=played, frame=frame)


@router.post("/games/{game_id}/coach/play-on")
def play_on_from_coach(request: Request, game_id: str, move: MoveField) -> Response:
    site, caller = site_of(request), caller_of(request)
    _, deal, played = hindsight.coach_game(site, caller, game_id)
    return to_table(request, playing_on.from_line(site, caller, deal, played.moves, move))
