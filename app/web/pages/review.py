"""The coach's review of an ended game."""

from functools import partial
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from app.services import playing_on
from app.services.errors import TryLaterError
from app.services.reviews import asking
from app.web.context import caller_of, site_of, wants_fragment
from app.web.graph import graph_of
from app.web.pages import hindsight
from app.web.pages.new_game import to_table
from app.web.pages.params import MoveField, MoveNumber
from app.web.rendering import render
from app.web.templating import templates

router = APIRouter()

_MOST_TRIES = 100  # by an end screen, which may be left open all day


@router.get("/games/{game_id}/review")
def review(
    request: Request,
    game_id: str,
    move: Annotated[int | None, Query(ge=0, le=1_000_000)] = None,
    step: MoveNumber = 0,
    search: bool = False,
) -> Response:
    """The page opens with what is known, and asks for more with each `step`."""
    if search:  # this was once the address of hindsight
        return hindsight.look_back(request, game_id, search, step)
    site, caller, is_part = site_of(request), caller_of(request), wants_fragment(request)
    if is_part and move is not None:
        frame, point = asking.position(site, caller, game_id, move)
        return _part("review/frame.html", frame=frame, point=point)
    found = asking.review(site, caller, game_id, patient=is_part)
    story = found.story
    graph = graph_of(story.review, story.moves) if story.review.chances and story.moves else None
    show = partial(render, game=found.game, story=story, delay=found.delay, graph=graph, step=step)
    if is_part:
        return show(request, "review/news.html")
    frame, point = asking.position(site, caller, game_id, move or 0)
    return show(request, "review/review.html", frame=frame, point=point, picked=move is not None)


@router.get("/games/{game_id}/accuracy")
def accuracy(request: Request, game_id: str, step: MoveNumber = 0) -> Response:
    """For the end screen."""
    try:
        found = asking.accuracy(site_of(request), caller_of(request), game_id)
    except TryLaterError:
        found, step = asking.Accuracy(), _MOST_TRIES
    return _part(
        "table/accuracy.html",
        id=game_id,
        accuracy=found.figure,
        judged=found.judged,
        all_helped=found.all_helped,
        waiting=not found.judged and step < _MOST_TRIES,
        step=step,
    )


@router.post("/games/{game_id}/try-again")
def try_again(request: Request, game_id: str, move: MoveField) -> Response:
    dealt = playing_on.try_again(site_of(request), caller_of(request), game_id, move)
    return to_table(request, dealt)


def _part(template: str, **context: object) -> Response:
    return HTMLResponse(templates.get_template(template).render(**context))
