"""Registering, signing in, and the account page.

An invitation is a link, and so travels from form to form as the page to go to `next`.
"""

from contextlib import suppress
from typing import Annotated, Any
from urllib.parse import urlencode

from fastapi import APIRouter, Form, Request, Response

from app.services import accounts, admission, export, receipts
from app.services.accounts import Welcome
from app.services.admission import invitation_in
from app.services.callers import Viewer, viewer
from app.services.errors import NotReadyError, RefusedError
from app.web.context import caller_of, forget, remember, site_of
from app.web.problems import refuse_form
from app.web.rendering import download, render, see
from app.web.way_back import on_this_site

router = APIRouter()

Field = Annotated[str, Form()]


@router.get("/register")
def register_form(request: Request, next: str = "/") -> Response:
    if viewer(site_of(request), caller_of(request)).name:
        return see(request, "/account")
    return _register_page(request, next)


@router.get("/invitation/{code}")
def hosts_invitation(request: Request, code: str) -> Response:
    if viewer(site_of(request), caller_of(request)).name:
        return see(request, "/")
    return _register_page(request, f"/invitation/{code}")


@router.post("/register")
def register(
    request: Request, name: Field = "", password: Field = "", next: Field = "/"
) -> Response:
    if viewer(site_of(request), caller_of(request)).name:  # the form was left open in another tab
        return see(request, "/account?done=register")
    try:
        welcome = accounts.register(
            site_of(request), caller_of(request), name, password, invitation_in(next)
        )
    except RefusedError as error:
        return _register_page(request, next, name, error)
    return show_code(request, welcome, next)


@router.get("/sign-in")
def sign_in_form(request: Request, next: str = "/") -> Response:
    visitor = viewer(site_of(request), caller_of(request))
    if visitor.name:
        return see(request, "/account")
    invited = not _why_not_invited(request, next)
    return render(
        request, "account/sign_in.html", viewer=visitor, name="", next=next, invited=invited
    )


@router.post("/sign-in")
def sign_in(
    request: Request, name: Field = "", password: Field = "", next: Field = "/"
) -> Response:
    try:
        token = accounts.sign_in(site_of(request), caller_of(request), name, password)
    except RefusedError as error:
        invited = not _why_not_invited(request, next)
        return refuse_form(
            request, "account/sign_in.html", error, name=name, next=next, invited=invited
        )
    return see(request, on_this_site(next), token)


@router.post("/sign-out")
def sign_out(request: Request) -> Response:
    try:
        accounts.sign_out(site_of(request), caller_of(request))
    except NotReadyError as error:
        return refuse_form(request, "account/still_signed_in.html", error)
    return forget(request, see(request, "/"))


@router.get("/recover")
def recover_form(request: Request, next: str = "/") -> Response:
    return render(request, "account/recover.html", name="", code="", next=next)


@router.post("/recover")
def recover(
    request: Request, name: Field = "", code: Field = "", password: Field = "", next: Field = "/"
) -> Response:
    try:
        welcome = accounts.recover(site_of(request), caller_of(request), name, code, password)
    except RefusedError as error:
        return refuse_form(
            request,
            "account/recover.html",
            error,
            holds_secret=True,
            name=name,
            code=code,
            next=next,
        )
    return show_code(request, welcome, next)


@router.get("/account")
def account(request: Request, done: str = "") -> Response:
    return _account_page(request, done=done)


@router.post("/account/name")
def change_name(request: Request, name: Field = "", password: Field = "") -> Response:
    try:
        accounts.change_name(site_of(request), caller_of(request), name, password)
    except RefusedError as error:
        return _account_page(request, error, new_name=name)
    return see(request, "/account?done=name")


@router.post("/account/password")
def change_password(request: Request, password: Field = "", new_password: Field = "") -> Response:
    try:
        accounts.change_password(site_of(request), caller_of(request), password, new_password)
    except RefusedError as error:
        return _account_page(request, error)
    return see(request, "/account?done=password")


@router.post("/account/recovery-code")
def renew_recovery_code(request: Request, password: Field = "", replaces: Field = "") -> Response:
    caller = caller_of(request)
    try:
        code = accounts.renew_recovery_code(site_of(request), caller, password, replaces)
    except RefusedError as error:
        return _account_page(request, error)
    return show_code(request, Welcome(caller.token, code), "/account")


@router.get("/account/code")
def new_code(request: Request, key: str = "", next: str = "/") -> Response:
    code = receipts.fetch(site_of(request), key, caller_of(request).token)
    return _code_page(request, code, next) if code else see(request, "/account?done=register")


@router.get("/account/delete")
def delete_form(request: Request) -> Response:
    return render(request, "account/delete.html")


@router.post("/account/delete")
def delete(request: Request, password: Field = "") -> Response:
    try:
        accounts.delete(site_of(request), caller_of(request), password)
    except RefusedError as error:
        return refuse_form(request, "account/delete.html", error)
    return forget(request, see(request, "/account?done=delete"))


@router.get("/account/export.json")
def export_everything(request: Request) -> Response:
    parts = export.as_json(site_of(request), caller_of(request))
    return download(parts, "forty-thieves.json", "application/json")


@router.get("/account/games.csv")
def export_games(request: Request) -> Response:
    parts = export.as_csv(site_of(request), caller_of(request))
    return download(parts, "forty-thieves-games.csv", "text/csv")


def _account_page(
    request: Request, error: RefusedError | None = None, done: str = "", new_name: str = ""
) -> Response:
    mark = ""
    with suppress(NotReadyError):  # the page itself will say so
        mark = accounts.recovery_code_mark(site_of(request), caller_of(request))
    context: dict[str, Any] = {"done": done, "code_mark": mark, "new_name": new_name}
    if error:
        return refuse_form(request, "account/account.html", error, **context)
    return render(request, "account/account.html", **context)


def _register_page(
    request: Request, next: str, name: str = "", error: RefusedError | None = None
) -> Response:
    """The form; or, for someone who cannot use it, how to get in."""
    shut_out = _why_not_invited(request, next)
    context: dict[str, Any] = {"name": name, "next": next, "invited": not shut_out}
    if shut_out and invitation_in(next):
        error, context["bad_link"] = shut_out, True
    if error:
        return refuse_form(request, "account/register.html", error, **context)
    return render(request, "account/register.html", **context)


def _why_not_invited(request: Request, next: str) -> RefusedError | None:
    try:
        address = caller_of(request).address
        admission.require_invitation(site_of(request), address, invitation_in(next))
    except RefusedError as error:
        return error
    return None


def show_code(request: Request, welcome: Welcome, next: str) -> Response:
    """On a page of its own, which Back and Reload can open."""
    try:
        key = receipts.put_by(site_of(request), welcome.recovery_code, welcome.token)
    except NotReadyError:  # the code has been made, so it must be shown
        page = _code_page(request, welcome.recovery_code, next, viewer=Viewer(in_doubt=True))
        return remember(request, page, welcome.token)
    query = urlencode({"key": key, "next": on_this_site(next)})
    return see(request, f"/account/code?{query}", welcome.token)


def _code_page(request: Request, code: str, next: str, viewer: Viewer | None = None) -> Response:
    template = "account/recovery_code.html"
    return render(
        request, template, viewer=viewer, holds_secret=True, code=code, next=on_this_site(next)
    )
