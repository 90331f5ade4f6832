"""A position to look at, not to play: for replays, reviews and the rules pages."""

from markupsafe import Markup

from app.engine.cards import Pile
from app.engine.errors import counted
from app.engine.moves import Move
from app.engine.view import View
from app.web.board.highlight import Highlight, highlight_of
from app.web.board.words import foundation_name, foundation_suit


def still(view: View, *, highlight: Move | None = None, label: str = "The table") -> Markup:
    """A picture that fills the width of its box. It has no ids, so a page may hold several.

    `highlight` is a move that could be played next. The page must include table/card_styles.html.
    """
    lit, decks = highlight_of(view, highlight), view.rules.decks
    stock = _pile(
        "stock",
        f"Stock: {counted(view.stock, 'card')}",
        f'<i class="{"card down" if view.stock else "spent"}"><b>{view.stock}</b></i>',
        lit,
    )
    waste = _pile("waste", f"Waste: {_names(view.waste[-1:])}", _cards(view.waste, lit), lit)
    foundations = "".join(
        _pile(
            f"f{index + 1}",
            f"{foundation_name(index, decks)}: {_names(pile[-1:])}",
            _cards(pile, lit),
            lit,
            f' data-suit="{foundation_suit(index, decks)}"',
        )
        for index, pile in enumerate(view.foundations)
    )
    columns = "".join(
        _pile(
            str(index + 1),
            f"Column {index + 1}: {f'{face_down} face down, ' if face_down else ''}{_names(pile)}",
            '<i class="card down"></i>' * face_down + _cards(pile, lit),
            lit,
        )
        for index, (pile, face_down) in enumerate(zip(view.columns, view.face_down, strict=True))
    )
    return Markup('<div class="still stage" role="group" aria-label="{}">{}</div>').format(
        label,
        Markup(
            f'<div class="board" data-columns="{len(view.columns)}" data-decks="{decks}">'
            f'<div class="hand">{stock}{waste}</div><div class="foundations">{foundations}</div>'
            f'<div class="columns">{columns}</div></div>'
        ),
    )


def _pile(key: str, name: str, cards: str, lit: Highlight, more: str = "") -> str:
    return (
        f'<div class="pile" data-pile="{key}" role="img" aria-label="{name}"'
        f"{more}{lit.on_pile(key)}>{cards}</div>"
    )


def _cards(pile: Pile, lit: Highlight) -> str:
    return "".join(
        f'<i class="card" data-card="{card}" data-card-id="{card.id}"{lit.on_card(card.id)}></i>'
        for card in pile
    )


def _names(pile: Pile) -> str:
    return ", ".join(card.name for card in pile) or "empty"
