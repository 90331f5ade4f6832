"""What the board's form asks for. It is read here, since FastAPI's forms cost more than a move."""

import re
from collections.abc import Mapping
from urllib.parse import parse_qsl

from fastapi import Request

from app.engine.errors import quoted
from app.services.errors import InvalidError
from app.services.play import MoveRequest

Fields = Mapping[str, str]

_NUMBER = re.compile(r"[0-9]{1,9}")


async def read_fields(request: Request) -> Fields:
    if request.headers.get("content-type", "").startswith("multipart/"):
        async with request.form() as form:
            return {name: value for name, value in form.items() if isinstance(value, str)}
    return dict(parse_qsl((await request.body()).decode(errors="replace")))


def move_request(fields: Fields) -> MoveRequest:
    """The move in `move`, or the first of a winning line in `follow`."""
    line = fields.get("follow", "").split()
    if not line and "move" not in fields:
        raise InvalidError("The move is missing.")
    return MoveRequest(
        line[0] if line else fields["move"],
        version(fields),
        fields.get("card"),
        _number(fields, "card_id") if "card_id" in fields else None,
        confirm=confirmed(fields),
        automatic=not line,  # an automatic move would put the rest of the line out of step
    )


def version(fields: Fields) -> int:
    return _number(fields, "version")


def confirmed(fields: Fields) -> bool:
    return fields.get("confirm", "").lower() in ("true", "1", "yes", "on")


def _number(fields: Fields, name: str) -> int:
    if name not in fields:
        raise InvalidError(f"The {name} is missing.")
    if not _NUMBER.fullmatch(fields[name]):
        raise InvalidError(f"The {name} must be a whole number, not {quoted(fields[name])}.")
    return int(fields[name])
