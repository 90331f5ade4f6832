"""Finds, proves and grades the puzzles, and writes them out. It gives the same ones every time."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import astuple
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from app.domain.puzzles.aims import Task
from app.domain.puzzles.collection import PUZZLES_FILE, Grade, Puzzle
from app.engine.moves import Foundation
from app.engine.position import starting_from
from app.engine.snapshot import pack_text
from app.engine.variants import FORTY_THIEVES
from training.puzzles.finding import Found, endings, found_in, turns
from training.puzzles.grading import grade_of, guesses_right, points

FIRST_DEAL = 300_001
DEALS = {Task.HOME: 600, Task.EMPTY: 2400, Task.WIN: 2200}
MOST_OF_A_KIND = 45  # of one task in one grade
_MOVES = range(3, 31)
_TALLEST, _LONGEST_WASTE = 12, 36  # so that it is easy to read on a phone
_MOST_TAKEN_DOWN = {Grade.EASY: 0, Grade.MEDIUM: 2, Grade.HARD: 4}
_GUESSES = 10


class Graded(NamedTuple):
    found: Found
    points: float


def every_found(task: Task) -> Iterator[Found]:
    for number in range(FIRST_DEAL, FIRST_DEAL + DEALS[task]):
        for position in (endings if task is Task.WIN else turns)(number):
            if found := found_in(number, position, task):
                yield found


def chosen(candidates: Iterable[Found]) -> dict[Grade, list[Graded]]:
    """Of one task. Those that take fewer cards down come first, and no two are nearly the same."""
    kept: dict[Grade, list[Graded]] = {grade: [] for grade in Grade}
    taken: list[Found] = []
    for found in sorted(filter(_is_pleasant, candidates), key=_taken_down):
        if any(_are_alike(found, other) for other in taken):
            continue
        grade = grade_of(score := points(found))
        has_room = grade and len(kept[grade]) < MOST_OF_A_KIND
        if grade and has_room and _taken_down(found) <= _MOST_TAKEN_DOWN[grade]:
            kept[grade].append(Graded(found, score))
            taken.append(found)
    return kept


def in_order(kinds: Iterable[list[Graded]]) -> list[Graded]:
    """A grade's tasks are mixed evenly, and each grows harder."""
    placed = [
        ((place + 0.5) / len(kind), graded)
        for kind in kinds
        for place, graded in enumerate(sorted(kind, key=lambda graded: graded.points))
    ]
    return [graded for _, graded in sorted(placed, key=lambda pair: pair[0])]


def as_puzzle(grade: Grade, found: Found) -> Puzzle:
    task, view = found.aim.task, found.position.view
    count = found.aim.home - view.home if task is Task.HOME else 0
    pack = pack_text(starting_from(FORTY_THIEVES, found.position))
    return Puzzle(grade, task, count, " ".join(map(str, found.line)), pack, found.number)


def summary(grade: Grade, graded: list[Graded]) -> str:
    """A row for the manual."""
    founds, random = [each.found for each in graded], Random(1)
    counts = " | ".join(str(sum(found.aim.task is task for found in founds)) for task in Task)
    guessed = fmean(guesses_right(found, random) for found in founds for _ in range(_GUESSES))
    moves = median(len(found.line) for found in founds)
    return f"| {grade.title()} | {counts} | {moves:.0f} | {guessed:.1%} |"


def _is_pleasant(found: Found) -> bool:
    view = found.position.view
    fits = max(map(len, view.columns)) <= _TALLEST and len(view.waste) <= _LONGEST_WASTE
    return fits and len(found.line) in _MOVES


def _taken_down(found: Found) -> int:
    return sum(isinstance(move.source, Foundation) for move in found.line)


def _are_alike(one: Found, other: Found) -> bool:
    """From one deal, with half their columns or more in common."""
    shared = {*one.position.columns} & {*other.position.columns}
    return one.number == other.number and 2 * len(shared) >= len(one.position.columns)


def main() -> None:
    argparse.ArgumentParser(prog="python -m training.puzzles", description=__doc__).parse_args()
    by_task = [chosen(every_found(task)) for task in DEALS]
    lines = []
    print(f"| Grade | {' | '.join(Task)} | Moves | Guessed |")
    for grade in Grade:
        graded = in_order(kept[grade] for kept in by_task)
        print(summary(grade, graded))
        rows = (astuple(as_puzzle(grade, each.found)) for each in graded)
        lines += [json.dumps(row, separators=(",", ":")) + "\n" for row in rows]
    PUZZLES_FILE.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
