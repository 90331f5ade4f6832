"""Says in one line what a hinted move is for."""

from app.engine.moves import HOME, Move, Stock
from app.engine.view import View

NOTHING_HELPS = "The coach can find no move that helps."


def reason_for(view: View, move: Move) -> str:
    if isinstance(move, Stock):
        return "Draw a card." if move is Stock.DRAW else "Turn the waste over for another pass."
    card = view.card_moved_by(move)
    assert card is not None
    if move.target is HOME:
        return f"Send the {card.label} home."
    return f"Move the {card.label} to column {move.target}."
