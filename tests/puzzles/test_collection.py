"""The shipped puzzles are what they claim to be, and are offered in a fitting order."""

from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, timedelta
from functools import reduce
from random import Random

import pytest

from app.domain.exercises import Result, is_within_reach
from app.domain.puzzles.aims import Aim, Task, solution
from app.domain.puzzles.choosing import grade_for, next_puzzle, of_the_day
from app.domain.puzzles.collection import PUZZLES_FILE, Grade, puzzles
from app.domain.puzzles.faults import Fault, fault_of
from app.domain.puzzles.obvious import obvious_moves
from app.engine.cards import DECK
from app.engine.game import Game
from app.engine.legal import legal_moves
from app.engine.moves import Command, Transfer, parse_move
from app.engine.position import apply, opening
from app.web.board.tray import IN_A_ROW
from tests.reviews import line
from tests.support import board
from training.puzzles.__main__ import as_puzzle
from training.puzzles.finding import found_in, turns

EVERY = list(puzzles().values())
DAY, NOW = date(2027, 3, 10), datetime(2027, 3, 10, tzinfo=UTC)


def of_kind(grade=None, task=None):
    return [each for each in EVERY if grade in (None, each.grade) and task in (None, each.task)]


def test_there_are_enough_of_every_kind():
    assert len(EVERY) == len(PUZZLES_FILE.read_text().splitlines()) >= 300
    assert min(len(of_kind(grade, task)) for grade in Grade for task in Task) >= 10


def test_every_solution_reaches_its_goal_and_shows_no_new_card():
    for puzzle in EVERY:
        exercise = puzzle.exercise
        start = Game.start(exercise.deal)
        game = reduce(Game.play, exercise.solution, start)
        game = game.play(Command.FINISH) if puzzle.task is Task.WIN else game
        assert Counter(exercise.deal.cards) == Counter(DECK * 2)
        assert exercise.goal.is_reached(start.view, game.view), puzzle.key
        assert not exercise.goal.is_reached(start.view, start.view)
        assert game.view.unseen_count == start.view.unseen_count
        assert puzzle.task is Task.WIN or len(start.view.waste) - len(game.view.waste) <= IN_A_ROW
        assert exercise.solution[0] not in obvious_moves(start.view) != []


def test_a_plain_search_agrees_that_every_obvious_move_fails():
    """It plays every legal move through the rules core, and shares no code with the generator's."""
    for puzzle in EVERY:
        start = opening(puzzle.exercise.deal)
        for after in (apply(start, move) for move in obvious_moves(start.view)):
            assert is_within_reach(puzzle.goal, start.view, after, 3000) is False, puzzle.key


def test_the_two_searches_agree_after_any_move():
    verdicts = Counter()
    for puzzle in Random(2).sample(of_kind(task=Task.EMPTY) + of_kind(Grade.EASY, Task.HOME), 12):
        start = opening(puzzle.exercise.deal)
        for move in filter(lambda move: isinstance(move, Transfer), legal_moves(start.view)):
            after = apply(start, move)
            plain = is_within_reach(puzzle.goal, start.view, after, 200)
            if plain is not None:
                verdicts[plain, solution(after, puzzle.aim, 5000) is not None] += 1
    assert set(verdicts) == {(True, True), (False, False)}


def test_the_search_takes_a_card_down_if_it_must():
    position = board("7S", "5S", "KD KD", home="6S 2S")
    assert solution(position, Aim(Task.EMPTY, 0), 100) == list(line("1-f"))
    position = board("KH 7S", "5S", "KD KD", home="6S 2S")
    assert solution(position, Aim(Task.EMPTY, 0), 100) == list(line("6S-1 2-1"))


def test_the_generator_finds_a_shipped_puzzle_again():
    puzzle = of_kind(Grade.EASY, Task.EMPTY)[0]
    found = (found_in(puzzle.deal, position, Task.EMPTY) for position in turns(puzzle.deal))
    assert puzzle in [as_puzzle(Grade.EASY, each) for each in found if each]


def test_a_key_stands_for_the_question_alone():
    puzzle = EVERY[0]
    assert replace(puzzle, grade=Grade.HARD, solution="").key == puzzle.key
    assert replace(puzzle, count=puzzle.count + 1).key != puzzle.key
    assert replace(puzzle, pack=EVERY[1].pack).key != puzzle.key


@pytest.mark.parametrize(
    ("columns", "waste", "obvious"),
    [
        (["KD AS", "9H", "8H"], "", "1-f"),
        (["KD KD 4C", "9H", "KD 8H", "5C"], "4C", "3-2"),
        (["9H 8H", "KD 9H", "KD 5C"], "4C", "w-3"),
        (["KD", "", ""], "4C", "w-2"),
        (["KD", "9H"], "4C", ""),
    ],
)
def test_what_is_obvious(columns, waste, obvious):
    assert obvious_moves(board(*columns, waste=waste).view) == list(line(obvious))


@pytest.mark.parametrize(
    ("columns", "wrong", "right", "fault", "other"),
    [
        (["KD 5S", "4S 4S"], "1-f", "2-1", Fault.HOLDS_A_CARD, "4S"),
        (["KD 5S", "5S"], "1-f", "2-f", Fault.TWIN_GOES_HOME, "5S"),
        (["9H", "KD 8H", "8H"], "2-1", "3-1", Fault.TWIN_GOES_THERE, "9H"),
        (["9H", "KD 8H", "TH"], "2-1", "1-3", Fault.COVERS, "9H"),
        (["", "KD 8H", "KD QC"], "2-1", "3-1", Fault.FILLS_SPACE, "QC"),
    ],
)
def test_a_fault_is_told_by_the_right_line(columns, wrong, right, fault, other):
    told = fault_of(board(*columns, home="4S AS"), parse_move(wrong), line(right))
    assert (told.fault, str(told.other)) == (fault, other)


def result(puzzle, how="first try"):
    return Result("puzzle", puzzle.key, NOW, NOW, how == "stumbled", how == "shown")


def test_the_grade_follows_how_the_player_does():
    easy, medium, hard = (of_kind(grade) for grade in Grade)
    climbed = [result(puzzle) for puzzle in easy[:3]]
    assert grade_for(climbed[:2]) is Grade.EASY
    assert grade_for(climbed) is Grade.MEDIUM
    assert grade_for(map(result, easy)) is Grade.MEDIUM
    assert grade_for(result(puzzle, "stumbled") for puzzle in easy) is Grade.EASY
    assert grade_for([*climbed, result(medium[0], "shown")]) is Grade.EASY
    assert grade_for([*climbed, result(hard[0], "shown")]) is Grade.MEDIUM
    assert grade_for(climbed + [result(puzzle) for puzzle in medium[:3]]) is Grade.HARD


def test_no_puzzle_is_repeated_until_they_run_out():
    results = {}
    for count in range(len(EVERY)):
        puzzle = next_puzzle(results, DAY)
        assert puzzle.key not in results
        results[puzzle.key] = result(puzzle, "shown" if count in (50, 90) else "first try")
    shown = {key for key in results if results[key].shown}
    first = next_puzzle(results, DAY).key
    assert {first, next_puzzle(results, DAY, after=first).key} == shown

    results = {puzzle.key: result(puzzle) for puzzle in EVERY}
    hard = of_kind(Grade.HARD)
    assert next_puzzle(results, DAY, Grade.HARD, after=hard[0].key) is hard[1]
    assert next_puzzle(results, DAY, Grade.HARD, after=hard[-1].key) is hard[0]


def test_every_puzzle_has_its_day():
    assert {of_the_day(DAY + timedelta(days)).key for days in range(len(EVERY))} == set(puzzles())
