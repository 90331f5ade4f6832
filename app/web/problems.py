"""Every error, as a page for people or as application/problem+json for programs."""

import json
import re
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import iter_route_contexts
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.reason import N_, Reason, Verbatim
from app.services import callers
from app.services.errors import NotReadyError, RefusedError, StaleError, TryLaterError
from app.web import refusals
from app.web.api.schemas import GameOut
from app.web.context import caller_of, site_of, wants_fragment
from app.web.rendering import render
from app.web.speaking import asker_of
from app.words.language import _

PROBLEM = "application/problem+json"

_HEADINGS = {
    401: N_("Please sign in"),
    403: N_("Not allowed"),
    404: N_("Not found"),
    409: N_("The game has moved on"),
    413: N_("Too large"),
    422: N_("That did not work"),
    428: N_("Please confirm"),
    429: N_("Please wait"),
    503: N_("Back in a moment"),
}
# A member who is signed out gets these too, and needs a way in.
_FOR_MEMBERS = ("no-such-club", "no-such-match")
# By the first word of pydantic's name for a fault.
_FAULTS: dict[str, Callable[[str], Reason]] = {
    "missing": refusals.FieldMissing,
    "extra": refusals.FieldUnknown,
    "string": refusals.NotText,
    "bool": refusals.NotTrueOrFalse,
    "date": refusals.NotDate,
    "int": refusals.NotWholeNumber,
}

# By path: forms that answer for themselves even when a post is refused before it reaches them.
FORMS_AGAIN: dict[str, Callable[[Request, RefusedError], Response]] = {}


def answer_errors(app: FastAPI) -> None:
    kinds = (RefusedError, RequestValidationError, HTTPException, ClientDisconnect, Exception)
    for kind in kinds:
        app.add_exception_handler(kind, error_response)


def refusal_headers(error: RefusedError) -> dict[str, str]:
    if isinstance(error, TryLaterError):
        return {"Retry-After": str(error.retry_after), "Error-Code": error.reason.code}
    return {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}


def refuse_form(request: Request, template: str, error: RefusedError, **context: Any) -> Response:
    """The form again, as it was filled in, with the reason in `error`."""
    viewer = _viewer_if_possible(request)
    page = render(
        request, template, error.status, viewer=viewer, error=str(error.reason), **context
    )
    page.headers.update(refusal_headers(error))
    return page


async def error_response(request: Request, error: Exception) -> Response:
    if isinstance(error.__cause__, RefusedError) and isinstance(error, HTTPException):
        error = error.__cause__  # FastAPI wraps what reading a body raises
    if isinstance(error, NotReadyError):
        asker_of(request).database_is_away()
    status, reason, headers = _explain(error)
    if status == 405:
        headers = {"Allow": _methods_at(request)}
    if _wants_page(request):
        form = FORMS_AGAIN.get(request.scope["path"])
        if form and isinstance(error, RefusedError):
            return await run_in_threadpool(form, request, error)
        page = await run_in_threadpool(_page, request, status, reason)
        page.headers.update(headers)
        return page
    await asker_of(request).look_up()
    body: dict[str, object] = {"title": HTTPStatus(status).phrase, "status": status}
    body |= {"code": reason.code, "detail": str(reason)}
    if isinstance(error, StaleError):
        body["game"] = GameOut.of(error.game).model_dump(mode="json")
    return Response(json.dumps(body), status, headers, PROBLEM)


def _explain(error: Exception) -> tuple[int, Reason, Mapping[str, str]]:
    match error:
        case RefusedError():
            return error.status, error.reason, refusal_headers(error)
        case RequestValidationError():
            return 422, _first_fault(error), {}
        case ClientDisconnect():
            return 422, refusals.BodyCutShort(), {}
        case HTTPException(status_code=400):
            return 422, refusals.UnreadableBody(), {}
        case HTTPException(status_code=404):
            return 404, refusals.NothingHere(), {}
        case HTTPException(status_code=405):
            return 405, refusals.WrongMethod(), {}
    return 500, refusals.ServerFault(), {}


def _methods_at(request: Request) -> str:
    """Starlette would name only those of the first route that has this address."""
    routes, path = iter_route_contexts(request.app.routes), request.scope["path"]
    here = (route for route in routes if route.path_regex.match(path))
    return ", ".join(sorted({method for route in here for method in route.methods or ()}))


def _first_fault(error: RequestValidationError) -> Reason:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return refusals.NotJson()
    if len(fault["loc"]) == 1:
        return refusals.NotJsonObject()
    name = str(fault["loc"][1])
    match fault.get("ctx"):
        case {"ge": least}:
            return refusals.TooSmall(name, least)
        case {"le": most}:
            return refusals.TooBig(name, most)
        case {"expected": choices}:
            return refusals.NotOneOf(name, tuple(map(Verbatim, re.findall("'([^']+)'", choices))))
    return _FAULTS.get(fault["type"].partition("_")[0], refusals.NotValid)(name)


def _wants_page(request: Request) -> bool:
    for_programs = request.scope["path"].startswith(("/api/", "/healthz"))
    return not for_programs and not wants_fragment(request)


def _page(request: Request, status: int, reason: Reason) -> Response:
    return render(
        request,
        "error.html",
        status,
        viewer=_viewer_if_possible(request),
        heading=_(_HEADINGS.get(status, N_("Something went wrong"))),
        detail=str(reason),
        code=status,
        for_members=reason.code in _FOR_MEMBERS,
    )


def _viewer_if_possible(request: Request) -> callers.Viewer:
    """The database may be what is missing, and a page must not then look signed out."""
    site = site_of(request)
    try:
        return callers.viewer(site, caller_of(request))
    except NotReadyError:
        asker_of(request).database_is_away()
        return callers.Viewer(in_doubt=True)
