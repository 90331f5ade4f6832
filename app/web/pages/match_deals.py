"""One deal of a match: its results, two of its games side by side, and the coach's game."""

from typing import Annotated, Any

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse

from app.domain.side_by_side import Place
from app.services import playing_on, replays
from app.services.errors import RefusedError
from app.services.matches import comparing, deals
from app.services.matches.refusals import NoSuchMatch
from app.web.board.highlight import Highlight
from app.web.context import PageNumber, caller_of, site_of, wants_fragment
from app.web.pages.new_game import to_table
from app.web.pages.params import MoveField, MoveNumber
from app.web.pages.replays import frame_only
from app.web.problems import refuse_form
from app.web.rendering import render
from app.web.templating import templates
from app.words.plays import in_brief

router = APIRouter(prefix="/matches/{match_id}/deals/{number}")

Count = Annotated[int | None, Query(ge=0, le=1_000_000)]


@router.get("")
def results(request: Request, match_id: str, number: int, page: PageNumber = 1) -> Response:
    try:
        found = deals.results(site_of(request), caller_of(request), match_id, number, page)
    except RefusedError as error:
        return _way_back(request, match_id, error)
    return render(request, "matches/deal/results.html", found=found, coach=comparing.COACH)


@router.get("/compare")
def compare(
    request: Request,
    match_id: str,
    number: int,
    left: str = "",
    right: Annotated[str, Query(alias="with")] = "",
    card: Count = None,
    move: Count = None,
) -> Response:
    site, caller = site_of(request), caller_of(request)
    try:
        found = comparing.compare(site, caller, match_id, number, left, right)
    except RefusedError as error:
        return _way_back(request, match_id, error)
    games = found.games
    place = games.within(Place(games.opening.card if card is None else card, move))
    halves = games.at(place)
    lit = [Highlight(half.played, played=half.passed_over) for half in halves]
    shown: dict[str, Any] = {"found": found, "place": place, "halves": halves, "lit": lit}
    shown["in_brief"] = in_brief
    if wants_fragment(request):
        return HTMLResponse(templates.get_template("matches/deal/frame.html").render(shown))
    return render(request, "matches/deal/compare.html", **shown)


@router.get("/coach")
def coach(request: Request, match_id: str, number: int, move: MoveNumber = 0) -> Response:
    site, caller = site_of(request), caller_of(request)
    try:
        opened, cards, line = deals.coach_game(site, caller, match_id, number)
    except RefusedError as error:
        return _way_back(request, match_id, error)
    frame = replays.frame_of(cards, line, move)
    if wants_fragment(request):
        return frame_only(frame)
    return render(request, "matches/deal/coach.html", opened=opened, frame=frame)


@router.post("/coach/play-on")
def play_on(request: Request, match_id: str, number: int, move: MoveField) -> Response:
    site, caller = site_of(request), caller_of(request)
    _, cards, line = deals.coach_game(site, caller, match_id, number)
    return to_table(request, playing_on.from_line(site, caller, cards, line, move))


@router.post("/practice")
def practise(request: Request, match_id: str, number: int) -> Response:
    return to_table(request, deals.practise(site_of(request), caller_of(request), match_id, number))


def _way_back(request: Request, match_id: str, error: RefusedError) -> Response:
    """These links get passed round, and whoever is too early for one needs the match's page."""
    is_early = error.status in (403, 404, 422) and not isinstance(error.reason, NoSuchMatch)
    if wants_fragment(request) or not is_early:
        raise error
    return refuse_form(request, "matches/deal/refused.html", error, match_id=match_id)
