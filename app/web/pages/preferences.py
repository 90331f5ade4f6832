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
from app.web.board.forms import Fields, read_fields
from app.web.context import caller_of, site_of
from app.web.refusals import FieldMissing, NotOneOf
from app.web.rendering import render, see

router = APIRouter()

_FIELDS = {
    name: field.annotation
    for name, field in Preferences.model_fields.items()
    if name not in ("level", "language")  # which have their own controls
}
# A box left clear is not sent. But nor is one that the page did not have, having been drawn before
# an upgrade. So any box but these follows a hidden "off", and what a form leaves out is kept.
_OFF_UNLESS_SENT = (
    *("one_tap", "auto_play", "auto_finish", "spread_waste", "highlight", "unseen_counter"),
    *("timer", "four_colours", "left_handed", "sound"),
)
# The form goes back only to a table, so it cannot be made to lead off the site.
_TABLE_PATH = re.compile(r"/(games|play|learn|puzzles)/[\w/?=%+.-]+", re.ASCII)


@router.get("/preferences")
def preferences(request: Request, saved: bool = False) -> Response:
    return render(request, "preferences.html", saved=saved)


@router.post("/preferences")
async def save_preferences(request: Request) -> Response:
    fields = await read_fields(request)
    chosen = _read(fields, **{name: name in fields for name in _OFF_UNLESS_SENT})
    return await _save(request, fields, chosen)


@router.post("/preferences/large-print")
async def set_large_print(request: Request) -> Response:
    """The table's "Larger cards", which leaves every box as it is."""
    fields = await read_fields(request)
    if "large_print" not in fields:
        raise InvalidError(FieldMissing("large_print"))
    return await _save(request, fields, _read(fields))


async def _save(request: Request, fields: Fields, chosen: Preferences) -> Response:
    site, caller = site_of(request), caller_of(request)
    token = await run_in_threadpool(callers.save_preferences, site, caller, chosen)
    back = fields.get("back", "")
    return see(request, back if _TABLE_PATH.fullmatch(back) else "/preferences?saved=true", token)


def _read(fields: Fields, **known: bool) -> Preferences:
    try:
        return Preferences.model_validate({n: fields[n] for n in _FIELDS if n in fields} | known)
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0])
        choices = get_args(_FIELDS[name]) or ("on", "off")
        raise InvalidError(NotOneOf(name, tuple(map(Verbatim, choices)))) from None
