"""Puzzles: what there is to solve, and the way to the next."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from app.domain.puzzles.collection import Grade
from app.engine.position import opening
from app.services.exercises.playing import LONGEST_KEY
from app.services.puzzles.overview import overview
from app.web.context import caller_of, site_of
from app.web.pages.exercises import add_routes
from app.web.rendering import render, see

router = APIRouter()


@router.get("/puzzles")
def puzzles_page(request: Request) -> Response:
    found = overview(site_of(request), caller_of(request))
    view = opening(found.next.exercise.deal).view
    return render(request, "puzzles/puzzles.html", puzzles=found, view=view)


@router.get("/puzzles/next")
def next_puzzle(
    request: Request,
    grade: Grade | None = None,
    after: Annotated[str, Query(max_length=LONGEST_KEY)] = "",
) -> Response:
    found = overview(site_of(request), caller_of(request), grade, after)
    return see(request, f"/puzzles/{found.next.key}")


@router.get("/puzzles/today")
def of_the_day(request: Request) -> Response:
    return see(request, f"/puzzles/{overview(site_of(request), caller_of(request)).of_the_day.key}")


add_routes(router, "retry")
add_routes(router, "puzzle")
