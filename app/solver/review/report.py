"""A review, whole or begun, as a plain value that can be stored. It needs no numba.

A position is named by `move`: how many of the game's moves were played before it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from math import exp

from app.engine.moves import Move

# A turn that loses this much, in log-odds of winning, keeps 1/e of its marks.
_COSTLY = 0.2


class Cause(StrEnum):
    DEAL = "deal"
    PLAYER = "player"  # the moves since the point before
    CARDS = "cards"  # the card that has just been drawn or turned up


@dataclass(frozen=True, slots=True)
class Point:
    move: int
    chance: float
    cause: Cause  # of the change from the point before


@dataclass(frozen=True, slots=True)
class Choice:
    """A turn in which there was something to decide."""

    move: int  # where it began
    end: int  # the position after its last move, which is usually a draw
    loss: float  # against the hints, in log-odds of winning


@dataclass(frozen=True, slots=True)
class Mistake:
    """Both lines start from `move`, and run until a new card is seen or the point is made."""

    move: int
    played: tuple[Move, ...]
    better: tuple[Move, ...]
    chance: float
    better_chance: float


@dataclass(frozen=True, slots=True)
class Suspect:
    """A turn that may have been a mistake, and what its paired play-outs have shown so far."""

    mistake: Mistake
    pairs: int = 0
    gain: float = 0  # summed over the pairs: the better line's result, less the played one's
    squares: float = 0


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[Point, ...] = ()  # the graph: all there after the first step
    rough: bool = False  # whether the chances were fitted to other rules than these
    choices: tuple[Choice, ...] = ()
    judged: bool = False  # whether `choices` is whole
    mistakes: tuple[Mistake, ...] = ()  # up to three, in the order played, once it is complete
    complete: bool = False
    progress: float = 0  # from 0 to 1
    # Where the work stands.
    turns_read: int = 0
    suspects: tuple[Suspect, ...] = ()
    effort: int = 0

    def accuracy(self, helped: Collection[int] = ()) -> float | None:
        """From 0 to 100, leaving out each turn that holds one of the `helped` positions.

        None until it is known, or if no turn is left to judge.
        """
        marks = [
            100 * exp(-choice.loss / _COSTLY)
            for choice in self.choices
            if not any(choice.move <= position < choice.end for position in helped)
        ]
        return round(sum(marks) / len(marks), 1) if marks and self.judged else None
