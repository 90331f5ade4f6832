"""128 bits that stand for a board, whatever the order of its columns."""

import numpy as np

from app.solver.kernel.board import UNLIMITED, Board, Laws
from app.solver.kernel.jit import kernel
from app.solver.kernel.structs import WORD, Ints, words_of

Fingerprint = tuple[np.uint64, np.uint64]

_HALF_WORD = np.uint64(32)
_A, _B = np.uint64(0xBF58476D1CE4E5B9), np.uint64(0x94D049BB133111EB)
_C, _D = np.uint64(0x9E3779B97F4A7C15), np.uint64(0xD6E8FEB86659FD93)
_TALON_SEED = 64  # above any number of face-down cards


@kernel
def fingerprint(laws: Laws, board: Board) -> Fingerprint:
    """The foundations are left out, as they hold whatever is nowhere else."""
    redeals = 0 if laws.redeals == UNLIMITED else board.redeals
    left, right = of_pile(board.waste, board.waste_size, _TALON_SEED + board.stock_size)
    if laws.redeals:  # otherwise the stock's size tells what is in it
        stock = of_pile(board.stock, board.stock_size, -1 - redeals)
        left, right = left + stock[0], right + stock[1]
    for index in range(laws.columns):
        column = of_pile(board.columns[index], board.heights[index], board.face_down[index])
        left, right = left + column[0], right + column[1]
    return left, right


@kernel
def of_pile(cards: Ints, size: int, seed: int) -> Fingerprint:
    left, right = np.uint64(seed) * _C + _D, np.uint64(seed) * _A + _B
    for index in range(max(size - 1, 0) // WORD + 1):
        eight = words_of(cards)[index]
        left, right = _mixed(left ^ eight, _A, _B), _mixed(right + eight, _C, _D)
    return left, right


@kernel
def of_words(words: Ints, count: int, seed: int) -> int:
    """64 bits that stand for a struct exactly as it lies in memory."""
    bits = np.uint64(seed)
    for index in range(count):
        if words[index]:
            bits = _mixed(bits + words[index], _A, _B) + np.uint64(index)
    return int(np.int64(bits))


@kernel
def scrambled(number: int) -> int:
    """As good as a random number, and never negative."""
    return int(np.int64(_mixed(np.uint64(number) * _C, _A, _B) >> _HALF_WORD))


@kernel
def _mixed(bits: np.uint64, first: np.uint64, second: np.uint64) -> np.uint64:
    bits = (bits ^ bits >> _HALF_WORD) * first
    bits = (bits ^ bits >> _HALF_WORD) * second
    return bits ^ bits >> _HALF_WORD
