"""The list of lessons. Each is played as an exercise."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from app.domain.lessons import LESSONS, first_not_done
from app.services import lessons
from app.web.api.access import TokenHolder
from app.web.api.openapi import problems
from app.web.context import site_of
from app.words import say
from app.words.cards import with_cards

router = APIRouter(tags=["exercises"])


class LessonOut(BaseModel):
    key: str
    variant: str
    title: str
    sentence: str
    goal: str
    done: bool


class LessonsOut(BaseModel):
    lessons: list[LessonOut]
    next: str | None = Field(description="The first of the course that is not done")


@router.get("/lessons", responses=problems(401))
def every_lesson(request: Request, caller: TokenHolder) -> LessonsOut:
    """The course in order, then a lesson for each variant."""
    done = lessons.done(site_of(request), caller)
    listed = [
        LessonOut(
            key=key,
            variant=lesson.variant.key,
            title=with_cards(lesson.title),
            sentence=with_cards(lesson.sentence),
            goal=say(lesson.goal),
            done=key in done,
        )
        for key, lesson in LESSONS.items()
    ]
    next_lesson = first_not_done(done)
    return LessonsOut(lessons=listed, next=next_lesson.key if next_lesson else None)
