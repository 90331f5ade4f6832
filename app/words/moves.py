"""Moves, as they are spoken."""

from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import Column, Move, Stock, Transfer, Waste
from app.engine.view import View
from app.words.cards import card_name
from app.words.language import _, ngettext


def describe(view: View, move: Move) -> str:
    """A legal move as an instruction, without its full stop."""
    if isinstance(move, Stock):
        return _("Draw a card") if move is Stock.DRAW else _("Turn the waste over")
    card = view.card_moved_by(move)
    assert card is not None
    fields = {"card": card_name(card), "source": move.source, "target": move.target}
    match move:
        case Transfer(Column(), Column(), 1):
            return _("Move the %(card)s from column %(source)s to column %(target)s", **fields)
        case Transfer(Column(), Column(), count):
            return ngettext(
                "Move the %(card)s and the card on it from column %(source)s to column %(target)s",
                "Move the %(card)s and the %(count)s cards on it "
                "from column %(source)s to column %(target)s",
                count - 1,
                **fields,
            )
        case Transfer(Column()):
            return _("Send the %(card)s home from column %(source)s", **fields)
        case Transfer(Waste(), Column()):
            return _("Move the %(card)s from the waste to column %(target)s", **fields)
        case Transfer(Waste()):
            return _("Send the %(card)s home from the waste", **fields)
    return _("Move the %(card)s from its foundation to column %(target)s", **fields)


def every_move(view: View) -> list[tuple[Move, str]]:
    """For the list from which a player without scripts chooses."""
    return [(move, describe(view, move)) for move in (*legal_moves(view), *legal_shortcuts(view))]
