"""The daily deal: today's, past days', and their solutions."""

from calendar import Calendar
from datetime import date

from fastapi import APIRouter, Request, Response

from app.domain import days
from app.services import daily, playing_on
from app.web import sharing
from app.web.context import PageNumber, caller_of, site_of, wants_fragment
from app.web.pages.new_game import to_table
from app.web.pages.params import ChosenVariant, MoveField, MoveNumber, NamedVariant
from app.web.pages.replays import frame_only
from app.web.rendering import render

router = APIRouter()


@router.get("/daily")
def daily_page(
    request: Request,
    variant: ChosenVariant,
    day: date | None = None,
    page: PageNumber = 1,
    club: str | None = None,
) -> Response:
    found = daily.overview(site_of(request), caller_of(request), variant, day, page, club)
    today, first = days.today(found.now), found.day.replace(day=1)
    weeks = Calendar().monthdatescalendar(first.year, first.month)
    next_month = (first + 31 * days.ONE_DAY).replace(day=1)
    attempt = found.attempts.get(found.day)
    return render(
        request,
        "daily/daily.html",
        daily=found,
        club=club,
        variant=variant,
        today=today,
        seconds_left=int((days.ends_at(today) - found.now).total_seconds()),
        attempt=attempt,
        to_share=sharing.daily_result(request, attempt) if attempt else None,
        weeks=weeks,
        month_before=first - days.ONE_DAY,
        month_after=next_month if next_month <= today else None,
    )


@router.post("/daily/{variant}/{day}/practice")
def practise(request: Request, variant: NamedVariant, day: date) -> Response:
    return to_table(request, daily.practise(site_of(request), caller_of(request), variant, day))


@router.get("/daily/{variant}/{day}/solution")
def solution(request: Request, variant: NamedVariant, day: date, move: MoveNumber = 0) -> Response:
    frame = daily.solution(site_of(request), caller_of(request), variant, day, move)
    if wants_fragment(request):
        return frame_only(frame)
    return render(request, "daily/solution.html", frame=frame, variant=variant, day=day)


@router.post("/daily/{variant}/{day}/solution/play-on")
def play_on(request: Request, variant: NamedVariant, day: date, move: MoveField) -> Response:
    site, caller = site_of(request), caller_of(request)
    deal, line = daily.solution_line(site, caller, variant, day)
    return to_table(request, playing_on.from_line(site, caller, deal, line, move))
