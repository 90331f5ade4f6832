"""The link to the sign-in page that leads back to where the visitor is."""

from urllib.parse import quote, urlencode

from fastapi import Request
from starlette.routing import Match

from app.web.context import on_this_site

_ENTRANCES = "/sign-in", "/register", "/recover"


def sign_in_path(request: Request) -> str:
    here = _address_to_return_to(request)
    return "/sign-in" if here == "/" else f"/sign-in?{urlencode({'next': here})}"


def _address_to_return_to(request: Request) -> str:
    path, query = request.scope["path"], request.scope["query_string"].decode("latin-1")
    if path in _ENTRANCES:
        return on_this_site(request.query_params.get("next", "/"))
    if not _can_be_opened(request):
        return "/"
    return f"{quote(path)}?{query}" if query else quote(path)


def _can_be_opened(request: Request) -> bool:
    """A page may be the answer to a form, or to an address at which there is nothing."""
    if "route" not in request.scope:
        return False
    if request.method == "GET" and "GET" in request.scope["route"].methods:
        return True
    opening = {"type": "http", "method": "GET", "path": request.scope["path"], "headers": []}
    return any(route.matches(opening)[0] is Match.FULL for route in request.app.routes)
