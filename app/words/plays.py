"""A move that was played, in as few words as will tell it from another."""

from app.engine.moves import Column, Move, Transfer, Waste
from app.engine.view import View
from app.words.cards import card_label
from app.words.language import _
from app.words.moves import describe


def in_brief(view: View, move: Move) -> tuple[str, str]:
    """Two labels: where the card went, and where from. The target is named by its card, because
    two games may hold that in different columns."""
    if not isinstance(move, Transfer) or (moved := view.card_moved_by(move)) is None:
        return describe(view, move), ""
    card = card_label(moved)
    if not isinstance(move.target, Column):
        went = _("%(card)s home", card=card)
    elif column := view.columns[move.target.index]:
        went = _("%(card)s onto %(other)s", card=card, other=card_label(column[-1]))
    else:
        went = _("%(card)s to an empty column", card=card)
    match move.source:
        case Column():
            return went, _("from column %(number)s", number=move.source)
        case Waste():
            return went, _("from the waste")
    return went, _("from its foundation")
