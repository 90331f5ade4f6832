"""The end screen. All of it comes with the last move, but for what needs the solver."""

from contextlib import suppress

from fastapi import APIRouter, Request, Response
from fastapi.responses import HTMLResponse

from app.engine.game import Status
from app.services import hindsight
from app.services.errors import NotReadyError, RefusedError, TryLaterError
from app.services.games.view import GameView
from app.services.progress.ending import comparison
from app.web import sharing
from app.web.context import caller_of, site_of
from app.web.pages.params import MoveNumber
from app.web.templating import templates

router = APIRouter()

_MOST_TRIES = 5


def has_ending(game: GameView) -> bool:
    """An exercise has one of its own."""
    return game.status is not Status.PLAYING and not game.exercise


def ending_of(request: Request, game: GameView) -> str | None:
    """It reads the database, so call it from a thread. None where the plain one must do."""
    if not (has_ending(game) and game.id):
        return None
    with suppress(RefusedError):  # the move has been made, and must be answered whatever befalls
        found = comparison(site_of(request), caller_of(request), game.id)
        to_share = sharing.daily_result(request, found.game) if found.daily else None
        template = templates.get_template("table/ending.html")
        return template.render(request=request, game=game, comparison=found, to_share=to_share)
    return None


@router.get("/games/{game_id}/coach-result")
def coach_result(request: Request, game_id: str, step: MoveNumber = 0) -> Response:
    try:
        _, _, coach = hindsight.coach_game(site_of(request), caller_of(request), game_id)
    except TryLaterError as error:
        coach = None
        step = step if isinstance(error, NotReadyError) else _MOST_TRIES
    row = templates.get_template("table/coach_result.html")
    return HTMLResponse(row.render(id=game_id, coach=coach, step=step, waiting=step < _MOST_TRIES))
