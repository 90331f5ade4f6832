"""The leaderboard and public profiles."""

from fastapi import APIRouter, Request, Response

from app import wilson
from app.services import leaderboard as service
from app.store.values import Period
from app.web.context import PageNumber, caller_of, site_of
from app.web.pages.params import ChosenVariant
from app.web.rendering import render

router = APIRouter()


@router.get("/leaderboard")
def leaderboard(
    request: Request,
    variant: ChosenVariant,
    period: Period = Period.ALL_TIME,
    page: PageNumber = 1,
    club: str | None = None,
) -> Response:
    board = service.leaderboard(site_of(request), caller_of(request), variant, period, page, club)
    return render(
        request,
        "leaderboard.html",
        board=board,
        variant=variant,
        period=period,
        club=club,
        wilson=wilson,
    )


@router.get("/players/{name:path}")
def profile(request: Request, name: str, page: PageNumber = 1) -> Response:
    return render(request, "profile.html", profile=service.profile(site_of(request), name, page))
