"""A careless player's turns: the other half of a pair, when the review's words are tried out."""

from random import Random

from app.engine.legal import legal_moves, stock_move
from app.engine.moves import HOME, Column, Foundation, Move, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View

_LONGEST_TURN = 12


def careless_turn(position: Position, random: Random) -> list[Move]:
    """Mostly the first thing that catches the eye, and sometimes any move at all."""
    line: list[Move] = []
    greedy = random.random() < 0.6
    while len(line) < _LONGEST_TURN and random.random() > (0.1 if greedy else 0.35):
        view = position.view
        moves = [move for move in legal_moves(view) if isinstance(move, Transfer)]
        if not (moves := _eye_catching(view, moves) if greedy else moves):
            break
        line.append(random.choice(moves))
        position = apply(position, line[-1])
        if position.view.unseen_count < view.unseen_count:
            return line
    return [*line, turn] if (turn := stock_move(position.view)) else line


def _eye_catching(view: View, moves: list[Transfer]) -> list[Transfer]:
    moves = [move for move in moves if not isinstance(move.source, Foundation)]
    return (
        [move for move in moves if move.target is HOME]
        or [move for move in moves if isinstance(move.source, Waste)]
        or [move for move in moves if _builds_afresh(view, move)]
    )


def _builds_afresh(view: View, move: Transfer) -> bool:
    match move:
        case Transfer(Column(source), Column(target), count):
            return bool(view.columns[target]) and count == view.run_length(source)
    return False
