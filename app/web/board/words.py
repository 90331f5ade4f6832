"""Piles and moves, as they are spoken."""

from app.engine.cards import SUIT_NAMES, SUITS
from app.engine.errors import counted
from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import Column, Foundation, Move, Stock
from app.engine.view import View


def foundation_suit(index: int, decks: int) -> str:
    return SUITS[index // decks]


def foundation_name(index: int, decks: int) -> str:
    name = f"{SUIT_NAMES[foundation_suit(index, decks)].capitalize()} foundation"
    return f"{name} {index % decks + 1}" if decks > 1 else name


def describe(view: View, move: Move) -> str:
    """A legal move as an instruction, without its full stop."""
    if isinstance(move, Stock):
        return "Draw a card" if move is Stock.DRAW else "Turn the waste over"
    card = view.card_moved_by(move)
    assert card is not None
    cards = f"the {card.name}"
    if move.count > 1:
        cards += f" and the {counted(move.count - 1, 'card')} on it"
    if isinstance(move.source, Column):
        origin = f"column {move.source}"
    else:
        origin = "its foundation" if isinstance(move.source, Foundation) else "the waste"
    if isinstance(move.target, Column):
        return f"Move {cards} from {origin} to column {move.target}"
    return f"Send {cards} home from {origin}"


def every_move(view: View) -> list[tuple[Move, str]]:
    """For the list from which a player without scripts chooses."""
    return [(move, describe(view, move)) for move in (*legal_moves(view), *legal_shortcuts(view))]
