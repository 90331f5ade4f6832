"""The outermost layer: security headers on every answer, and no cross-site or oversized posts."""

from fastapi import Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.services.errors import NotAllowedError, RefusedError, TooLargeError
from app.web.problems import error_response
from app.web.refusals import AddressTooLong, BodyTooLarge, CrossSite

# Room for a record of the longest game, saved as UTF-16.
MAX_BODY_BYTES = 256 * 1024
MAX_ADDRESS = 16_000

_TOO_LARGE = BodyTooLarge(MAX_BODY_BYTES // 1024)
_POLICY = (
    "default-src 'self'; img-src 'self' data:; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_FOR_ALL = [(b"x-content-type-options", b"nosniff")]
_FOR_ALL_OVER_HTTPS = [*_FOR_ALL, (b"strict-transport-security", b"max-age=31536000")]
_FOR_DOCUMENTS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-frame-options", b"DENY"),
    (b"referrer-policy", b"same-origin"),
]
# A browser runs these under their page's policy. Their own would be a twelfth of a first visit.
_PARTS_OF_A_PAGE = (b"text/css", b"text/javascript")
_NO_STORE = (b"cache-control", b"no-store")


class Guard:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        added = _FOR_ALL_OVER_HTTPS if scope["scheme"] == "https" else _FOR_ALL

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = [*message.get("headers", ()), *added]
                given = dict(headers)
                if not given.get(b"content-type", b"").startswith(_PARTS_OF_A_PAGE):
                    headers += _FOR_DOCUMENTS
                if b"cache-control" not in given:
                    headers.append(_NO_STORE)
                message["headers"] = headers
            await send(message)

        if scope["method"] == "HEAD":  # the server leaves the body out
            scope = {**scope, "method": "GET"}
        if refusal := _refusal(scope):
            response = await error_response(Request(_shortened(scope)), refusal)
            return await response(scope, receive, send_with_headers)
        if scope["method"] != "GET":
            receive = _limited(receive)
        return await self.app(scope, receive, send_with_headers)


def _shortened(scope: Scope) -> Scope:
    """The page that refuses an address must not repeat it."""
    return {**scope, "path": scope["path"][:100], "query_string": b""}


def _refusal(scope: Scope) -> RefusedError | None:
    if len(scope["path"]) + len(scope["query_string"]) > MAX_ADDRESS:
        return TooLargeError(AddressTooLong(MAX_ADDRESS))
    if scope["method"] == "GET":
        return None
    headers = dict(scope["headers"])
    if _is_cross_site(headers):
        return NotAllowedError(CrossSite())
    length = headers.get(b"content-length", b"")
    if length.isdigit() and int(length) > MAX_BODY_BYTES:
        return TooLargeError(_TOO_LARGE)
    return None


def _is_cross_site(headers: dict[bytes, bytes]) -> bool:
    """Browsers send at least one of the two headers; programs, which send neither, are let in."""
    if fetch_site := headers.get(b"sec-fetch-site"):
        return fetch_site not in (b"same-origin", b"none")
    origin = headers.get(b"origin")
    return origin is not None and origin.partition(b"://")[2] != headers.get(b"host")


def _limited(receive: Receive) -> Receive:
    """For bodies that come in chunks, with no length declared."""
    size = 0

    async def receive_within_limit() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_BODY_BYTES:
            raise TooLargeError(_TOO_LARGE)
        return message

    return receive_within_limit
