"""Making the OpenAPI schema say what errors really look like."""

from typing import Any

from app.web.api.schemas import Problem, StaleProblem

_MEANINGS = {
    401: "No valid token, or a wrong name or password",
    403: "Not allowed, or not yet",
    404: "Unknown, or another player's game",
    409: "Stale version or card; the answer holds the current game",
    413: "Too large",
    422: "Malformed or illegal",
    428: "Needs `confirm`",
    429: "Too fast; see Retry-After",
    503: "Not ready: the database, the solver or the daily; see Retry-After",
}
_ALWAYS = (422, 429, 503)
_ON_WRITES = (403, 413)


def problems(*statuses: int, write: bool = False) -> dict[int | str, dict[str, Any]]:
    """The `responses` of a route that can be refused with these statuses, besides the usual."""
    return {
        status: {
            "description": _MEANINGS[status],
            "model": StaleProblem if status == 409 else Problem,
        }
        for status in sorted({*statuses, *_ALWAYS, *(_ON_WRITES if write else ())})
    }


def describe_problems(schema: dict[str, Any]) -> dict[str, Any]:
    """FastAPI gives a route's errors the media type of its successes."""
    for path in schema["paths"].values():
        for operation in path.values():
            for status, response in operation["responses"].items():
                if int(status) >= 400:
                    (content,) = response["content"].values()
                    response["content"] = {"application/problem+json": content}
    return schema
