"""A review as it is stored: JSON, with moves in their notation."""

import json
from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from app.engine.moves import Transfer, parse_move
from app.solver.review.report import Review

_REVIEW = TypeAdapter(Review)
_MOVE = "notation"


def written(review: Review) -> str:
    return json.dumps(review, default=_plain, separators=(",", ":"))


def read(text: str) -> Review:
    def with_moves(found: dict[str, Any]) -> object:
        return parse_move(found[_MOVE]) if _MOVE in found else found

    return _REVIEW.validate_python(json.loads(text, object_hook=with_moves))


def _plain(value: Any) -> object:
    if isinstance(value, Transfer):
        return {_MOVE: str(value)}
    return {field.name: getattr(value, field.name) for field in fields(value)}
