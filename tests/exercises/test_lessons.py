"""Every lesson, played through the rules core."""

import re
from collections import Counter

import pytest

from app.domain.exercises import is_within_reach
from app.domain.lessons import COURSE, FOR_VARIANTS, LESSONS
from app.engine.cards import DECK, parse_card
from app.engine.errors import IllegalMoveError
from app.engine.legal import check
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.services.exercises.attempts import way_on
from app.words.cards import with_cards

ENOUGH = 20_000  # moves, to try every line

every_lesson = pytest.mark.parametrize("lesson", LESSONS.values(), ids=LESSONS)


def test_each_variant_has_a_lesson_under_its_own_key():
    assert len(LESSONS) == len(COURSE) + len(FOR_VARIANTS)
    assert {lesson.variant for lesson in COURSE} == {FORTY_THIEVES}
    assert all(lesson.key == lesson.variant.key for lesson in FOR_VARIANTS)
    assert {lesson.key for lesson in FOR_VARIANTS} == set(VARIANTS) - {FORTY_THIEVES.key}


@every_lesson
def test_the_position_holds_the_whole_pack(lesson):
    start = lesson.after([])
    assert Counter(lesson.exercise.deal.cards) == Counter(DECK * start.rules.decks)
    assert max(start.view.face_down) == start.rules.hidden


@every_lesson
def test_the_solution_reaches_the_goal_with_its_last_move(lesson):
    line, start = lesson.exercise.solution, lesson.after([]).view
    views = [lesson.after(line[:count]).view for count in range(len(line) + 1)]
    assert [lesson.goal.is_reached(start, view) for view in views] == [False] * len(line) + [True]
    assert not any(lesson.goal.why_missed(start, view) or lesson.why_wrong(view) for view in views)


@every_lesson
def test_each_wrong_move_is_wrong_and_gets_its_answer(lesson):
    goal, start = lesson.goal, lesson.after([]).view
    assert lesson.losing or lesson.illegal
    for slip in lesson.losing:
        for line in slip.each_line():
            before, after = lesson.after(line[:-1]), lesson.after(line)
            assert way_on(lesson.exercise, before) or is_within_reach(
                goal, start, before, ENOUGH, peek=True
            ), line
            assert is_within_reach(goal, start, after, ENOUGH, peek=True) is False, line
            assert str(lesson.why_wrong(after.view)) == with_cards(slip.answer)
    for slip in lesson.illegal:
        for *line, move in slip.each_line():
            view = lesson.after(line).view
            with pytest.raises(IllegalMoveError):
                check(view, move)
            assert str(lesson.why_refused(view, move)) == with_cards(slip.answer)


@every_lesson
def test_its_words_name_only_cards_that_are_met_in_it(lesson):
    start = lesson.after([]).view
    met = {card for pile in (*start.columns, start.waste) for card in pile}
    met |= set(map(parse_card, f"{lesson.home} {lesson.stock}".split()))
    answers = [slip.answer for slip in (*lesson.losing, *lesson.illegal, *lesson.detours)]
    named = re.findall(r"%\((\w+)\)s", " ".join([lesson.sentence, lesson.praise, *answers]))
    assert set(map(parse_card, named)) <= met
    assert not re.search(r"[.!?] ", lesson.sentence), "One sentence."
