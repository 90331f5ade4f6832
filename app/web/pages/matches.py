"""Making a match, following it, and playing it again."""

from typing import Annotated

from fastapi import APIRouter, Form, Path, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.matches import MOST_DEALS, MOST_HOURS
from app.engine.variants import FORTY_THIEVES, parse_variant
from app.services import callers
from app.services.errors import NotAllowedError, refusing_bad_input
from app.services.matches import access, closing, lists, making, par, spreadsheet
from app.services.matches.overview import invitation, overview
from app.services.paging import page_of_list
from app.web.context import PageNumber, caller_of, site_of
from app.web.pages.params import MoveNumber
from app.web.problems import refuse_form
from app.web.rendering import download, render, see
from app.web.templating import templates
from app.web.way_back import came_from

router = APIRouter(prefix="/matches")

_USUAL = making.Plan(FORTY_THIEVES)
_PAR_SECONDS = 5
_MOST_TRIES = 8


@router.get("")
def own_matches(request: Request, page: PageNumber = 1) -> Response:
    found = lists.played_in(site_of(request), caller_of(request), page)
    return render(request, "matches/history.html", found=found)


@router.get("/new")
def choices(request: Request, club: str | None = None) -> Response:
    name = access.club_to_play_in(site_of(request), caller_of(request), club) if club else None
    return render(
        request, "matches/new.html", usual=_USUAL, most_deals=MOST_DEALS, club=club, club_name=name
    )


@router.post("")
def make(
    request: Request,
    variant: Annotated[str, Form()] = _USUAL.variant.key,
    deals: Annotated[int, Form(ge=1, le=MOST_DEALS)] = _USUAL.deals,
    hours: Annotated[int, Form(ge=1, le=MOST_HOURS)] = _USUAL.hours,
    club: Annotated[str | None, Form()] = None,
) -> Response:
    with refusing_bad_input():
        plan = making.Plan(parse_variant(variant), deals, hours, club)
    try:
        match = making.make(site_of(request), caller_of(request), plan)
    except NotAllowedError as error:
        after = came_from(request)
        return refuse_form(request, "account/register.html", error, name="", next=after)
    return see(request, f"/matches/{match.id}")


@router.get("/{match_id}")
def match_page(request: Request, match_id: str, page: PageNumber = 1) -> Response:
    site, caller = site_of(request), caller_of(request)
    viewer = callers.viewer(site, caller)
    if viewer.name is None:
        about = invitation(site, caller, match_id)
        return render(request, "matches/invitation.html", viewer=viewer, found=about)
    found = overview(site, caller, match_id)
    rows = page_of_list(page, found.standings)
    return render(request, "matches/match.html", viewer=viewer, found=found, rows=rows)


@router.get("/{match_id}/par/{deal}")
def par_of_deal(
    request: Request,
    match_id: str,
    deal: Annotated[int, Path(ge=1, le=MOST_DEALS)],
    step: MoveNumber = 0,
) -> Response:
    """For the end screen."""
    found = par.of_finished_deal(site_of(request), caller_of(request), match_id, deal, _PAR_SECONDS)
    row, waiting = templates.get_template("matches/par.html"), step < _MOST_TRIES
    return HTMLResponse(row.render(id=match_id, deal=deal, par=found, step=step, waiting=waiting))


@router.get("/{match_id}/results.csv")
def results(request: Request, match_id: str) -> Response:
    text = spreadsheet.results(site_of(request), caller_of(request), match_id)
    return download(text, f"match-{match_id}.csv", "text/csv")


@router.post("/{match_id}/again")
def play_again(request: Request, match_id: str) -> Response:
    match = making.play_again(site_of(request), caller_of(request), match_id)
    return see(request, f"/matches/{match.id}")


@router.post("/{match_id}/close")
def close(request: Request, match_id: str) -> Response:
    match = closing.end(site_of(request), caller_of(request), match_id)
    return see(request, f"/matches/{match_id}" if match else "/clubs")
