"""A review, whole or begun, as a plain value that can be stored. It needs no numba.

A position is named by `move`: how many of the game's moves were played before it.
"""

from collections.abc import Collection
from dataclasses import dataclass
from enum import StrEnum
from math import exp2

from app.engine.moves import Move

# Accuracy halves for each loss of this much a turn, in log-odds. One turn can lose only so much.
_HALVING, _WORST_LOSS = 0.1, 2.0


class Cause(StrEnum):
    DEAL = "deal"
    PLAYER = "player"  # the moves since the point before
    CARDS = "cards"  # the card that has just been drawn or turned up


@dataclass(frozen=True, slots=True)
class Point:
    """What a turn cost is shown just before its last move, so points may share a position."""

    move: int
    chance: float
    cause: Cause  # of the change from the point before
    brink: bool = False  # the chance held until here, where a mistake was made


@dataclass(frozen=True, slots=True)
class Choice:
    """A turn in which there was something to decide."""

    move: int  # where it began
    end: int  # the position after its last move, which is usually a draw
    loss: float  # against the hints, in log-odds of winning
    weight: float = 1  # less, if the game was as good as decided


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

    turn: int  # where it began
    mistake: Mistake
    pairs: int = 0
    played: float = 0  # the sum of this line's results
    better: float = 0
    squares: float = 0  # of the gaps between the two


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[Point, ...] = ()  # the graph: a draft at first, refined as turns are judged
    rough: bool = False  # whether the chances were fitted to other rules than these
    choices: tuple[Choice, ...] = ()
    judged: bool = False  # whether `choices` is whole
    mistakes: tuple[Mistake, ...] = ()  # up to three, in the order played, once it is complete
    way_to_win: tuple[Move, ...] = ()  # from the last position, if all its cards are in view
    complete: bool = False
    progress: float = 0  # from 0 to 1
    # Where the work stands.
    turns_read: int = 0
    ending: tuple[int, int] | None = None  # a win was in sight at the first, and not at the second
    suspects: tuple[Suspect, ...] = ()
    effort: int = 0

    def accuracy(self, helped: Collection[int] = ()) -> float | None:
        """From 0 to 100, leaving out each turn that holds one of the `helped` positions.

        None until it is known, or if no turn is left to judge.
        """
        own = [
            choice
            for choice in self.choices
            if not any(choice.move <= position < choice.end for position in helped)
        ]
        if not (own and self.judged):
            return None
        lost = sum(min(choice.loss, _WORST_LOSS) * choice.weight for choice in own)
        mean = lost / sum(choice.weight for choice in own)
        return round(100 * exp2(-mean / _HALVING), 1)
