"""How a player likes the table."""

import re
from typing import get_args

from fastapi import APIRouter, Request, Response
from pydantic import ValidationError
from starlette.concurrency import run_in_threadpool

from app.reason import Verbatim
from app.services import callers
from app.services.errors import InvalidError
from app.services.preferences import Preferences
from app.web.board.forms import read_fields
from app.web.context import caller_of, site_of
from app.web.refusals import NotOneOf
from app.web.rendering import render, see

router = APIRouter()

_SWITCHES = [name for name, field in Preferences.model_fields.items() if field.annotation is bool]
_THEMES = tuple(map(Verbatim, get_args(Preferences.model_fields["theme"].annotation)))
# The form goes back only to a table, so it cannot be made to lead off the site.
_TABLE_PATH = re.compile(r"/(games|play)/[\w/?=%+.-]+", re.ASCII)


@router.get("/preferences")
def preferences(request: Request, saved: bool = False) -> Response:
    return render(request, "preferences.html", saved=saved)


@router.post("/preferences")
async def save_preferences(request: Request) -> Response:
    fields = await read_fields(request)
    switches = {name: name in fields for name in _SWITCHES}  # a box left clear is not sent
    try:
        chosen = Preferences.model_validate({**switches, "theme": fields.get("theme", "system")})
    except ValidationError:
        raise InvalidError(NotOneOf("theme", _THEMES)) from None
    site, caller = site_of(request), caller_of(request)
    token = await run_in_threadpool(callers.save_preferences, site, caller, chosen)
    back = fields.get("back", "")
    return see(request, back if _TABLE_PATH.fullmatch(back) else "/preferences?saved=true", token)
