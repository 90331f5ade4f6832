"""An invitation's link. Signing up or in from its page joins the club at the same stroke."""

from typing import Annotated

from fastapi import APIRouter, Form, Request, Response

from app.services import accounts
from app.services.callers import Caller, viewer
from app.services.clubs import invitations, membership
from app.services.errors import NotFoundError, RefusedError
from app.web.context import caller_of, site_of
from app.web.pages.accounts import show_code
from app.web.problems import refuse_form
from app.web.rendering import render, see

router = APIRouter(prefix="/clubs/join/{invitation}")

Field = Annotated[str, Form()]


@router.get("")
def invitation_page(request: Request, invitation: str) -> Response:
    return _page(request, invitation)


@router.post("")
def join(request: Request, invitation: str) -> Response:
    try:
        club = membership.join(site_of(request), caller_of(request), invitation)
    except RefusedError as error:
        return _page(request, invitation, error)
    return see(request, f"/clubs/{club.id}?done=join")


@router.post("/register")
def register(request: Request, invitation: str, name: Field = "", password: Field = "") -> Response:
    site, caller = site_of(request), caller_of(request)
    if viewer(site, caller).name:  # the form was left open in another tab
        return join(request, invitation)
    try:
        membership.require_room(site, invitations.read(site, caller, invitation).club)
        welcome = accounts.register(site, caller, name, password, invitation)
    except RefusedError as error:
        return _page(request, invitation, error, name)
    return show_code(request, welcome, _join_as(request, welcome.token, invitation))


@router.get("/sign-in")
def sign_in_form(request: Request, invitation: str) -> Response:
    return _page(request, invitation, has_account=True)


@router.post("/sign-in")
def sign_in(request: Request, invitation: str, name: Field = "", password: Field = "") -> Response:
    site, caller = site_of(request), caller_of(request)
    try:
        invitations.read(site, caller, invitation)
        token = accounts.sign_in(site, caller, name, password)
    except RefusedError as error:
        return _page(request, invitation, error, name, has_account=True)
    return see(request, _join_as(request, token, invitation), token)


def _join_as(request: Request, token: str, invitation: str) -> str:
    """Where to go next. They are signed in whatever happens, so a refusal must not be raised."""
    caller = Caller(token, caller_of(request).address)
    try:
        club = membership.join(site_of(request), caller, invitation)
    except RefusedError:
        return f"/clubs/join/{invitation}"
    return f"/clubs/{club.id}?done=join"


def _page(
    request: Request,
    invitation: str,
    error: RefusedError | None = None,
    name: str = "",
    *,
    has_account: bool = False,
) -> Response:
    try:
        found = invitations.read(site_of(request), caller_of(request), invitation)
    except NotFoundError as wrong:
        return refuse_form(request, "clubs/no_invitation.html", wrong)
    if found.is_member:
        return see(request, f"/clubs/{found.club.id}")
    if error:
        return refuse_form(
            request, "clubs/invitation.html", error, found=found, name=name, has_account=has_account
        )
    return render(request, "clubs/invitation.html", found=found, name=name, has_account=has_account)
