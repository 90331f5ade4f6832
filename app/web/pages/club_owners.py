"""A club owner's tools. Each that cannot be taken back has a page that asks first."""

from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, Response

from app.domain.matches import MOST_DEALS
from app.engine.variants import FORTY_THIEVES, parse_variant
from app.services.clubs import overview, owning, weekly
from app.services.clubs.access import require_owner
from app.services.clubs.overview import Membership
from app.services.errors import InvalidError, refusing_bad_input
from app.services.matches.making import Plan
from app.web.context import caller_of, site_of
from app.web.pages.clubs import own_club
from app.web.problems import refuse_form
from app.web.rendering import render, see

router = APIRouter(prefix="/clubs/{club_id}")

Field = Annotated[str, Form()]


@router.get("/manage")
def manage(request: Request, club_id: str, done: str = "") -> Response:
    return render(request, "clubs/manage.html", **_tools(request, club_id, done))


@router.post("/name")
def rename(request: Request, club_id: str, name: Field = "") -> Response:
    try:
        owning.rename(site_of(request), caller_of(request), club_id, name)
    except InvalidError as error:
        tools = _tools(request, club_id) | {"name": name}
        return refuse_form(request, "clubs/manage.html", error, **tools)
    return see(request, f"/clubs/{club_id}/manage?done=rename")


@router.post("/weekly")
def start_weekly(
    request: Request, club_id: str, variant: Field, deals: Annotated[int, Form(ge=1, le=MOST_DEALS)]
) -> Response:
    with refusing_bad_input():
        game = parse_variant(variant)
    weekly.start(site_of(request), caller_of(request), club_id, game, deals)
    return see(request, f"/clubs/{club_id}/manage?done=weekly")


@router.post("/weekly/stop")
def stop_weekly(request: Request, club_id: str) -> Response:
    weekly.stop(site_of(request), caller_of(request), club_id)
    return see(request, f"/clubs/{club_id}/manage?done=stop")


@router.get("/invitation")
def ask_to_replace(request: Request, club_id: str) -> Response:
    mine = _owned(request, club_id)
    mark = owning.mark_of_invitation(mine.club)
    return render(request, "clubs/ask/replace.html", mine=mine, mark=mark)


@router.post("/invitation")
def replace_invitation(request: Request, club_id: str, replaces: Field = "") -> Response:
    try:
        owning.replace_invitation(site_of(request), caller_of(request), club_id, replaces)
    except InvalidError as error:
        return refuse_form(request, "clubs/manage.html", error, **_tools(request, club_id))
    return see(request, f"/clubs/{club_id}/manage?done=replace")


@router.get("/remove")
def ask_to_remove(request: Request, club_id: str, member: str = "") -> Response:
    return _ask_about(request, "clubs/ask/remove.html", club_id, member)


@router.post("/remove")
def remove(
    request: Request, club_id: str, member: Field = "", replace: Annotated[bool, Form()] = False
) -> Response:
    site, caller = site_of(request), caller_of(request)
    owning.remove_member(site, caller, club_id, member, replace_invitation=replace)
    return see(request, f"/clubs/{club_id}/manage?done={'shut-out' if replace else 'remove'}")


@router.get("/hand-over")
def ask_to_hand_over(request: Request, club_id: str, member: str = "") -> Response:
    return _ask_about(request, "clubs/ask/hand_over.html", club_id, member)


@router.post("/hand-over")
def hand_over(request: Request, club_id: str, member: Field = "") -> Response:
    owning.hand_over(site_of(request), caller_of(request), club_id, member)
    return see(request, f"/clubs/{club_id}?done=hand-over")


@router.get("/close")
def ask_to_close(request: Request, club_id: str) -> Response:
    return render(request, "clubs/ask/close.html", mine=_owned(request, club_id))


@router.post("/close")
def close(request: Request, club_id: str) -> Response:
    owning.close(site_of(request), caller_of(request), club_id)
    return see(request, "/clubs?done=close")


def _owned(request: Request, club_id: str) -> Membership:
    mine = own_club(request, club_id)
    require_owner(mine.player, mine.club)
    return mine


def _tools(request: Request, club_id: str, done: str = "") -> dict[str, Any]:
    mine = _owned(request, club_id)
    return {
        "mine": mine,
        "others": overview.others(site_of(request), mine),
        "name": mine.club.name,
        "usual": Plan(FORTY_THIEVES),
        "most_deals": MOST_DEALS,
        "done": done,
    }


def _ask_about(request: Request, template: str, club_id: str, name: str) -> Response:
    mine = _owned(request, club_id)
    member = owning.member_named(site_of(request), caller_of(request), club_id, name)
    if member.player_id == mine.player.id:
        return see(request, f"/clubs/{club_id}/manage")
    return render(request, template, mine=mine, member=member)
