"""Each request is answered in the player's language: their choice, their browser's, or the host's.

The choice is among the player's preferences, which most requests read anyway. Only if words are
wanted before then is it looked up for its own sake.
"""

import re
from contextlib import suppress
from functools import cached_property, lru_cache

from fastapi import Request
from starlette.concurrency import run_in_threadpool
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.services import callers
from app.services.errors import NotReadyError
from app.services.preferences import Preferences
from app.web.context import site_of, token_in_cookie
from app.words.language import Language, codes, language_of, speaking

# A copy of the choice, for saying that the database is away.
COOKIE = "language"

_LONGEST_HEADER = 500
_WISH = re.compile(r"\s*([a-z]{2,3})(?:-[a-z0-9-]+)?\s*(?:;\s*q=(0(?:\.\d*)?|1(?:\.0*)?))?\s*")
_VARY = (b"vary", b"Accept-Language, Cookie, Authorization")


class Asker:
    """Whoever sent a request. Every thread that works on the request shares this."""

    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._preferences: Preferences | None = None
        self._spoken: Language | None = None

    def recognise(self, preferences: Preferences) -> None:
        if preferences is not self._preferences:
            self._preferences = preferences
            vars(self).pop("language", None)

    def database_is_away(self) -> None:
        if self._preferences is None:
            self.recognise(Preferences(language=Request(self._scope).cookies.get(COOKIE)))

    async def look_up(self) -> None:
        """Before words are wanted on the event loop, which must not wait for the database."""
        if self._preferences is None:
            await run_in_threadpool(self._look_up)

    @cached_property
    def language(self) -> Language:
        chosen = self._preferences or self._look_up()
        code = chosen.language if chosen.language in codes() else self.browsers_code
        self._spoken = language_of(code, chosen.english_letters)
        return self._spoken

    @property
    def browsers_code(self) -> str:
        header = dict(self._scope["headers"]).get(b"accept-language", b"")
        wished = wished_for(header) if len(header) <= _LONGEST_HEADER else None
        return wished or str(self._scope["app"].state.site.settings.language)

    def headers(self) -> list[tuple[bytes, bytes]]:
        """None for an answer that has no words in it."""
        if not self._spoken:
            return []
        language = (b"content-language", self._spoken.tag.encode())
        # Only Back reuses the answer to a POST, and must find it though the cookies have changed.
        return [language] if self._scope["method"] == "POST" else [language, _VARY]

    def _look_up(self) -> Preferences:
        request = Request(self._scope)
        self.database_is_away()  # unless it answers
        with suppress(NotReadyError):
            self.recognise(callers.preferences_behind(site_of(request), _token(request)))
        assert self._preferences is not None
        return self._preferences


class Speaking:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        asker = scope["asker"] = Asker(scope)

        async def send_with_language(message: Message) -> None:
            if message["type"] == "http.response.start" and (added := asker.headers()):
                headers = message["headers"]
                if all(name != b"content-language" for name, _ in headers):
                    message["headers"] = [*headers, *added]
            await send(message)

        try:
            with speaking(asker):
                await self.app(scope, receive, send_with_language)
        finally:
            del scope["asker"]  # a cycle, which would otherwise wait for the collector


def asker_of(request: Request) -> Asker:
    asker: Asker = request.scope["asker"]
    return asker


@lru_cache(maxsize=256)
def wished_for(header: bytes) -> str | None:
    """The language of ours that an Accept-Language header likes best."""
    wishes = filter(None, map(_WISH.fullmatch, header.decode("latin-1").lower().split(",")))
    weighed = [(float(wish[2] or 1), wish[1]) for wish in wishes if wish[1] in codes()]
    weight, code = max(weighed, key=lambda pair: pair[0], default=(0, None))
    return code if weight else None


def _token(request: Request) -> str:
    scheme, _, token = request.headers.get("authorization", "").partition(" ")
    is_program = scheme.lower() == "bearer" and request.scope["path"].startswith("/api/")
    return token.strip() if is_program else token_in_cookie(request)
