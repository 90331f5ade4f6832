"""The answers that pages give: a page, a redirect, or a download."""

from collections.abc import Iterator
from typing import Any
from urllib.parse import urlsplit

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse

from app.services import callers
from app.web.context import caller_of, remember, site_of
from app.web.templating import templates
from app.web.tickets import with_tickets
from app.web.way_back import came_from


def render(
    request: Request, template: str, status: int = 200, holds_secret: bool = False, **context: Any
) -> Response:
    """Unless given a `viewer` it looks one up, so call it from a `def` route."""
    caller = caller_of(request)
    viewer = context.pop("viewer", None) or callers.viewer(site_of(request), caller)
    page = templates.get_template(template).render(request=request, viewer=viewer, **context)
    renewed = caller.token if viewer.known and request.method == "GET" else None
    answer = HTMLResponse(with_tickets(page, viewer.account_id), status)
    if request.method == "POST" and not holds_secret:
        # Back cannot ask for the answer to a form again, so the browser must be let keep it.
        answer.headers["Cache-Control"] = "private, max-age=0"
    return remember(request, answer, renewed)


def see(request: Request, path: str, token: str | None = None) -> Response:
    """The answer to a form: go and look at `path`, as the owner of `token` if one is given.

    htmx follows a redirect and swaps in what it finds, which is right only for the same page.
    """
    swaps = request.headers.get("hx-request-type") == "full"
    if swaps and urlsplit(came_from(request)).path != urlsplit(path).path:
        return remember(request, Response(headers={"HX-Redirect": path}), token)
    return remember(request, RedirectResponse(path, 303), token)


def download(text: str | Iterator[str], name: str, media_type: str) -> Response:
    """`name` must be ours, never a player's."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    kind = Response if isinstance(text, str) else StreamingResponse
    return kind(text, headers=headers, media_type=media_type)
