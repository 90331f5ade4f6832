"""Moves that need no thought: sending safe cards home, and finishing a game."""

from collections.abc import Container

from app.engine.cards import ACE, Card
from app.engine.moves import HOME, Column, Transfer
from app.engine.position import Position, apply
from app.engine.view import View

# Only a choice between twins branches, so real games need a handful of positions.
_FINISH_POSITIONS = 3000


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
    if position.stock or position.view.unseen_count:
        return None
    tried: set[Position] = set()
    pending: list[tuple[Position, list[Transfer]]] = [(position, [])]
    while pending and len(tried) < _FINISH_POSITIONS:
        position, line = pending.pop()
        if position.view.won:
            return line
        if position not in tried:
            tried.add(position)
            for move in reversed(_ways_home(position.view)):
                pending.append((apply(position, move), [*line, move]))
    return None


def _ways_home(view: View) -> list[Transfer]:
    """The foundation moves to try, lowest card first: just one, if no twin could regret it."""
    if not _might_finish(view):
        return []
    ready = [pair for pair in view.in_play() if view.foundation_for(pair[1]) is not None]
    ready.sort(key=lambda pair: pair[1].rank)
    for source, card in ready:
        if len(view.foundations[view.foundations_of(card.suit)[-1]]) >= card.rank - 1:
            return [Transfer(source, HOME)]
    return [Transfer(source, HOME) for source, _ in ready]


def _might_finish(view: View) -> bool:
    """A quick, hopeful test: could every pile be cleared if twins never competed for a place?"""
    piles = [list(pile) for pile in view.columns]
    piles += [[card] for card in view.waste] if view.rules.waste == "any" else [list(view.waste)]
    wanted = {
        (len(view.foundations[index]) + 1, suit)
        for suit in "CSHD"
        for index in view.foundations_of(suit)
    }
    cleared = True
    while cleared:
        cleared = False
        for pile in piles:
            while pile and (pile[-1].rank, pile[-1].suit) in wanted:
                card = pile.pop()
                wanted.add((card.rank + 1, card.suit))
                cleared = True
    return not any(piles)
