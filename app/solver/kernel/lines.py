"""Winning lines: reading one from the tree, and taking the pointless moves out of it."""

from app.solver.kernel.board import (
    BOARD_WORDS,
    Board,
    Laws,
    can_redeal,
    fits,
    foundation_for,
    rank_of,
    run_length,
    suit_of,
    top_of,
)
from app.solver.kernel.choices import longest_carry
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import (
    DRAW,
    HOME,
    NO_MOVE,
    REDEAL,
    WASTE,
    count_of,
    first_playable_waste,
    play,
    safe_move,
    source_of,
    target_of,
    transfer,
)
from app.solver.kernel.structs import Ints, Struct, copy, field, words_of
from app.solver.kernel.tree import ROOT, Tree

NO_CARD = 0


class Replay(Struct):
    before: Board = field(Board)  # before the move in question
    original: Board = field(Board)
    shorter: Board = field(Board)


@entry
def trace(laws: Laws, tree: Tree, index: int, board: Board, line: Ints) -> int:
    """Writes out the moves from the board to a node, safe ones too, and returns their number.

    The line needs room for the node's depth, and for the safe moves.
    """
    unread = len(line)
    while index != ROOT:
        unread -= 1
        line[unread], index = tree.nodes[index].move, tree.nodes[index].parent
    size = 0
    while True:
        move = safe_move(laws, board)
        if move == NO_MOVE:
            if unread == len(line):
                return size
            move, unread = line[unread], unread + 1
        play(laws, board, move)
        line[size], size = move, size + 1


@entry
def shorten(laws: Laws, start: Board, line: Ints, replay: Replay) -> None:
    """Wherever a card moves twice and once or never would do, blanks the needless moves."""
    improved = True
    while improved:
        improved = False
        copy(replay.before, start)
        for first in range(len(line)):
            while line[first] > REDEAL and _merge_with_next(laws, line, first, replay):
                improved = True
            if line[first] != NO_MOVE:
                play(laws, replay.before, line[first])


@kernel
def _merge_with_next(laws: Laws, line: Ints, first: int, replay: Replay) -> bool:
    """Tries to join a move with the one that picks the same cards up again."""
    move, board = line[first], replay.original
    source, stop, count = source_of(move), target_of(move), count_of(move)
    copy(board, replay.before)
    card = _card_moved(laws, board, move)
    play(laws, board, move)
    height = board.heights[stop] if stop != HOME else 0
    for second in range(first + 1, len(line)):
        onward = line[second]
        if onward == NO_MOVE:
            continue
        play(laws, board, onward)
        if onward <= REDEAL:
            continue
        if source_of(onward) == (HOME + card if stop == HOME else stop) and (
            stop == HOME or board.heights[stop] < height
        ):
            target = target_of(onward)
            returns = target == source or (target == HOME and HOME <= source < WASTE)
            direct = NO_MOVE if returns else transfer(source, target, count)
            return _rewrite(laws, line, first, second, NO_MOVE, direct, replay) or _rewrite(
                laws, line, first, second, direct, NO_MOVE, replay
            )
    return False


@kernel
def _rewrite(
    laws: Laws, line: Ints, first: int, second: int, early: int, late: int, replay: Replay
) -> bool:
    """Replaces two moves, if the line stays legal and reaches the same board."""
    board = replay.shorter
    copy(board, replay.before)
    for index in range(first, second + 1):
        move = early if index == first else late if index == second else line[index]
        if move != NO_MOVE:
            if not is_legal(laws, board, move):
                return False
            play(laws, board, move)
    if not _are_same(board, replay.original):
        return False
    line[first], line[second] = early, late
    return True


@kernel
def _are_same(one: Board, other: Board) -> bool:
    same = True
    for index in range(BOARD_WORDS):
        same &= words_of(one)[index] == words_of(other)[index]
    return same


@kernel
def _card_moved(laws: Laws, board: Board, move: int) -> int:
    """The card that a move picks up (of a run, the highest), if it may be picked up."""
    source, count = source_of(move), count_of(move)
    card = NO_CARD
    if source < HOME:
        if count <= run_length(laws, board, source):
            card = board.columns[source, board.heights[source] - count]
    elif source >= WASTE:
        if count == 1 and source - WASTE >= first_playable_waste(laws, board):
            card = board.waste[source - WASTE]
    elif count == 1:
        for pile in range(laws.decks):
            if board.foundations[suit_of(source - HOME), pile] == rank_of(source - HOME):
                card = source - HOME
    return card


@kernel
def is_legal(laws: Laws, board: Board, move: int) -> bool:
    if move <= REDEAL:
        return board.stock_size > 0 if move == DRAW else can_redeal(laws, board)
    card, target, count = _card_moved(laws, board, move), target_of(move), count_of(move)
    if card == NO_CARD:
        return False
    if target == HOME:
        return count == 1 and foundation_for(laws, board, card) >= 0
    spare = 0
    for column in range(laws.columns):
        spare += column != target and board.heights[column] == 0
    return count <= longest_carry(laws, spare) and (
        board.heights[target] == 0 or fits(laws, card, top_of(board, target))
    )
