"""The long search for a finish, which tries each twin in turn. It can take a second.

It solves some tangles that the quick search gives up on. Players' records say `finish` wherever it
succeeds, so a smaller limit or another order of moves would make some of them unreadable.
"""

from app.engine.moves import HOME, Transfer
from app.engine.position import Position, apply
from app.engine.view import View

_POSITIONS = 3000


def long_finish(position: Position) -> list[Transfer] | None:
    """Like `finishing_moves`, but too slow for a move's path."""
    if position.stock or position.view.unseen_count:
        return None
    tried: set[Position] = set()
    pending: list[tuple[Position, list[Transfer]]] = [(position, [])]
    while pending and len(tried) < _POSITIONS:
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
    if not _has_hope(view):
        return []
    ready = [pair for pair in view.in_play() if view.foundation_for(pair[1]) is not None]
    ready.sort(key=lambda pair: pair[1].rank)
    for source, card in ready:
        if len(view.foundations[view.foundations_of(card.suit)[-1]]) >= card.rank - 1:
            return [Transfer(source, HOME)]
    return [Transfer(source, HOME) for source, _ in ready]


def _has_hope(view: View) -> bool:
    """Whether every pile could be cleared if twins shared a place."""
    piles = [list(pile) for pile in view.columns]
    piles += [[card] for card in view.waste] if view.waste_is_open else [list(view.waste)]
    wanted, cleared = set(view.wanted_home()), True
    while cleared:
        cleared = False
        for pile in piles:
            while pile and (pile[-1].rank, pile[-1].suit) in wanted:
                card = pile.pop()
                wanted.add((card.rank + 1, card.suit))
                cleared = True
    return not any(piles)
