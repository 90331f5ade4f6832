"""Each request is answered in the language that its browser asks for, if the site has it."""

import re
from functools import lru_cache

from starlette.types import ASGIApp, Receive, Scope, Send

from app.words.language import ENGLISH, Language, languages, speaking

_LONGEST_HEADER = 200
_WISH = re.compile(r"\s*([a-z]{2})(?:-[\w-]+)?\s*(?:;\s*q=(0(?:\.\d+)?|1(?:\.0*)?))?\s*")


class Speaking:
    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        asked = dict(scope.get("headers", ())).get(b"accept-language", b"")
        with speaking(chosen_by(asked[:_LONGEST_HEADER])):
            await self.app(scope, receive, send)


@lru_cache(maxsize=256)
def chosen_by(header: bytes) -> Language:
    wishes = filter(None, map(_WISH.fullmatch, header.decode("latin-1").lower().split(",")))
    weighed = [(float(wish[2] or 1), wish[1]) for wish in wishes if wish[1] in languages()]
    weight, letters = max(weighed, key=lambda pair: pair[0], default=(0, ""))
    return languages()[letters] if weight else ENGLISH
