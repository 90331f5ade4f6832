"""Working out, with few searches, where a game was lost.

Position `n` is the one after `n` moves. If it is winnable, so is every earlier one; if it is lost,
so is every later one. An unknown proves nothing about its neighbours.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from app.engine.errors import IllegalMoveError
from app.engine.legal import legal_moves
from app.engine.moves import Move
from app.engine.position import Position, apply
from app.solver.results import Verdict

_SAMPLES = 8


@dataclass(frozen=True, slots=True)
class Timeline:
    moves: int
    found: Mapping[int, Verdict]

    @property
    def last_winnable(self) -> int:
        """-1 if none is known."""
        return max(self._found(Verdict.WINNABLE), default=-1)

    @property
    def first_lost(self) -> int:
        """One past the end if none is known."""
        return min(self._found(Verdict.UNWINNABLE), default=self.moves + 1)

    def next_to_search(self) -> int | None:
        """Samples the doubtful stretch from its end, where searches are quick, then its edges."""
        low, high = self.last_winnable, self.first_lost
        for sample in range(_SAMPLES, -1, -1):
            index = self.moves * sample // _SAMPLES
            if low < index < high and index not in self.found:
                return index
        marks = sorted({low, high, *(index for index in self.found if low < index < high)})
        for start, end in (marks[:2], marks[-2:]):
            if end - start > 1:
                return (start + end) // 2
        return None

    def searches_left(self) -> int:
        """An estimate: as many as would be needed if every one ended in unknown."""
        timeline, count = self, 0
        while (index := timeline.next_to_search()) is not None:
            timeline = Timeline(self.moves, {**timeline.found, index: Verdict.UNKNOWN})
            count += 1
        return count

    def _found(self, wanted: Verdict) -> Iterator[int]:
        return (index for index, verdict in self.found.items() if verdict is wanted)


def follow(
    position: Position, line: tuple[Move, ...], played: Sequence[Move]
) -> tuple[int, tuple[Move, ...]]:
    """How many of the moves played can be fitted into a winning line, and what is left of it."""
    for count, move in enumerate(played):
        after = apply(position, move)
        if line[:1] == (move,):
            line = line[1:]
        else:
            winning = (new for new in _mended(line, move, position, after) if _wins(after, new))
            mended = next(winning, None)
            if mended is None:
                return count, line
            line = mended
        position = after
    return len(played), line


def _mended(
    line: tuple[Move, ...], move: Move, before: Position, after: Position
) -> Iterator[tuple[Move, ...]]:
    """The move may have been merely early, or harmless, or one that can be played straight back."""
    if move in line:
        index = line.index(move)
        yield line[:index] + line[index + 1 :]
    yield line
    yield from ((back, *line) for back in legal_moves(after.view) if apply(after, back) == before)


def _wins(position: Position, line: Sequence[Move]) -> bool:
    try:
        for move in line:
            position = apply(position, move)
    except IllegalMoveError:
        return False
    return position.view.won
