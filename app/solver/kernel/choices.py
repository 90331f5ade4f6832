"""The moves that a search tries.

The usual moves are what a good player would consider. With the unusual ones they are every legal
move, except those that cannot matter: a choice between empty columns, moving a whole column to an
empty one, and taking down a safe card.
"""

import numpy as np

from app.solver.kernel.board import (
    ACE,
    MAX_COLUMNS,
    SUIT_STEP,
    SUITS,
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
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.moves import DRAW, HOME, REDEAL, WASTE, first_playable_waste, transfer
from app.solver.kernel.structs import Ints, Struct, field

MAX_CHOICES = 4096  # more than every card to every pile
ANY_LENGTH = 13


class Choices(Struct):
    moves: Ints = field(np.int32, MAX_CHOICES)
    count: int = field(np.int64)
    usual: bool = field(np.bool_)  # which kind is being listed
    others: bool = field(np.bool_)  # whether there are moves of the other kind
    tops: Ints = field(np.int8, MAX_COLUMNS)
    wanted: int = field(np.int64)  # a bit for each card that some column takes
    spaces: int = field(np.int64)
    first_space: int = field(np.int64)


@entry
def list_choices(laws: Laws, board: Board, usual: bool, choices: Choices) -> None:
    choices.count, choices.usual, choices.others = 0, usual, False
    choices.wanted = choices.spaces = 0
    for column in range(laws.columns - 1, -1, -1):
        choices.tops[column] = top_of(board, column)
        choices.wanted |= laws.takes[choices.tops[column]]
        if board.heights[column] == 0:
            choices.spaces += 1
            choices.first_space = column

    loose = 0  # a bit for each card that would gain from somewhere new to go
    for column in range(laws.columns):
        if board.heights[column]:
            loose |= 1 << _from_column(laws, board, column, choices)
    for index in range(first_playable_waste(laws, board), board.waste_size):
        card = board.waste[index]
        loose |= 1 << card
        if foundation_for(laws, board, card) >= 0:
            _offer(choices, transfer(WASTE + index, HOME, 1), True)
        _onto_cards(laws, choices, card, WASTE + index, 1, True)
        if choices.spaces:
            _offer(choices, transfer(WASTE + index, choices.first_space, 1), True)
    _from_foundations(laws, board, loose, choices)

    if board.stock_size:
        _offer(choices, DRAW, True)
    elif can_redeal(laws, board):
        _offer(choices, REDEAL, True)


@kernel
def longest_carry(laws: Laws, spare_columns: int) -> int:
    return ANY_LENGTH if laws.runs else 1 << spare_columns


@kernel
def _from_column(laws: Laws, board: Board, column: int, choices: Choices) -> int:
    """Offers the moves of a column's top run, and returns that run's highest card."""
    height, run = board.heights[column], run_length(laws, board, column)
    if foundation_for(laws, board, choices.tops[column]) >= 0:
        _offer(choices, transfer(column, HOME, 1), True)
    carry = longest_carry(laws, choices.spaces)
    for count in range(1, min(run, carry) + 1):
        card = board.columns[column, height - count]
        gains = count == run or (
            foundation_for(laws, board, board.columns[column, height - count - 1]) >= 0
        )
        _onto_cards(laws, choices, card, column, count, gains or run > carry)
        if choices.spaces and count < height and count <= longest_carry(laws, choices.spaces - 1):
            _offer(choices, transfer(column, choices.first_space, count), gains)
    highest: int = board.columns[column, height - run]
    return highest


@kernel
def _from_foundations(laws: Laws, board: Board, loose: int, choices: Choices) -> None:
    for suit in range(SUITS):
        for pile in range(laws.decks):
            rank = board.foundations[suit, pile]
            if rank <= ACE or (pile and rank == board.foundations[suit, pile - 1]):
                continue
            card = suit * SUIT_STEP + rank
            if (choices.spaces or choices.wanted >> card & 1) and _is_needed(laws, board, card):
                helps = (laws.takes[card] & loose) != 0
                _onto_cards(laws, choices, card, HOME + card, 1, helps)
                if choices.spaces:
                    _offer(choices, transfer(HOME + card, choices.first_space, 1), False)


@kernel
def _is_needed(laws: Laws, board: Board, card: int) -> bool:
    """Whether a card that is home would be unsafe if it were taken down."""
    needed = False
    for suit in range(SUITS):
        shortest = board.foundations[suit, laws.decks - 1]
        needed |= shortest + laws.safe_gap[suit_of(card), suit] < rank_of(card)
    return needed


@kernel
def _onto_cards(
    laws: Laws, choices: Choices, card: int, source: int, count: int, usual: bool
) -> None:
    if choices.wanted >> card & 1:
        for target in range(laws.columns):
            if fits(laws, card, choices.tops[target]):
                _offer(choices, transfer(source, target, count), usual)


@kernel
def _offer(choices: Choices, move: int, usual: bool) -> None:
    if usual == choices.usual:
        choices.moves[choices.count] = move
        choices.count += 1
    else:
        choices.others = True
