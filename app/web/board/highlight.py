"""The cards and the pile that light up to show a move."""

from collections.abc import Sequence
from typing import NamedTuple

from app.engine.moves import HOME, Column, Move, Stock
from app.engine.view import View
from app.services.games.advised import Played

_MOVES_LIT = 5  # of a long line, which would light half the table


class Highlight(NamedTuple):
    cards: frozenset[int] = frozenset()
    pile: str = ""
    # In a review, what was played instead. A card or a pile may be in both.
    played: frozenset[int] = frozenset()
    played_pile: str = ""

    def on_card(self, card_id: int) -> str:
        return " data-lit" * (card_id in self.cards) + " data-played" * (card_id in self.played)

    def on_pile(self, pile: str) -> str:
        return " data-lit" * (pile == self.pile) + " data-played" * (pile == self.played_pile)


NOTHING = Highlight()


def highlight_of(view: View, move: Move | None) -> Highlight:
    if move is None:
        return NOTHING
    if isinstance(move, Stock):
        return Highlight(pile="stock")
    card = view.card_moved_by(move)
    if card is None:
        return NOTHING
    source = move.source
    cards = view.columns[source.index][-move.count :] if isinstance(source, Column) else (card,)
    is_home = move.target is HOME
    pile = f"f{(view.foundation_for(card) or 0) + 1}" if is_home else str(move.target)
    return Highlight(frozenset(card.id for card in cards), pile)


def as_played(view: View, move: Move) -> Highlight:
    lit = highlight_of(view, move)
    return Highlight(played=lit.cards, played_pile=lit.pile)


def two_lines(played: Sequence[Played], better: Sequence[Played]) -> Highlight:
    """The first cards that each line moves. If it only draws, the stock."""

    def cards(line: Sequence[Played]) -> frozenset[int]:
        return frozenset(card for step in line[:_MOVES_LIT] for card in highlight_of(*step).cards)

    def pile(line: Sequence[Played]) -> str:
        return "stock" if line and not cards(line) else ""

    return Highlight(cards(better), pile(better), cards(played), pile(played))
