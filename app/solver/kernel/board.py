"""Cards, rules and positions as the kernels hold them."""

import numpy as np

from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.structs import WORD, Ints, Struct, field

# A card is 16 × its suit + its rank, and 0 is no card.
SUITS, SUIT_STEP, CARD_CODES = 4, 16, 64
ACE, KING = 1, 13
UNSEEN = 15  # a card that the search cannot see: it fits nowhere

MAX_DECKS, MAX_COLUMNS, MAX_CARDS = 4, 16, 208
MAX_HEIGHT = 24  # in whole words. `encoding` cuts short any column that could outgrow it
UNLIMITED = 127


class Laws(Struct):
    decks: int = field(np.int64)
    columns: int = field(np.int64)
    build: int = field(np.int64)
    redeals: int = field(np.int64)
    runs: bool = field(np.bool_)
    any_waste: bool = field(np.bool_)
    # For each card, a bit for every card that may be built on it.
    takes: Ints = field(np.int64, CARD_CODES)
    # A card is safe once each suit is home to within this many ranks of it.
    safe_gap: Ints = field(np.int8, SUITS, SUITS)
    # For each suit, the suits that it is built on.
    hosts: Ints = field(np.int8, SUITS, SUITS)
    host_count: int = field(np.int64)


class Board(Struct):
    """Piles run from the bottom up, and hold zeros above their top cards."""

    columns: Ints = field(np.int8, MAX_COLUMNS, MAX_HEIGHT)
    heights: Ints = field(np.int8, MAX_COLUMNS)
    face_down: Ints = field(np.int8, MAX_COLUMNS)
    foundations: Ints = field(np.int8, SUITS, MAX_DECKS)  # heights, a suit's tallest first
    waste: Ints = field(np.int8, MAX_CARDS)
    stock: Ints = field(np.int8, MAX_CARDS)
    waste_size: int = field(np.int16)
    stock_size: int = field(np.int16)
    home: int = field(np.int16)
    redeals: int = field(np.int64)  # how many are used; its width keeps a board to whole words


BOARD_WORDS = Board.layout.itemsize // WORD


@kernel
def rank_of(card: int) -> int:
    return card & (SUIT_STEP - 1)


@kernel
def suit_of(card: int) -> int:
    return card >> 4


@kernel
def fits(laws: Laws, card: int, onto: int) -> bool:
    return bool(laws.takes[onto] >> card & 1)


@kernel
def top_of(board: Board, column: int) -> int:
    card: int = board.columns[column, max(board.heights[column] - 1, 0)]
    return card


@kernel
def run_length(laws: Laws, board: Board, column: int) -> int:
    height: int = board.heights[column]
    start = max(height - 1, 0)
    while start > board.face_down[column] and fits(
        laws, board.columns[column, start], board.columns[column, start - 1]
    ):
        start -= 1
    return height - start


@kernel
def foundation_for(laws: Laws, board: Board, card: int) -> int:
    """Which of its suit's foundations takes this card, or -1."""
    for pile in range(laws.decks):
        if board.foundations[suit_of(card), pile] == rank_of(card) - 1:
            return pile
    return -1


@kernel
def is_safe(laws: Laws, board: Board, card: int) -> bool:
    """Whether the card can go home, and nothing could need it in a column."""
    suit, rank = suit_of(card), rank_of(card)
    if rank == ACE:
        return True
    if board.foundations[suit, laws.decks - 1] != rank - 1:
        return False
    for other in range(SUITS):
        if board.foundations[other, laws.decks - 1] + laws.safe_gap[suit, other] < rank:
            return False
    return True


@kernel
def is_won(laws: Laws, board: Board) -> bool:
    return board.home == SUITS * KING * laws.decks


@kernel
def can_redeal(laws: Laws, board: Board) -> bool:
    return board.stock_size == 0 and board.waste_size > 0 and board.redeals < laws.redeals


@kernel
def can_draw(laws: Laws, board: Board) -> bool:
    return board.stock_size > 0 or can_redeal(laws, board)


@entry
def shows_unseen(laws: Laws, board: Board) -> bool:
    """Whether a card has just been turned up that the search cannot see."""
    found = False
    for column in range(laws.columns):
        found |= top_of(board, column) == UNSEEN
    return found
