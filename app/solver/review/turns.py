"""A game as its player met it: turn by turn, and with only the cards that were in view.

A turn runs from one new card to the next. What counts is where it stops, not how it got there.
"""

from dataclasses import dataclass
from functools import lru_cache

from app.engine.moves import Move, Stock
from app.engine.position import Position, apply
from app.engine.view import View

MOST_TURNS = 160  # only redeals make more, and then an even sample of them is read


@dataclass(frozen=True, slots=True)
class Turn:
    move: int  # how many were played before it
    moves: tuple[Move, ...]
    views: tuple[View, ...]  # before each move, and after the last
    is_last: bool  # it ends with the record, and not with a new card

    @property
    def view(self) -> View:
        return self.views[0]

    @property
    def end(self) -> int:
        return self.move + len(self.moves)

    @property
    def ends_in_ending(self) -> bool:
        """Then its last position is searched, which says more than any play-out."""
        return self.is_last and self.views[-1].is_ending


def ends_turn(before: View, move: Move, after: View) -> bool:
    return isinstance(move, Stock) or after.unseen_count < before.unseen_count


@lru_cache(maxsize=4)
def turns_of(start: Position, line: tuple[Move, ...]) -> tuple[Turn, ...]:
    """The review learns of the game only from here. The last turn may have no moves."""
    turns: list[Turn] = []
    position, views, begun = start, [start.view], 0
    for made, move in enumerate(line, 1):
        position = apply(position, move)
        views.append(position.view)
        if ends_turn(views[-2], move, views[-1]):
            turns.append(Turn(begun, line[begun:made], tuple(views), is_last=False))
            views, begun = views[-1:], made
    stride = len(turns) // MOST_TURNS + 1
    return (*turns[::stride], Turn(begun, line[begun:], tuple(views), is_last=True))
