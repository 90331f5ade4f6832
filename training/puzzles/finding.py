"""Finding positions in which there is a way to an aim, and every obvious move loses it."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from random import Random
from typing import NamedTuple

from app.domain.puzzles.aims import Aim, Task, solution
from app.domain.puzzles.obvious import obvious_moves
from app.engine.autoplay import finishing_moves, safe_move
from app.engine.deals import numbered_deal
from app.engine.moves import Column, Move, Stock, Transfer
from app.engine.position import Position, apply, opening
from app.engine.searches.effort import OutOfEffortError
from app.engine.variants import FORTY_THIEVES
from app.engine.view import View
from app.solver import search
from app.solver.results import Verdict
from benchmarks.solver_players import middling

POSITIONS = 1500  # a position whose proof needs more is passed over
FEWEST_HOME, MOST_HOME = 3, 12
_GLANCE = 200  # positions, while looking for candidates
_SOLVING = 3000  # positions, for a whole deal
_ENDINGS, _LAST_DRAWS = 10, 20  # tried in one game; and the most draws that are left to each
_WELL_ON, _MOST_LEFT = range(58, 71), 40  # cards home before those draws; cards left in a puzzle
_WIN = Aim(Task.WIN, FORTY_THIEVES.rules.pack_size)


class Found(NamedTuple):
    number: int  # of the deal
    position: Position
    aim: Aim
    line: list[Transfer]


def turns(number: int) -> list[Position]:
    """Where a middling player stood after each draw."""
    start = opening(numbered_deal(FORTY_THIEVES, number))
    line = middling(start, Random(number))
    after = zip(line, _along(start, line)[1:], strict=False)
    return [position for move, position in after if move is Stock.DRAW and position.stock]


def endings(number: int) -> Iterator[Position]:
    """Of a game that the solver wins. It leaves too much room, so a careless player takes over."""
    start, random = opening(numbered_deal(FORTY_THIEVES, number)), Random(number)
    win = _along(start, search.solve_counting(start, _SOLVING).moves)
    late = [at for at in win if at.view.home in _WELL_ON and len(at.stock) <= _LAST_DRAWS]
    for position in random.sample(late, min(_ENDINGS, len(late))):
        while move := _careless_move(position.view, random):
            position = apply(position, move)
        if not finishing_moves(position):
            yield position


def found_in(number: int, position: Position, task: Task) -> Found | None:
    with suppress(OutOfEffortError):
        aim = _aim_for(position, task)
        if not (aim and (trap := _trap(position, aim)) and _is_worth_proving(trap, aim)):
            return None
        is_trap = all(fails(trap, move, aim) for move in obvious_moves(trap.view))
        if is_trap and (line := solution(trap, aim, POSITIONS)):
            return Found(number, trap, aim, line)
    return None


def fails(position: Position, move: Transfer, aim: Aim) -> bool:
    """Proven, by trying everything that can follow. Raises OutOfEffortError if that is too much."""
    return solution(apply(position, move), aim, POSITIONS) is None


def obvious_play(position: Position, aim: Aim) -> list[Position]:
    """Each position that obvious moves lead to, until the aim is met or none is left."""
    walk = [position]
    while not aim.is_met(view := walk[-1].view) and (moves := obvious_moves(view)):
        walk.append(apply(walk[-1], safe_move(view) or moves[0]))
    return walk


def _careless_move(view: View, random: Random) -> Move | None:
    """It overlooks every other move while it can draw, and then fills most of its spaces."""
    if view.stock:
        moves = obvious_moves(view) if random.random() < 0.5 else []
        return random.choice(moves) if moves else Stock.DRAW
    spaces = view.empty_columns()
    sources = [
        at for at, _ in view.in_play() if not isinstance(at, Column) or view.height(at.index) > 1
    ]
    if spaces and sources and random.random() < 0.92:
        return Transfer(random.choice(sources), Column(spaces[0]))
    return None


def _along(start: Position, line: Sequence[Move]) -> list[Position]:
    return list(accumulate(line, apply, initial=start))


def _aim_for(position: Position, task: Task) -> Aim | None:
    """For cards home, it is the most that a glance finds."""
    view = position.view
    if task is not Task.HOME:
        aim = _WIN if task is Task.WIN else Aim(task, 0)
        return aim if not aim.is_met(view) and _is_in_reach(position, aim) else None
    home = view.home + FEWEST_HOME - 1
    while len(view.empty_columns()) < 2 and _is_in_reach(position, Aim(task, home + 1)):
        home += 1
    return Aim(task, home) if home >= view.home + FEWEST_HOME else None


def _is_in_reach(position: Position, aim: Aim) -> bool:
    """A no is only a guess. The solver is far quicker at a win, but knows no other aim."""
    if aim.task is Task.WIN:
        return search.solve_counting(position, _GLANCE).verdict is Verdict.WINNABLE
    try:
        return solution(position, aim, _GLANCE) is not None
    except OutOfEffortError:
        return False


def _trap(position: Position, aim: Aim) -> Position | None:
    """Plays obvious moves for as long as one keeps the aim in reach."""
    walk = obvious_play(position, aim)
    if aim.is_met(walk[-1].view):
        return None
    last = walk[bisect(walk, False, lo=1, key=lambda at: not _is_in_reach(at, aim)) - 1]
    moves = obvious_moves(last.view)
    for after in (apply(last, move) for move in moves[1:]):
        if _is_in_reach(after, aim):
            return _trap(after, aim)
    return last if moves else None


def _is_worth_proving(position: Position, aim: Aim) -> bool:
    wanted = aim.home - position.view.home
    if aim.task is Task.HOME:
        return FEWEST_HOME <= wanted <= MOST_HOME
    return wanted <= _MOST_LEFT
