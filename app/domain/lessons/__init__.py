"""The lessons, which are data: a course in the game, and one for each variant."""

from collections.abc import Callable, Container

from app.domain.lessons.course import COURSE
from app.domain.lessons.lesson import Lesson
from app.domain.lessons.variants import FOR_VARIANTS
from app.engine.rules import Rules

__all__ = ["COURSE", "FOR_VARIANTS", "LESSONS", "first_not_done", "following", "lesson_on"]

LESSONS = {lesson.key: lesson for lesson in (*COURSE, *FOR_VARIANTS)}

# For each rule: the lessons on it, and what must be the same for one of them to be true.
_TEACHING: dict[str, tuple[tuple[str, ...], Callable[[Rules], object]]] = {
    "home": (("going-home", "lucas"), lambda rules: rules.aces),
    "building": (("building-down", "streets", "indian"), lambda rules: rules.build),
    "moving": (
        ("moving-a-run", "josephine", "number-ten"),
        lambda rules: (rules.build, rules.runs),
    ),
    "hidden": (("indian", "rank-and-file"), lambda rules: rules.build),
    "waste": (("digging-the-waste",), lambda rules: (rules.build, rules.waste)),
    "stock": (("the-stock",), lambda rules: rules.redeals),
}


def first_not_done(done: Container[str]) -> Lesson | None:
    """Of the course."""
    return next((lesson for lesson in COURSE if lesson.key not in done), None)


def following(lesson: Lesson) -> Lesson | None:
    """None if the next thing is a real game."""
    return COURSE[COURSE.index(lesson) + 1] if lesson in COURSE[:-1] else None


def lesson_on(rule: str, rules: Rules) -> Lesson | None:
    """The first that teaches one rule of the rules page as these rules have it."""
    keys, aspect = _TEACHING[rule]
    lessons = (LESSONS[key] for key in keys)
    return next((one for one in lessons if aspect(one.variant.rules) == aspect(rules)), None)
