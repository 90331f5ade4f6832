"""What a route needs to call a service: the site, and who is asking."""

from ipaddress import ip_network
from typing import Annotated

from fastapi import Query, Request, Response

from app.services.callers import Caller
from app.services.paging import LAST_PAGE
from app.services.site import Site

COOKIE_SECONDS = 400 * 24 * 60 * 60  # the most that browsers allow; each visit renews it

PageNumber = Annotated[int, Query(ge=1, le=LAST_PAGE)]


def site_of(request: Request) -> Site:
    site: Site = request.app.state.site
    return site


def cookie_name(request: Request) -> str:
    return site_of(request).settings.cookie_name


def token_in_cookie(request: Request) -> str:
    return request.cookies.get(cookie_name(request), "")


def caller_of(request: Request) -> Caller:
    """The visitor to a page, who becomes a guest by playing."""
    return caller_with(request, token_in_cookie(request), welcome=True)


def caller_with(request: Request, token: str, *, welcome: bool = False) -> Caller:
    return Caller(token, address_of(request), welcome, request.scope["asker"].recognise)


def address_of(request: Request) -> str:
    """For rate limits. An IPv6 household has a whole /64 to itself."""
    host = request.client.host if request.client else ""
    if ":" not in host or "." in host:
        return host
    try:
        return str(ip_network(f"{host}/64", strict=False))
    except ValueError:
        return host


def wants_fragment(request: Request) -> bool:
    """Whether htmx is asking for a part of a page, rather than a whole one to take a part from."""
    headers = request.headers
    return headers.get("hx-request") == "true" and headers.get("hx-request-type") != "full"


def remember(request: Request, response: Response, token: str | None) -> Response:
    """Puts a token, if there is one, in the visitor's cookie."""
    if token:
        secure = request.scope["scheme"] == "https"
        response.set_cookie(
            cookie_name(request),
            token,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="lax",
            secure=secure,
        )
    return response


def forget(request: Request, response: Response) -> Response:
    response.delete_cookie(cookie_name(request), httponly=True, samesite="lax")
    return response
