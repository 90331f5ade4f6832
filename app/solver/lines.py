"""Turns a search's win into a short line of single moves that the rules core has checked."""

from dataclasses import replace

import numpy as np

from app.engine.cards import DECK
from app.engine.moves import Move
from app.engine.position import Position, apply
from app.engine.shortcuts import single_moves
from app.solver.encoding import decoded, encoded, laws_of, whole_board
from app.solver.kernel.lines import Replay, shorten, trace
from app.solver.kernel.moves import COUNT_SHIFT, NO_MOVE, play
from app.solver.kernel.tree import Tree, depth_of


def winning_line(position: Position, tree: Tree, winner: int) -> tuple[Move, ...]:
    laws = laws_of(position.rules, for_proof=True)
    line = np.zeros(2 * depth_of(tree, winner) + position.rules.pack_size, np.int32)
    size = trace(laws, tree, winner, whole_board(position), line)
    codes = shortened(position, line[:size].tolist())
    if not position.rules.runs:
        # Spelling out the shortcuts can show more moves to be needless.
        codes = shortened(position, _spelt_out(position, codes))
    moves = []
    for code in codes:
        moves.append(decoded(code, position.view))
        position = apply(position, moves[-1])
    if not position.view.won:
        raise RuntimeError("The solver's line does not win.")
    return tuple(moves)


def shortened(position: Position, codes: list[int]) -> list[int]:
    line = np.array(codes, np.int32)
    shorten(laws_of(position.rules, for_proof=True), whole_board(position), line, Replay.new())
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
