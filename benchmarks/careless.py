"""Two careless players, in the rules core: a beginner, who defines an easy deal, and an erratic
one, whose turns are the other half of a pair when the review's words are tried out."""

from random import Random

from app.engine.autoplay import safe_move
from app.engine.legal import legal_moves, legal_shortcuts, stock_move
from app.engine.moves import HOME, Column, Foundation, Move, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View

OVERLOOKS_ONE_IN = 10
SPACE_FROM_A_COLUMN_ONE_IN = 4
_LONGEST_TURN = 12


def careless_game(position: Position, random: Random) -> Position:
    """Where a beginner ends, who plays with auto-play on, and never plans or undoes."""
    while move := _beginners_move(position.view, random):
        position = apply(position, move)
    return position


def _beginners_move(view: View, random: Random) -> Move | None:
    """Home if anything can go; or else any build; or else something into a space; or else draw."""
    if safe := safe_move(view, uncover=True):
        return safe
    moves = [move for move in legal_moves(view) if isinstance(move, Transfer)]
    moves += legal_shortcuts(view)
    seen = (
        [move for move in moves if move.target is HOME]
        or [move for move in moves if _has_a_point(view, move) and not _into_space(view, move)]
        or _fillings(view, moves, random)
    )
    if view.stock and (not seen or random.randrange(OVERLOOKS_ONE_IN) == 0):
        return Stock.DRAW
    return random.choice(seen) if seen else None


def _fillings(view: View, moves: list[Transfer], random: Random) -> list[Transfer]:
    moves = [move for move in moves if _has_a_point(view, move) and _into_space(view, move)]
    from_waste = [move for move in moves if isinstance(move.source, Waste)]
    uncovering = [
        move
        for move in moves
        if isinstance(source := move.source, Column)
        and move.count < len(view.columns[source.index]) + view.face_down[source.index]
    ]
    if random.randrange(SPACE_FROM_A_COLUMN_ONE_IN) == 0:
        return uncovering or from_waste
    return from_waste or uncovering


def _has_a_point(view: View, move: Transfer) -> bool:
    """A run moves whole, unless the card that a part uncovers can go home."""
    if not isinstance(move.source, Column):
        return isinstance(move.source, Waste)
    if move.count == view.run_length(move.source.index):
        return True
    return view.foundation_for(view.columns[move.source.index][-move.count - 1]) is not None


def _into_space(view: View, move: Transfer) -> bool:
    return isinstance(move.target, Column) and not view.columns[move.target.index]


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
