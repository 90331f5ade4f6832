"""The careless player of `benchmarks.careless.careless_game`, compiled."""

import numpy as np

from app.engine.rules import Rules
from app.solver.encoding import laws_of
from app.solver.kernel.board import (
    MAX_CARDS,
    MAX_COLUMNS,
    SUITS,
    Board,
    Laws,
    fits,
    foundation_for,
    run_length,
    top_of,
)
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, HOME, NO_MOVE, WASTE, play, settle, transfer
from app.solver.kernel.structs import Ints, Struct, copy, field
from benchmarks.careless import OVERLOOKS_ONE_IN, SPACE_FROM_A_COLUMN_ONE_IN


class Table(Struct):
    empty: Board = field(Board)
    dealt: Board = field(Board)
    board: Board = field(Board)
    moves: Ints = field(np.int64, MAX_CARDS * MAX_COLUMNS)
    dice: int = field(np.int64)


def cards_home(rules: Rules, packs: Ints, games: int, seed: int) -> Ints:
    """For each pack, a row with the result of each game. One seed always gives the same games."""
    results, table = np.empty((len(packs), games), np.int16), Table.new()
    table.dice = int(np.random.default_rng(seed).integers(2**62))
    laws = laws_of(rules, for_proof=False)
    _play_all(laws, rules.depth, rules.hidden, rules.aces, table, packs, results)
    return results


@entry
def _play_all(
    laws: Laws, depth: int, hidden: int, aces: bool, table: Table, packs: Ints, results: Ints
) -> None:
    for row in range(len(packs)):
        copy(table.dealt, table.empty)
        _deal(laws, depth, hidden, aces, table.dealt, packs[row])
        for game in range(results.shape[1]):
            copy(table.board, table.dealt)
            move = _next_move(laws, table)
            while move != NO_MOVE:
                play(laws, table.board, move)
                move = _next_move(laws, table)
            results[row, game] = table.board.home


@kernel
def _deal(laws: Laws, depth: int, hidden: int, aces: bool, board: Board, pack: Ints) -> None:
    for column in range(laws.columns):
        board.heights[column], board.face_down[column] = depth, hidden
        for row in range(depth):
            board.columns[column, row] = pack[row * laws.columns + column]
    board.stock_size = len(pack) - depth * laws.columns
    for index in range(board.stock_size):
        board.stock[index] = pack[len(pack) - 1 - index]
    for ace in range(SUITS * laws.decks if aces else 0):
        board.foundations[ace % SUITS, ace // SUITS] = 1
        board.home += 1


@kernel
def _next_move(laws: Laws, table: Table) -> int:
    board = table.board
    count = _moves_home(laws, table)
    if count:  # no card is safe unless it can go home, and this saves looking
        home = board.home
        settle(laws, board)
        if board.home > home:
            count = _moves_home(laws, table)
    if not count:
        count = _builds(laws, table)
    if not count:
        count = _fillings(laws, table)
    if board.stock_size and (not count or _roll(table, OVERLOOKS_ONE_IN) == 0):
        return DRAW
    move: int = table.moves[_roll(table, count)] if count else NO_MOVE
    return move


@kernel
def _moves_home(laws: Laws, table: Table) -> int:
    board, count = table.board, 0
    for column in range(laws.columns):
        if board.heights[column] and foundation_for(laws, board, top_of(board, column)) >= 0:
            count = _note(table, count, transfer(column, HOME, 1))
    top = board.waste_size - 1
    if top >= 0 and foundation_for(laws, board, board.waste[top]) >= 0:
        count = _note(table, count, transfer(WASTE + top, HOME, 1))
    return count


@kernel
def _builds(laws: Laws, table: Table) -> int:
    board, count, wanted, spaces = table.board, 0, 0, 0
    for column in range(laws.columns):
        wanted |= laws.takes[top_of(board, column)]
        spaces += board.heights[column] == 0
    for source in range(laws.columns):
        length = run_length(laws, board, source)
        for cards in range(1, _within_reach(laws, length, spaces) + 1):
            card = board.columns[source, board.heights[source] - cards]
            if wanted >> card & 1 and _has_a_point(laws, board, source, cards, length):
                count = _note_builds(laws, table, count, source, card, cards)
    top = board.waste_size - 1
    if top >= 0 and wanted >> board.waste[top] & 1:
        count = _note_builds(laws, table, count, WASTE + top, board.waste[top], 1)
    return count


@kernel
def _note_builds(laws: Laws, table: Table, count: int, source: int, card: int, cards: int) -> int:
    for target in range(laws.columns):
        if fits(laws, card, top_of(table.board, target)):
            count = _note(table, count, transfer(source, target, cards))
    return count


@kernel
def _fillings(laws: Laws, table: Table) -> int:
    board, count, space, spaces = table.board, 0, 0, 0
    for column in range(laws.columns):
        if not board.heights[column]:
            space, spaces = column, spaces + 1
    if not spaces:
        return 0
    if not board.waste_size or _roll(table, SPACE_FROM_A_COLUMN_ONE_IN) == 0:
        count = _uncoverings(laws, table, space, spaces - 1)
    if board.waste_size and not count:
        count = _note(table, count, transfer(WASTE + board.waste_size - 1, space, 1))
    return count


@kernel
def _uncoverings(laws: Laws, table: Table, space: int, spare: int) -> int:
    board, count = table.board, 0
    for source in range(laws.columns):
        length = run_length(laws, board, source)
        for cards in range(1, _within_reach(laws, length, spare) + 1):
            if cards < board.heights[source] and _has_a_point(laws, board, source, cards, length):
                count = _note(table, count, transfer(source, space, cards))
    return count


@kernel
def _within_reach(laws: Laws, length: int, spare: int) -> int:
    """How many cards of a run can move at once, with the table's shortcuts."""
    return length if laws.runs else min(length, 1 << spare)


@kernel
def _has_a_point(laws: Laws, board: Board, column: int, cards: int, length: int) -> bool:
    """A run moves whole, unless the card that a part uncovers can go home."""
    if cards == length:
        return True
    uncovered = board.columns[column, board.heights[column] - cards - 1]
    return foundation_for(laws, board, uncovered) >= 0


@kernel
def _note(table: Table, count: int, move: int) -> int:
    table.moves[count] = move
    return count + 1


@kernel
def _roll(table: Table, sides: int) -> int:
    table.dice = table.dice * 6364136223846793005 + 1442695040888963407
    return (table.dice >> 32 & 0xFFFFFFFF) * sides >> 32
