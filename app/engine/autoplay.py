"""Moves that need no thought: sending safe cards home, and finishing a game."""

from collections.abc import Container, Sequence
from itertools import accumulate
from typing import TypeVar

from app.engine.cards import ACE, Card
from app.engine.moves import HOME, Column, Move, Source, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.searches.clearing import clearing_order
from app.engine.view import View

M = TypeVar("M", bound=Move)


def is_safe(view: View, card: Card) -> bool:
    """Whether nothing can need this card: its predecessors, and all that fit on it, are home."""
    return card.rank == ACE or all(
        # A suit's last foundation is its shortest.
        len(view.foundations[view.foundations_of(suit)[-1]]) >= card.rank - 1
        for suit in card.suit + view.rules.matching_suits(card.suit)
    )


def safe_move(view: View, *, held: Container[int] = (), uncover: bool = False) -> Transfer | None:
    """A move that sends a safe card home, leaving the cards whose ids are `held`."""
    for source, card in view.in_play():
        if view.foundation_for(card) is None or card.id in held or not is_safe(view, card):
            continue
        if uncover or not (isinstance(source, Column) and _last_face_up(view, source)):
            return Transfer(source, HOME)
    return None


def _last_face_up(view: View, column: Column) -> bool:
    return len(view.columns[column.index]) == 1 and view.face_down[column.index] > 0


def finishing_moves(position: Position) -> list[Transfer] | None:
    """Foundation moves that win the game, if it has no unseen card and needs nothing else."""
    view = position.view
    if view.stock or view.unseen_count:
        return None
    waste = [(card,) for card in view.waste] if view.waste_is_open else [view.waste]
    order = clearing_order((*view.columns, *waste), view.foundations)
    if order is None:
        return None
    moves, in_waste = [], list(range(len(view.columns), len(view.columns) + len(waste)))
    for pile in order:
        source: Source = Column(pile)
        if pile in in_waste:
            source = Waste(None if pile == in_waste[-1] else in_waste.index(pile))
            if view.waste_is_open:
                in_waste.remove(pile)
        moves.append(Transfer(source, HOME))
    return moves


def up_to_the_finish(position: Position, line: Sequence[M]) -> list[M]:
    """As much of a winning line as it takes for the game to finish by itself."""
    along = enumerate(accumulate(line, apply, initial=position))
    return list(line[: next((made for made, at in along if made and finishing_moves(at)), None)])
