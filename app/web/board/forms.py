"""What the board's form asks for. It is read here, since FastAPI's forms cost more than a move."""

import re
from collections.abc import Mapping
from contextlib import suppress
from urllib.parse import parse_qsl

from fastapi import Request

from app.engine.errors import MalformedError
from app.engine.moves import Transfer, parse_action
from app.services.errors import InvalidError
from app.services.play import MoveRequest
from app.web.refusals import FieldMissing, NotWholeNumber

Fields = Mapping[str, str]

_NUMBER = re.compile(r"[0-9]{1,9}")


async def read_fields(request: Request) -> Fields:
    if request.headers.get("content-type", "").startswith("multipart/"):
        async with request.form() as form:
            return {name: value for name, value in form.items() if isinstance(value, str)}
    return dict(parse_qsl((await request.body()).decode(errors="replace")))


def move_request(fields: Fields) -> MoveRequest:
    move = _move(fields)
    if move is None:
        raise InvalidError(FieldMissing("move"))
    return MoveRequest(
        move,
        version(fields),
        fields.get("card"),
        _number(fields, "card_id") if "card_id" in fields else None,
        confirm=confirmed(fields),
        automatic=not is_step(fields),  # or the rest of the line would be out of step
        led=is_step(fields),
    )


def line(fields: Fields) -> list[str]:
    """The winning line that the board was showing, if any."""
    return fields.get("follow", fields.get("line", "")).split()


def is_step(fields: Fields) -> bool:
    """Whether the move is the first of that line."""
    return line(fields)[:1] == [_move(fields)]


def version(fields: Fields) -> int:
    return _number(fields, "version")


def confirmed(fields: Fields) -> bool:
    return fields.get("confirm", "").lower() in ("true", "1", "yes", "on")


def _move(fields: Fields) -> str | None:
    if followed := fields.get("follow", "").split():
        return followed[0]
    move, lit = fields.get("move"), fields.get("lit")
    return lit if move and lit and _takes_lit_card(move, lit) else move


def _takes_lit_card(move: str, lit: str) -> bool:
    """Without scripts a card submits its likeliest move, but a lit card means the one shown."""
    with suppress(MalformedError):
        tapped, shown = parse_action(move), parse_action(lit)
        if isinstance(tapped, Transfer) and isinstance(shown, Transfer):
            return tapped.source == shown.source and tapped.count <= shown.count
    return False


def _number(fields: Fields, name: str) -> int:
    if name not in fields:
        raise InvalidError(FieldMissing(name))
    if not _NUMBER.fullmatch(fields[name]):
        raise InvalidError(NotWholeNumber(name))
    return int(fields[name])
