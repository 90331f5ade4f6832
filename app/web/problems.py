"""Every error, as a page for people or as application/problem+json for programs."""

import json
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from app.engine.errors import quoted
from app.services import callers
from app.services.errors import NotReadyError, RefusedError, StaleError, TryLaterError
from app.web.api.schemas import GameOut
from app.web.context import caller_of, site_of, wants_fragment
from app.web.rendering import render

PROBLEM = "application/problem+json"

_DETAILS = {
    404: "There is nothing at this address.",
    405: "This address does not take that kind of request.",
    500: "Something went wrong on our side. Your game is as it was after its last saved move.",
}
_HEADINGS = {
    401: "Please sign in",
    403: "Not allowed",
    404: "Not found",
    409: "The game has moved on",
    413: "Too large",
    422: "That did not work",
    428: "Please confirm",
    429: "Not so fast",
    503: "Back in a moment",
}


def answer_errors(app: FastAPI) -> None:
    kinds = (RefusedError, RequestValidationError, HTTPException, ClientDisconnect, Exception)
    for kind in kinds:
        app.add_exception_handler(kind, error_response)


def refusal_headers(error: RefusedError) -> dict[str, str]:
    if isinstance(error, TryLaterError):
        return {"Retry-After": str(error.retry_after)}
    return {"WWW-Authenticate": "Bearer"} if error.status == 401 else {}


def refuse_form(request: Request, template: str, error: RefusedError, **context: Any) -> Response:
    """The form again, as it was filled in, with the reason in `error`."""
    if isinstance(error, NotReadyError):  # the database may be what is missing
        context["viewer"] = _viewer_if_possible(request)
    page = render(request, template, error.status, error=str(error), **context)
    page.headers.update(refusal_headers(error))
    return page


async def error_response(request: Request, error: Exception) -> Response:
    status, detail, headers = _explain(error)
    if _wants_page(request):
        page = await run_in_threadpool(_page, request, status, detail)
        page.headers.update(headers)
        return page
    body: dict[str, object] = {"title": HTTPStatus(status).phrase, "status": status}
    body["detail"] = detail
    if isinstance(error, StaleError):
        body["game"] = GameOut.of(error.game).model_dump(mode="json")
    return Response(json.dumps(body), status, headers, PROBLEM)


def _explain(error: Exception) -> tuple[int, str, Mapping[str, str]]:
    if isinstance(error, RefusedError):
        return error.status, str(error), refusal_headers(error)
    if isinstance(error, RequestValidationError):
        return 422, _first_fault(error), {}
    if isinstance(error, ClientDisconnect):
        return 422, "The request ended before its body did.", {}
    if isinstance(error, HTTPException):
        if isinstance(error.__cause__, RefusedError):  # FastAPI wraps what reading a body raises
            return _explain(error.__cause__)
        if error.status_code == 400:
            return 422, "The body of the request cannot be read.", {}
        return error.status_code, _DETAILS.get(error.status_code, error.detail), error.headers or {}
    return 500, _DETAILS[500], {}


def _first_fault(error: RequestValidationError) -> str:
    fault = error.errors()[0]
    if fault["type"] == "json_invalid":
        return "The body is not valid JSON."
    if len(fault["loc"]) == 1:
        return "The body must be a JSON object, sent as application/json."
    name = quoted(str(fault["loc"][1]))
    if fault["type"] == "missing":
        return f"{name} is missing."
    if fault["type"] == "extra_forbidden":
        return f"{name} is not a field of this request."
    if fault["type"].startswith("date_"):
        return f"{name} is not valid. Write a date like 2027-03-10."
    return f"{name} is not valid. {fault['msg']}."


def _wants_page(request: Request) -> bool:
    for_programs = request.scope["path"].startswith(("/api/", "/healthz"))
    return not for_programs and not wants_fragment(request)


def _page(request: Request, status: int, detail: str) -> Response:
    viewer = _viewer_if_possible(request) if status < 500 else callers.Viewer()
    heading = _HEADINGS.get(status, "Something went wrong")
    return render(
        request, "error.html", status, viewer=viewer, heading=heading, detail=detail, code=status
    )


def _viewer_if_possible(request: Request) -> callers.Viewer:
    try:
        return callers.viewer(site_of(request), caller_of(request))
    except NotReadyError:
        return callers.Viewer()
