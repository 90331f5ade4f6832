"""A position to look at, not to play: for replays, reviews and the rules pages."""

from markupsafe import Markup, escape

from app.engine.cards import Pile
from app.engine.moves import Move
from app.engine.view import View, foundation_suit
from app.web.board.highlight import Highlight, highlight_of
from app.web.board.tray import always_spread, spread_attribute, tray
from app.words.language import _, ngettext
from app.words.piles import column_name, contents, foundation_name


def still(
    view: View,
    *,
    highlight: Move | None = None,
    lit: Highlight | None = None,
    label: str = "",
    spread_waste: bool = False,
) -> Markup:
    """A picture that fills the width of its box. It has no ids, so a page may hold several.

    `highlight` is a move that could be played next, and `lit` is any other choice of cards.
    The page must include table/card_styles.html.
    """
    lit, decks = lit or highlight_of(view, highlight), view.rules.decks
    stock = _pile(
        "stock",
        ngettext("Stock: %(count)s card", "Stock: %(count)s cards", view.stock),
        f'<i class="{"card down" if view.stock else "spent"}"><b>{view.stock}</b></i>',
        lit,
    )
    if spread_waste or always_spread(view.rules):
        spread, in_sight = f" {spread_attribute(view.rules)}", view.waste
        cards = tray(_cards(view.waste[:-1], lit)) + _cards(view.waste[-1:], lit)
    else:
        spread, in_sight, cards = "", view.waste[-1:], _cards(view.waste, lit)
    waste = _pile("waste", contents(_("Waste"), in_sight), cards, lit)
    foundations = "".join(
        _pile(
            f"f{index + 1}",
            contents(foundation_name(index, decks), pile[-1:]),
            _cards(pile, lit),
            lit,
            f' data-suit="{foundation_suit(index, decks)}"',
        )
        for index, pile in enumerate(view.foundations)
    )
    columns = "".join(
        _pile(
            str(index + 1),
            contents(column_name(index + 1), pile, face_down),
            '<i class="card down"></i>' * face_down + _cards(pile, lit),
            lit,
        )
        for index, (pile, face_down) in enumerate(zip(view.columns, view.face_down, strict=True))
    )
    return Markup('<div class="still stage" role="group" aria-label="{}">{}</div>').format(
        label or _("The table"),
        Markup(
            f'<div class="board" data-columns="{len(view.columns)}" data-decks="{decks}"{spread}>'
            f'<div class="hand">{stock}{waste}</div><div class="foundations">{foundations}</div>'
            f'<div class="columns">{columns}</div></div>'
        ),
    )


def _pile(key: str, name: str, cards: str, lit: Highlight, more: str = "") -> str:
    return (
        f'<div class="pile" data-pile="{key}" role="img" aria-label="{escape(name)}"'
        f"{more}{lit.on_pile(key)}>{cards}</div>"
    )


def _cards(pile: Pile, lit: Highlight) -> str:
    return "".join(
        f'<i class="card" data-card="{card}" data-card-id="{card.id}"{lit.on_card(card.id)}></i>'
        for card in pile
    )
