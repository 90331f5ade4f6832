"""Turns a search's win into a short line of single moves that the rules core has checked."""

from copy import deepcopy
from dataclasses import replace

import numpy as np

from app.engine.cards import DECK
from app.engine.moves import Move
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.solver.encoding import decoded, encoded, laws_of, whole_board
from app.solver.kernel.board import MAX_CARDS, Board, Laws
from app.solver.kernel.lines import Replay, shorten, trace
from app.solver.kernel.moves import COUNT_SHIFT, NO_MOVE, play
from app.solver.kernel.tree import Tree, depth_of


def traced(laws: Laws, tree: Tree, goal: int, start: Board) -> list[int]:
    """The moves from the tree's start to a node, shortened."""
    line = np.zeros(2 * depth_of(tree, goal) + MAX_CARDS, np.int32)
    size = trace(laws, tree, goal, deepcopy(start), line)
    return shortened(laws, start, line[:size].tolist())


def checked_line(position: Position, tree: Tree, goal: int) -> tuple[tuple[Move, ...], Position]:
    """The single moves that lead to a node, and the position that the rules core reaches."""
    laws, board = laws_of(position.rules, for_proof=True), whole_board(position)
    codes = traced(laws, tree, goal, board)
    if not position.rules.runs:
        # Spelling out the shortcuts can show more moves to be needless.
        codes = shortened(laws, board, _spelt_out(position, codes))
    moves = []
    for code in codes:
        moves.append(decoded(code, position.view))
        position = apply(position, moves[-1])
    return tuple(moves), position


def shortened(laws: Laws, start: Board, codes: list[int]) -> list[int]:
    line = np.array(codes, np.int32)
    shorten(laws, start, line, Replay.new())
    return [code for code in line.tolist() if code != NO_MOVE]


def _spelt_out(position: Position, codes: list[int]) -> list[int]:
    laws, board = laws_of(position.rules, for_proof=True), whole_board(position)
    width, singles = len(position.columns), []
    for code in codes:
        if code >> COUNT_SHIFT > 1:
            # A shortcut's moves depend only on the heights of the columns.
            columns = tuple(DECK[:height] for height in board.heights[:width])
            view = replace(position.view, columns=columns, face_down=(0,) * width)
            singles += [encoded(move, view) for move in single_moves(view, decoded(code, view))]
        else:
            singles.append(code)
        play(laws, board, code)
    return singles
