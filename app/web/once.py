"""One intention, one effect: a form that is posted again gets its first answer again.

A double click drops the first answer, cookie and all, so the second must be given all of it.
A refusal changes nothing, so it is not kept. A post with no ticket is a program's, and goes by.
So does a batch of taps, whose id does the same in the transaction that plays it.
"""

import asyncio
import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from hashlib import sha256
from http.cookies import SimpleCookie

from fastapi import Request, Response
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.formparsers import MultiPartException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.services import callers, receipts
from app.services.errors import NotReadyError, NotSignedInError, RefusedError
from app.services.receipts import Claim
from app.services.refusals import SignInHasChanged, StillBeingDone
from app.web.board.queued import ID_FIELD
from app.web.context import caller_of, cookie_name, site_of
from app.web.problems import error_response
from app.web.speaking import asker_of
from app.web.tickets import FIELD, Ticket, read_ticket

_WAIT_SECONDS, _LOOK_SECONDS = 60, 0.1
_MOST_FIELDS = 50
# These do the right thing whoever is signed in.
_FOR_ANYONE = ("/sign-out", "/recover")


@dataclass(frozen=True, slots=True)
class _Answer:
    status: int
    headers: list[tuple[str, str]]
    body: str  # its bytes, as Latin-1
    tokens: list[str]  # the sender's, before and after

    def response(self) -> Response:
        response = Response(self.body.encode("latin-1"), self.status)
        response.raw_headers = [
            (name.encode(), text.encode("latin-1")) for name, text in self.headers
        ]
        return response


class Once:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") != "POST" or scope["path"].startswith("/api/"):
            return await self.app(scope, receive, send)
        request = Request(scope, receive)
        try:
            body = await request.body()
            form = await _read(request) if FIELD.encode() in body else None
            answer = await self._answer(request, body, *form) if form else None
        except (RefusedError, ClientDisconnect) as error:
            return await (await error_response(request, error))(scope, receive, send)
        if answer is None:
            return await self.app(scope, _giving(body, receive), send)
        return await answer.response()(scope, receive, send)

    async def _answer(
        self, request: Request, body: bytes, ticket: Ticket, secret: bytes | None
    ) -> _Answer | None:
        """None if the post is to be carried out with no receipt."""
        site = site_of(request)
        found = await _turn(request, secret) if secret else None
        if isinstance(found, _Answer) and caller_of(request).token in found.tokens:
            return found
        if not secret or found is not Claim.YOURS:
            await _require_same_account(request, ticket)
            return None
        answer = None
        try:
            await _require_same_account(request, ticket)
            answer = await self._carry_out(request, body)
        finally:
            with suppress(NotReadyError):  # the claim lapses by itself
                if answer and answer.status < 400:
                    kept = json.dumps(asdict(answer)).encode()
                    await run_in_threadpool(receipts.keep, site, secret, kept, answer.tokens[-1])
                else:
                    await run_in_threadpool(receipts.release, site, secret)
        return answer

    async def _carry_out(self, request: Request, body: bytes) -> _Answer:
        messages: list[Message] = []

        async def hold(message: Message) -> None:
            messages.append(message)

        await self.app(request.scope, _giving(body, request.receive), hold)
        start, *parts = messages
        # Given again, it will still be in this language, and must say so.
        sent = [*start["headers"], *asker_of(request).headers()]
        headers = [(name.decode(), text.decode("latin-1")) for name, text in sent]
        cookies = (SimpleCookie(text) for name, text in headers if name == "set-cookie")
        name = cookie_name(request)
        given = [cookie[name].value for cookie in cookies if name in cookie]
        text = b"".join(part.get("body", b"") for part in parts).decode("latin-1")
        return _Answer(start["status"], headers, text, [caller_of(request).token, *given])


async def _read(request: Request) -> tuple[Ticket, bytes | None] | None:
    """The ticket, and a digest of it with all that is asked. Its route refuses a bad form."""
    asked: list[object] = [str(request.url), request.headers.get("hx-request")]
    with suppress(HTTPException, MultiPartException, ValueError):
        async with request.form(max_fields=_MOST_FIELDS, max_files=1) as form:
            ticket = read_ticket(str(form.get(FIELD)))
            if ticket and ID_FIELD in form:
                return ticket, None
            for name, value in form.multi_items():
                asked.append((name, value if isinstance(value, str) else await value.read()))
        return (ticket, sha256(ascii(asked).encode()).digest()) if ticket else None
    return None


async def _turn(request: Request, secret: bytes) -> _Answer | Claim | None:
    """Waits for a twin that is being carried out. None if the database is away."""
    for _ in range(int(_WAIT_SECONDS / _LOOK_SECONDS)):
        try:
            found = await run_in_threadpool(receipts.claim, site_of(request), secret)
        except NotReadyError:  # the route will meet that too, and knows best what to say
            return None
        if found is not Claim.TAKEN:
            return _Answer(**json.loads(found)) if isinstance(found, bytes) else found
        await asyncio.sleep(_LOOK_SECONDS)
    raise NotReadyError(StillBeingDone())


async def _require_same_account(request: Request, ticket: Ticket) -> None:
    """What an account meant to do must not be done as a guest, or as somebody else."""
    if ticket.account_id is not None and request.scope["path"] not in _FOR_ANYONE:
        viewer = await run_in_threadpool(callers.viewer, site_of(request), caller_of(request))
        if viewer.account_id != ticket.account_id:
            raise NotSignedInError(SignInHasChanged())


def _giving(body: bytes, receive: Receive) -> Receive:
    """The body has been read, so the route is handed it afresh."""
    unread = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again
