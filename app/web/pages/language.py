"""Choosing a language, and the one static file that has words."""

import json

from fastapi import APIRouter, HTTPException, Request, Response
from starlette.concurrency import run_in_threadpool

from app.paths import STATIC
from app.reason import Verbatim
from app.services import callers
from app.services.errors import InvalidError
from app.services.preferences import Preferences
from app.web import speaking as choosing
from app.web.assets import static
from app.web.board.forms import read_fields
from app.web.context import COOKIE_SECONDS, caller_of, site_of
from app.web.identity import site_name
from app.web.refusals import NotOneOf
from app.web.rendering import render, see
from app.web.way_back import on_this_site
from app.words.language import _, codes, language_of, speaking

router = APIRouter()

_FOLLOW = "browser"


def choice_of(text: str | None) -> Preferences:
    choices = (*codes(), _FOLLOW)
    if text not in choices:
        raise InvalidError(NotOneOf("language", tuple(map(Verbatim, choices))))
    return Preferences(language=None if text == _FOLLOW else text)


@router.get("/language")
def languages(request: Request, back: str = "/") -> Response:
    browsers = choosing.asker_of(request).browsers_code
    return render(request, "language.html", back=on_this_site(back), browsers=browsers)


@router.post("/language")
async def choose_language(request: Request) -> Response:
    fields = await read_fields(request)
    chosen, site, caller = choice_of(fields.get("language")), site_of(request), caller_of(request)
    token = await run_in_threadpool(callers.save_preferences, site, caller, chosen)
    answer = see(request, on_this_site(fields.get("back", "")), token)
    if chosen.language:
        answer.set_cookie(choosing.COOKIE, chosen.language, COOKIE_SECONDS, httponly=True)
    else:
        answer.delete_cookie(choosing.COOKIE, httponly=True)
    return answer


@router.get("/manifest/{code}.webmanifest")
def manifest(request: Request, code: str) -> Response:
    """Browsers fetch it without cookies, so its address says which language is wanted."""
    if code not in codes():
        raise HTTPException(404)
    found = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    with speaking(language_of(code)):
        name, about = site_name(request), _("Forty Thieves patience and its variants.")
    found |= {"lang": code, "name": name, "short_name": name, "description": about}
    for icon in found["icons"]:
        icon["src"] = static(icon["src"])
    headers = {"Cache-Control": "public, max-age=86400", "Content-Language": code}
    return Response(json.dumps(found), headers=headers, media_type="application/manifest+json")
