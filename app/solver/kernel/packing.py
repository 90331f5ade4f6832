"""Boards in a quarter of the room. Most of a board is zeros, so only its other words are kept."""

import numpy as np

from app.solver.kernel.board import BOARD_WORDS, Board
from app.solver.kernel.jit import kernel
from app.solver.kernel.structs import Ints, words_of

_GROUP = 60  # words that share a mask, which has a bit for each word that is kept
MAX_PACKED = BOARD_WORDS + BOARD_WORDS // _GROUP + 2


@kernel
def pack(board: Board, packed: Ints, start: int) -> int:
    """Returns where the packed board ends."""
    source, target = words_of(board), words_of(packed)
    for first in range(0, BOARD_WORDS, _GROUP):
        mask, end = 0, start + 1
        for bit in range(min(_GROUP, BOARD_WORDS - first)):
            target[end] = source[first + bit]
            kept = source[first + bit] != 0
            mask |= kept << bit
            end += kept
        target[start], start = mask, end
    return start


@kernel
def unpack(packed: Ints, start: int, board: Board) -> None:
    source, target = words_of(packed), words_of(board)
    for first in range(0, BOARD_WORDS, _GROUP):
        mask = np.int64(source[start])
        start += 1
        for bit in range(min(_GROUP, BOARD_WORDS - first)):
            kept = int(mask >> bit & 1)
            target[first + bit] = source[start] * np.uint64(kept)
            start += kept
