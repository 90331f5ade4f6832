"""The Friends page, and a club as its members see it."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.engine.variants import FORTY_THIEVES
from app.services.clubs import membership, overview
from app.services.clubs.overview import Membership
from app.services.clubs.season import season
from app.services.errors import InvalidError, NotAllowedError, TooFastError
from app.services.paging import page_of_list
from app.web.context import PageNumber, caller_of, site_of
from app.web.problems import refuse_form
from app.web.rendering import render, see

router = APIRouter(prefix="/clubs")

_LATEST_MATCHES = 3


def own_club(request: Request, club_id: str) -> Membership:
    return overview.membership(site_of(request), caller_of(request), club_id)


@router.get("")
def friends(request: Request, done: str = "") -> Response:
    found = overview.friends(site_of(request), caller_of(request))
    return render(request, "clubs/friends.html", found=found, done=done, name="")


@router.post("")
def make(request: Request, name: Annotated[str, Form()] = "") -> Response:
    site, caller = site_of(request), caller_of(request)
    try:
        club = membership.make(site, caller, name)
    except (InvalidError, NotAllowedError, TooFastError) as error:
        found = overview.friends(site, caller)
        return refuse_form(request, "clubs/friends.html", error, found=found, done="", name=name)
    return see(request, f"/clubs/{club.id}")


@router.get("/{club_id}")
def club_page(request: Request, club_id: str, done: str = "") -> Response:
    site, mine = site_of(request), own_club(request, club_id)
    return render(
        request,
        "clubs/club.html",
        mine=mine,
        done=done,
        open_matches=overview.open_matches(site, mine),
        past=overview.past_matches(site, mine, size=_LATEST_MATCHES),
        season=season(site, caller_of(request), mine),
        variant=FORTY_THIEVES,
        boards=overview.boards(site, mine, FORTY_THIEVES),
        members=overview.members(site, mine),
    )


@router.get("/{club_id}/matches")
def matches_page(request: Request, club_id: str, page: PageNumber = 1) -> Response:
    site, mine = site_of(request), own_club(request, club_id)
    current, past = overview.open_matches(site, mine), overview.past_matches(site, mine, page)
    return render(request, "clubs/matches.html", mine=mine, open_matches=current, past=past)


@router.get("/{club_id}/season")
def season_page(
    request: Request, club_id: str, month: str | None = None, page: PageNumber = 1
) -> Response:
    mine = own_club(request, club_id)
    found = season(site_of(request), caller_of(request), mine, month)
    rows = page_of_list(page, found.table)
    return render(request, "clubs/season.html", mine=mine, season=found, rows=rows)


@router.get("/{club_id}/members")
def members_page(request: Request, club_id: str, page: PageNumber = 1) -> Response:
    mine = own_club(request, club_id)
    found = overview.members(site_of(request), mine, page)
    return render(request, "clubs/members.html", mine=mine, members=found)


@router.get("/{club_id}/leave")
def ask_to_leave(request: Request, club_id: str) -> Response:
    mine = own_club(request, club_id)
    heirs = overview.others(site_of(request), mine) if mine.owns else []
    return render(request, "clubs/ask/leave.html", mine=mine, heir=next(iter(heirs), None))


@router.post("/{club_id}/leave")
def leave(request: Request, club_id: str) -> Response:
    membership.leave(site_of(request), caller_of(request), club_id)
    return see(request, "/clubs?done=leave")
