"""What the solver and the coach answer, as plain values that cross between processes."""

from dataclasses import dataclass
from enum import StrEnum

from app.engine.moves import Move
from app.reason import Reason
from app.solver.reasons import ProvenLost


class Verdict(StrEnum):
    WINNABLE = "winnable"
    UNWINNABLE = "unwinnable"  # proven
    UNKNOWN = "unknown"


@dataclass(frozen=True, slots=True)
class Solution:
    verdict: Verdict
    moves: tuple[Move, ...]  # if winnable: legal moves, without shortcuts
    seconds: float  # of CPU time


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move | None  # may be a shortcut; None when the coach has nothing to offer
    reason: Reason

    @property
    def lost(self) -> bool:
        """Proven, from the cards in view alone. A hint with no move need not be."""
        return isinstance(self.reason, ProvenLost)


@dataclass(frozen=True, slots=True)
class CoachGame:
    moves: tuple[Move, ...]  # the whole game, won or not, without shortcuts
    won: bool
    home: int
    seconds: float  # of CPU time
