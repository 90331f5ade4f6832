"""Templates, and the few ways in which pages write figures."""

from collections.abc import Iterator
from datetime import date
from typing import Any
from urllib.parse import quote, urlencode

from fastapi import Request, Response
from fastapi.responses import HTMLResponse, RedirectResponse, StreamingResponse
from jinja2 import Environment, FileSystemLoader, StrictUndefined

from app.domain.terms import Terms
from app.engine.errors import counted
from app.engine.variants import VARIANTS
from app.paths import TEMPLATES
from app.services import callers
from app.services.game_view import GameView
from app.web.assets import static
from app.web.board import describe, still
from app.web.context import caller_of, came_from, remember, site_of
from app.web.tickets import with_tickets
from app.web.way_back import sign_in_path
from app.words.language import _
from app.words.rules import house_rules_in_words
from app.words.scripts import page_words


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def percent(fraction: float, digits: int = 0) -> str:
    return f"{fraction:.{digits}%}"


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def short_date(day: date) -> str:
    return f"{day.day} {day:%b %Y}"


def url(path: str, **query: object) -> str:
    """A path with a query, leaving out what is None."""
    given = urlencode({key: value for key, value in query.items() if value is not None})
    return f"{path}?{given}" if given else path


def way_name(terms: Terms, day: date | None) -> str:
    return _(terms.long_name or terms.name, day=day and long_date(day))


def board_path(game: GameView) -> str:
    """The page on which a game's result is compared with others."""
    assert game.terms.board
    return game.terms.board.path.format(variant=game.variant.key, day=game.day)


def profile_url(name: str) -> str:
    return f"/players/{quote(name, safe='')}"


templates = Environment(
    loader=FileSystemLoader(TEMPLATES),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
templates.globals.update(
    static=static,
    url=url,
    profile_url=profile_url,
    variants=VARIANTS,
    still=still,
    page_words=page_words,
    sign_in_path=sign_in_path,
    describe=describe,
    came_from=came_from,
    way_name=way_name,
    board_path=board_path,
    house_rules_in_words=house_rules_in_words,
)
templates.filters.update(
    duration=duration, percent=percent, long_date=long_date, short_date=short_date, counted=counted
)


def render(request: Request, template: str, status: int = 200, **context: Any) -> Response:
    """A whole page. Unless given a `viewer` it looks one up, so call it from a `def` route."""
    caller = caller_of(request)
    viewer = context.pop("viewer", None) or callers.viewer(site_of(request), caller)
    page = templates.get_template(template).render(request=request, viewer=viewer, **context)
    renewed = caller.token if viewer.known and request.method == "GET" else None
    return remember(request, HTMLResponse(with_tickets(page, viewer.account_id), status), renewed)


def see(request: Request, path: str, token: str | None = None) -> Response:
    """The answer to a form: go and look at `path`, as the owner of `token` if one is given."""
    return remember(request, RedirectResponse(path, 303), token)


def download(text: str | Iterator[str], name: str, media_type: str) -> Response:
    """`name` must be ours, never a player's."""
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    kind = Response if isinstance(text, str) else StreamingResponse
    return kind(text, headers=headers, media_type=media_type)
