"""The review of a finished game."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.services import review as service
from app.web.context import caller_of, site_of, wants_fragment
from app.web.pages.new_game import to_table
from app.web.pages.params import MoveNumber
from app.web.rendering import render

router = APIRouter()


@router.get("/games/{game_id}/review")
def review(request: Request, game_id: str, search: bool = False, step: MoveNumber = 0) -> Response:
    """The page opens at once with what is known, then asks for one search after another."""
    found = service.review(site_of(request), caller_of(request), game_id, search=search)
    if wants_fragment(request):
        return render(request, "review/findings.html", review=found, step=step)
    return render(request, "review/review.html", review=found, step=step)


@router.post("/games/{game_id}/play-on")
def play_on(request: Request, game_id: str, move: Annotated[int, Form(ge=0)]) -> Response:
    return to_table(request, service.play_on(site_of(request), caller_of(request), game_id, move))
