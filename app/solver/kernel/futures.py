"""Ways that the unseen cards might lie, and playing on through one of them.

A future is a board with every card filled in. Play still sees only its own board, into which a card
is copied when it is drawn or turned up.
"""

import numpy as np

from app.solver.kernel.board import (
    ACE,
    CARD_CODES,
    KING,
    MAX_CARDS,
    SUIT_STEP,
    SUITS,
    UNSEEN,
    Board,
    Laws,
    shows_unseen,
)
from app.solver.kernel.fingerprint import of_pile, scrambled
from app.solver.kernel.jit import kernel
from app.solver.kernel.moves import DRAW, REDEAL, play
from app.solver.kernel.network import Network
from app.solver.kernel.planner import Coach, best_within_reach
from app.solver.kernel.structs import Ints, Struct, copy, field
from app.solver.kernel.tree import Tree, visit


class Unseen(Struct):
    future: Board = field(Board)
    cards: Ints = field(np.int8, MAX_CARDS)  # in order of suit and rank
    shuffled: Ints = field(np.int8, MAX_CARDS)
    left: Ints = field(np.int8, CARD_CODES)
    count: int = field(np.int64)
    seed: int = field(np.int64)  # from those cards alone, so it lasts until one of them is seen


@kernel
def count_unseen(laws: Laws, board: Board, unseen: Unseen) -> None:
    """Works out which cards they are, as a player could."""
    left = unseen.left
    for card in range(CARD_CODES):
        left[card] = laws.decks
    for column in range(laws.columns):
        for index in range(board.heights[column]):
            left[board.columns[column, index]] -= 1
    for index in range(board.waste_size):
        left[board.waste[index]] -= 1
    for index in range(board.stock_size):
        left[board.stock[index]] -= 1
    for index in range(MAX_CARDS):
        unseen.cards[index] = 0
    unseen.count = 0
    for suit in range(SUITS):
        for rank in range(ACE, KING + 1):
            card = suit * SUIT_STEP + rank
            for pile in range(laws.decks):
                left[card] -= board.foundations[suit, pile] >= rank
            for _ in range(left[card]):
                unseen.cards[unseen.count] = card
                unseen.count += 1
    unseen.seed = int(np.int64(of_pile(unseen.cards, unseen.count, board.stock_size)[0]))


@kernel
def imagine(laws: Laws, board: Board, unseen: Unseen, number: int, draws: int) -> None:
    """Sets `unseen.future`. One shuffle is cut at every `draws` cards before the next is made, so
    that among a few futures each card comes early about as often as any other."""
    count, cards, future = unseen.count, unseen.shuffled, unseen.future
    shuffle, cut = divmod(number, max(count // draws, 1))
    for index in range(count):
        other = scrambled(unseen.seed + shuffle * MAX_CARDS + index) % (index + 1)
        cards[index] = cards[other]
        cards[other] = unseen.cards[index]
    copy(future, board)
    taken = cut * draws
    for index in range(board.stock_size - 1, -1, -1):
        if board.stock[index] == UNSEEN:
            future.stock[index], taken = cards[taken % count], taken + 1
    for column in range(laws.columns):
        for index in range(board.heights[column]):
            if board.columns[column, index] == UNSEEN:
                future.columns[column, index], taken = cards[taken % count], taken + 1


@kernel
def draw(laws: Laws, board: Board, future: Board) -> None:
    """Turns the waste over first, if the stock is empty."""
    if board.stock_size == 0:
        play(laws, board, REDEAL)
    top = board.stock_size - 1
    if board.stock[top] == UNSEEN:
        board.stock[top] = future.stock[top]
    play(laws, board, DRAW)


@kernel
def turn_up(laws: Laws, board: Board, future: Board) -> None:
    for column in range(laws.columns):
        top = board.heights[column] - 1
        if top >= 0 and board.columns[column, top] == UNSEEN:
            board.columns[column, top] = future.columns[column, top]


@kernel
def take_turn(
    laws: Laws, network: Network, tree: Tree, coach: Coach, board: Board, future: Board
) -> None:
    """Moves on to the best place to stop, turning cards up on the way."""
    while True:
        turn_up(laws, board, future)
        goal = best_within_reach(laws, network, tree, coach, board)
        visit(laws, tree, goal)
        copy(board, tree.board)
        if not shows_unseen(laws, board):
            return
