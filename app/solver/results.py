"""What the solver and the coach answer, as plain values that cross between processes."""

from dataclasses import dataclass
from enum import StrEnum

from app.engine.moves import Move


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
    move: Move | None  # may be a shortcut; None when nothing helps
    reason: str


@dataclass(frozen=True, slots=True)
class CoachGame:
    moves: tuple[Move, ...]  # the whole game, won or not, without shortcuts
    won: bool
    home: int
    seconds: float  # of CPU time
