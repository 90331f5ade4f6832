"""What a puzzle asks for, and the search for a way to it."""

from dataclasses import dataclass
from enum import StrEnum
from itertools import accumulate

from app.engine.autoplay import up_to_the_finish
from app.engine.moves import Transfer
from app.engine.position import Position, apply
from app.engine.searches.effort import Effort
from app.engine.searches.turn import Table, line_to
from app.engine.view import View

_HASTE = 0.5


class Task(StrEnum):
    WIN = "win"
    EMPTY = "empty"
    HOME = "home"


@dataclass(frozen=True, slots=True)
class Aim:
    task: Task
    home: int  # how many cards must be home in all

    def is_met(self, view: View) -> bool:
        return bool(view.empty_columns()) if self.task is Task.EMPTY else view.home >= self.home


def solution(position: Position, aim: Aim, positions: int) -> list[Transfer] | None:
    """None if there is proven to be none. Raises OutOfEffortError after that many positions."""
    view, left = position.view, position.rules.pack_size - aim.home

    def reached(table: Table) -> bool:
        return table.has_space if aim.task is Task.EMPTY else table.in_play + view.stock <= left

    line = line_to(view, reached, Effort(positions), haste=_HASTE * (aim.task is Task.WIN))
    if line is None:
        return None
    if aim.task is Task.WIN:
        return up_to_the_finish(position, line)
    along = accumulate(line, apply, initial=position)
    return line[: next(made for made, after in enumerate(along) if aim.is_met(after.view))]
