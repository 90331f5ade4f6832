"""Telling when a game is stuck."""

from collections import deque

from app.engine.cards import Pile
from app.engine.legal import legal_moves
from app.engine.moves import Column, Foundation, Transfer
from app.engine.position import Position, apply
from app.engine.view import View

# Past this many positions the game is given the benefit of the doubt.
_POSITIONS, _GLANCE = 1500, 25


def is_stuck(position: Position) -> bool:
    """Whether all that is left is shuffling cards to and fro. Too slow for a move's path."""
    return bool(_search(position, _POSITIONS))


def stuck_at_a_glance(position: Position) -> bool | None:
    """The answer of `is_stuck`, or None if it would take more than a moment to find."""
    return _search(position, _GLANCE)


def _search(position: Position, budget: int) -> bool | None:
    """Looks for progress.

    Progress is getting more cards home than now, or any move that cannot be played straight back.
    The search stops short of every such move, so the answer never depends on an unseen card.
    """
    start = position.view
    if start.won or (start.stock and not start.redeals):
        return False
    to_come = start.remembered + (start.waste if start.redeals_left else ())
    seen = {_shape(start)}
    pending = deque([position])
    while pending:
        position = pending.popleft()
        view = position.view
        moves = [move for move in legal_moves(view) if isinstance(move, Transfer)]
        if view.home > start.home or _takes_any(view, to_come):
            return False
        if not all(_reversible(view, move) for move in moves):
            return False
        if len(seen) > budget:
            return None
        for move in moves:
            after = apply(position, move)
            if (shape := _shape(after.view)) not in seen:
                seen.add(shape)
                pending.append(after)
    return True


def _shape(view: View) -> tuple[tuple[int, str], ...]:
    """The same for positions that differ only in the order of their columns."""
    columns = ("".join(map(str, column)) for column in view.columns)
    return tuple(sorted(zip(view.face_down, columns, strict=True)))


def _takes_any(view: View, cards: Pile) -> bool:
    return any(
        view.foundation_for(card) is not None
        or any(not column or view.rules.fits(card, column[-1]) for column in view.columns)
        for card in cards
    )


def _reversible(view: View, move: Transfer) -> bool:
    if not isinstance(move.source, Column):
        return isinstance(move.source, Foundation)
    column = view.columns[move.source.index]
    if move.count == len(column):
        return not view.face_down[move.source.index]
    return view.rules.fits(column[-move.count], column[-move.count - 1])
