"""A player's statistics and history."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.services import statistics
from app.services.progress.book import EVERYTHING
from app.services.ways import terms_of
from app.web import charts
from app.web.context import PageNumber, caller_of, site_of
from app.web.pages.params import OptionalVariant
from app.web.rendering import render, see

router = APIRouter()


@router.get("/stats")
def stats(request: Request, variant: OptionalVariant, deals: str = EVERYTHING) -> Response:
    found = statistics.statistics(site_of(request), caller_of(request), variant, deals)
    sort = None if deals == EVERYTHING else deals
    return render(
        request, "stats/stats.html", stats=found, variant=variant, sort=sort, charts=charts
    )


@router.post("/stats/fresh-start")
def fresh_start(request: Request, afresh: Annotated[bool, Form()]) -> Response:
    statistics.start_afresh(site_of(request), caller_of(request), afresh=afresh)
    return see(request, "/stats")


@router.get("/history")
def history(request: Request, page: PageNumber = 1) -> Response:
    games = statistics.history(site_of(request), caller_of(request), page)
    return render(request, "stats/history.html", games=games, terms_of=terms_of)
