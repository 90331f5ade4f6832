"""Where a visitor was, so that signing in, or choosing a language, leads back there."""

import re
from urllib.parse import quote, urlencode

from fastapi import Request
from starlette.routing import Match

_ON_THIS_SITE = re.compile(r"/(?!/)[\w/?=&%.+-]{0,1000}", re.ASCII)


def on_this_site(path: str) -> str:
    """Anyone can write a link to one of our forms, so it must not lead on to another site."""
    return path if _ON_THIS_SITE.fullmatch(path) else "/"


def came_from(request: Request) -> str:
    """The page whose form was posted. Our referrer policy names it only to ourselves."""
    host, slash, path = request.headers.get("referer", "").partition("://")[2].partition("/")
    page = on_this_site(slash + path) if host == request.headers.get("host") else "/"
    return page if _can_be_opened(request, page.partition("?")[0]) else "/"


def sign_in_path(request: Request, onward: str = "") -> str:
    """`onward` is where a page leads that is itself a way in."""
    here = on_this_site(onward) if onward else _address_to_return_to(request)
    return "/sign-in" if here == "/" else f"/sign-in?{urlencode({'next': here})}"


def language_path(request: Request) -> str:
    if request.scope["path"] == "/language":
        back = on_this_site(request.query_params.get("back", ""))
    else:
        back = _address_to_return_to(request)
    return f"/language?{urlencode({'back': back})}"


def _address_to_return_to(request: Request) -> str:
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    if not _can_be_opened(request, path):
        return "/" if request.method == "GET" else came_from(request)
    return f"{quote(path)}?{query}" if query else quote(path)


def _can_be_opened(request: Request, path: str) -> bool:
    """A page may be the answer to a form, or to an address at which there is nothing."""
    route = request.scope.get("route")
    if route and path == request.scope["path"] and "GET" in route.methods:
        return True
    opening = {"type": "http", "method": "GET", "path": path, "headers": []}
    return any(route.matches(opening)[0] is Match.FULL for route in request.scope["app"].routes)
