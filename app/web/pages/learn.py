"""Learning by playing: the list of lessons, and the table of each."""

from fastapi import APIRouter, Request, Response

from app.domain.lessons import COURSE, FOR_VARIANTS, first_not_done
from app.services import lessons
from app.web.context import caller_of, site_of
from app.web.pages import exercises
from app.web.rendering import render

router = APIRouter()


@router.get("/learn")
def index(request: Request) -> Response:
    site, caller = site_of(request), caller_of(request)
    done = lessons.done(site, caller)
    next_lesson = first_not_done(done)
    return render(
        request,
        "learn/index.html",
        course=COURSE,
        for_variants=FOR_VARIANTS,
        done=done,
        next_lesson=next_lesson,
        puzzles_first=not next_lesson or lessons.is_regular(site, caller),
    )


exercises.add_routes(router, lessons.MODE)
