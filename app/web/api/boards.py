"""The leaderboard and the day's board. Both are public, unless they are of one club."""

from datetime import date
from typing import Annotated

from fastapi import APIRouter, Query, Request

from app.domain import days
from app.engine.variants import FORTY_THIEVES, parse_variant
from app.services import daily
from app.services.callers import Caller
from app.services.errors import refusing_bad_input
from app.services.leaderboard import leaderboard as read_leaderboard
from app.store.values import Period
from app.web.api.access import TOKEN_OPTIONAL, Anyone
from app.web.api.openapi import problems
from app.web.api.schemas import AttemptOut, DayOut, LeaderboardOut, StandingOut
from app.web.context import PageNumber, site_of

router = APIRouter(tags=["boards"])

OneClub = Annotated[
    str | None, Query(description="The id of a club of yours, for its members alone")
]


def _asker(caller: Caller, club: str | None) -> Caller:
    """These answers have no row of the caller's own, so only a club needs to know who asks."""
    return Caller() if club is None else caller


@router.get("/leaderboard", responses=problems(404), openapi_extra=TOKEN_OPTIONAL)
def leaderboard(
    request: Request,
    caller: Anyone,
    variant: str = FORTY_THIEVES.key,
    period: Period = Period.ALL_TIME,
    page: PageNumber = 1,
    club: OneClub = None,
) -> LeaderboardOut:
    with refusing_bad_input():
        chosen = parse_variant(variant)
    board = read_leaderboard(site_of(request), _asker(caller, club), chosen, period, page, club)
    return LeaderboardOut(
        ranked=list(map(StandingOut.model_validate, board.ranked.rows)),
        provisional=list(map(StandingOut.model_validate, board.provisional.rows)),
        min_games=board.min_games,
        more=board.ranked.more or board.provisional.more,
    )


@router.get("/daily", responses=problems(404), openapi_extra=TOKEN_OPTIONAL)
def days_board(
    request: Request,
    caller: Anyone,
    variant: str = FORTY_THIEVES.key,
    day: date | None = None,
    page: PageNumber = 1,
    club: OneClub = None,
) -> DayOut:
    """Today's board, or an earlier day's."""
    with refusing_bad_input():
        chosen = parse_variant(variant)
    found = daily.overview(site_of(request), _asker(caller, club), chosen, day, page, club)
    return DayOut(
        day=found.day,
        closes_at=days.closes_at(found.day),
        board=list(map(AttemptOut.model_validate, found.board.rows)),
        more=found.board.more,
    )
