"""Rearranging the cards that a player has not seen, so that their order can tell nothing."""

from collections.abc import Sequence
from functools import reduce
from secrets import SystemRandom

from app.engine.cards import Card, dealt_card
from app.engine.moves import Move
from app.engine.position import Position, apply


def reshuffled(position: Position) -> Position:
    """The same view, over a fresh shuffle."""
    unseen = _unseen(position)
    return _replaced(position, unseen, SystemRandom().sample(unseen, len(unseen)))


def as_seen(start: Position, line: Sequence[Move]) -> Position:
    """`start`, with the cards that the line never shows put in order. The line plays the same."""
    unseen = _unseen(reduce(apply, line, start))
    return _replaced(start, unseen, sorted(unseen))


def _unseen(position: Position) -> list[Card]:
    stock = () if position.redeals else position.stock
    return [card for pile in (stock, *position.face_down) for card in pile]


def _replaced(position: Position, old: Sequence[Card], new: Sequence[Card]) -> Position:
    """Ids stay where they are, or they would tell where each card came from."""
    swap = {was.id: dealt_card(str(card), was.id) for was, card in zip(old, new, strict=True)}
    piles = [tuple(swap.get(card.id, card) for card in pile) for pile in position.piles]
    return Position.of_piles(position.rules, piles, position.redeals)
