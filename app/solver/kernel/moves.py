"""Moves as integers, and what they do to a board."""

from app.solver.kernel.board import (
    MAX_COLUMNS,
    UNLIMITED,
    Board,
    Laws,
    foundation_for,
    is_safe,
    rank_of,
    suit_of,
    top_of,
)
from app.solver.kernel.jit import entry, kernel

# A source or target is a column, or one of these. A source adds the card, or its waste index.
HOME, WASTE = MAX_COLUMNS, 128
NO_MOVE, DRAW, REDEAL = 0, 1, 2
SOURCE_SHIFT, TARGET_SHIFT, COUNT_SHIFT = 2, 11, 16
LAST_COUNTED_REDEAL = 9  # unlimited redeals past this one are all alike


@kernel
def transfer(source: int, target: int, count: int) -> int:
    return source << SOURCE_SHIFT | target << TARGET_SHIFT | count << COUNT_SHIFT


@kernel
def source_of(move: int) -> int:
    return (move & ((1 << TARGET_SHIFT) - 1)) >> SOURCE_SHIFT


@kernel
def target_of(move: int) -> int:
    return (move & ((1 << COUNT_SHIFT) - 1)) >> TARGET_SHIFT


@kernel
def count_of(move: int) -> int:
    return move >> COUNT_SHIFT


@kernel
def first_playable_waste(laws: Laws, board: Board) -> int:
    return 0 if laws.any_waste else max(board.waste_size - 1, 0)


@entry
def play(laws: Laws, board: Board, move: int) -> None:
    """Makes a legal move or shortcut."""
    if move == DRAW:
        board.stock_size -= 1
        board.waste[board.waste_size] = board.stock[board.stock_size]
        board.stock[board.stock_size] = 0
        board.waste_size += 1
    elif move == REDEAL:
        _redeal(laws, board)
    else:
        source, target, count = source_of(move), target_of(move), count_of(move)
        if target == HOME:
            card = _lift(laws, board, source)
            board.foundations[suit_of(card), foundation_for(laws, board, card)] += 1
            board.home += 1
        else:
            board.heights[target] += count
            for depth in range(count):
                board.columns[target, board.heights[target] - 1 - depth] = _lift(
                    laws, board, source
                )


@kernel
def _redeal(laws: Laws, board: Board) -> None:
    size = board.waste_size
    for index in range(size):
        board.stock[size - 1 - index] = board.waste[index]
        board.waste[index] = 0
    board.stock_size, board.waste_size = size, 0
    if laws.redeals != UNLIMITED or board.redeals < LAST_COUNTED_REDEAL:
        board.redeals += 1


@kernel
def _lift(laws: Laws, board: Board, source: int) -> int:
    card: int
    if source < HOME:
        height = board.heights[source] - 1
        card = board.columns[source, height]
        board.columns[source, height] = 0
        board.heights[source] = height
        board.face_down[source] = min(board.face_down[source], max(height - 1, 0))
    elif source >= WASTE:
        card = board.waste[source - WASTE]
        board.waste_size -= 1
        for index in range(source - WASTE, board.waste_size):
            board.waste[index] = board.waste[index + 1]
        board.waste[board.waste_size] = 0
    else:
        card = source - HOME
        pile = laws.decks - 1
        while board.foundations[suit_of(card), pile] != rank_of(card):
            pile -= 1
        board.foundations[suit_of(card), pile] -= 1
        board.home -= 1
    return card


@entry
def safe_move(laws: Laws, board: Board) -> int:
    """A move that sends a safe card home, in auto-play's order: turning a card up comes last."""
    turning = NO_MOVE
    for column in range(laws.columns):
        if is_safe(laws, board, top_of(board, column)):
            if not 0 < board.face_down[column] == board.heights[column] - 1:
                return transfer(column, HOME, 1)
            turning = transfer(column, HOME, 1)
    top = board.waste_size - 1
    if top >= 0 and is_safe(laws, board, board.waste[top]):
        return transfer(WASTE + top, HOME, 1)
    for index in range(first_playable_waste(laws, board), top):
        if is_safe(laws, board, board.waste[index]):
            return transfer(WASTE + index, HOME, 1)
    return turning


@kernel
def settle(laws: Laws, board: Board) -> None:
    """Sends every safe card home."""
    move = safe_move(laws, board)
    while move != NO_MOVE:
        play(laws, board, move)
        move = safe_move(laws, board)
