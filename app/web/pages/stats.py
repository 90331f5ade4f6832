"""A player's statistics and history."""

from fastapi import APIRouter, Request, Response

from app.services import statistics
from app.services.ways import terms_of
from app.web import charts
from app.web.context import PageNumber, caller_of, site_of
from app.web.pages.params import OptionalVariant
from app.web.rendering import render

router = APIRouter()


@router.get("/stats")
def stats(request: Request, variant: OptionalVariant) -> Response:
    found = statistics.statistics(site_of(request), caller_of(request), variant)
    return render(request, "stats/stats.html", stats=found, variant=variant, charts=charts)


@router.get("/history")
def history(request: Request, page: PageNumber = 1) -> Response:
    site = site_of(request)
    games = statistics.history(site, caller_of(request), page)
    return render(request, "stats/history.html", games=games, terms_of=terms_of, now=site.now())
