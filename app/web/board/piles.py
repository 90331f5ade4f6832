"""The piles of a board that is being played. This runs on every move, so it joins plain strings.

Every card that has been seen is a button with that card's id, so that the browser
can follow it from pile to pile. Nothing here comes from a player, so nothing needs escaping.
"""

from functools import cache

from app.engine.cards import DECK, SUITS, Pile
from app.engine.errors import counted
from app.engine.view import View
from app.web.board.highlight import Highlight
from app.web.board.taps import Options, options
from app.web.board.words import foundation_name, foundation_suit


def _by_card(markup: str) -> dict[str, list[str]]:
    """The markup of each card, by suit and rank: hashing a card would cost more than the rest."""
    return {
        suit: ["", *(markup.format(card=card) for card in DECK if card.suit == suit)]
        for suit in SUITS
    }


_SHOWN = _by_card('" class="card" data-card="{card}" aria-label="{card.name}"')
_BURIED = _by_card('" class="card" data-buried="{card}" aria-hidden="true" inert></button>')
_FACE_DOWN = '<i class="card down" role="img" aria-label="face down"></i>'
_SLOT = '<button type="button" class="slot" aria-label="Empty"></button>'
_IDLE = ' type="button"'


def piles(view: View, lit: Highlight, *, playing: bool, spread: bool) -> str:
    cards = _Cards(options(view) if playing else {}, lit)
    decks = view.rules.decks
    foundations = [
        f"{_foundation(index, decks)}{lit.on_pile(f'f{index + 1}')}>{_SLOT}"
        f"{_buried(pile[:-1])}{cards.top(pile, '')}</div>"
        for index, pile in enumerate(view.foundations)
    ]
    columns = [
        f"{_column(number)}{lit.on_pile(str(number))}>{_SLOT}{_FACE_DOWN * face_down}"
        f"{cards.covered(pile[:-1])}{cards.top(pile, str(number))}</div>"
        for number, (pile, face_down) in enumerate(
            zip(view.columns, view.face_down, strict=True), 1
        )
    ]
    beneath = view.waste[:-1]
    waste = f'<div class="tray">{cards.covered(beneath)}</div>' if spread else _buried(beneath)
    waste_name = f"Waste, {counted(len(view.waste), 'card')}"
    return (
        f'<div class="hand">{_stock(view, lit)}{_pile("waste", waste_name)}>{_SLOT}'
        f"{waste}{cards.top(view.waste, 'w')}</div></div>"
        f'<div class="foundations">{"".join(foundations)}</div>'
        f'<div class="columns">{"".join(columns)}</div>'
    )


class _Cards:
    """Writes face-up cards. Without scripts, each submits its likeliest move."""

    def __init__(self, movable: dict[int, Options], lit: Highlight) -> None:
        self.moves = {
            card_id: f' name="move" value="{move}" data-to="{" ".join(piles)}"'
            f"{' data-obvious' * obvious}{lit.on_card(card_id)}"
            for card_id, (move, piles, obvious) in movable.items()
        }
        for card_id in lit.cards - movable.keys():
            self.moves[card_id] = ' type="button" data-lit'

    def covered(self, pile: Pile) -> str:
        moves = self.moves
        return "".join(
            [
                f'<button id="c{card.id}{_SHOWN[card.suit][card.rank]} tabindex="-1"'
                f"{moves.get(card.id, _IDLE)}></button>"
                for card in pile
            ]
        )

    def top(self, pile: Pile, source: str) -> str:
        if not pile:
            return ""
        card = pile[-1]
        # A card with no move asks to go home, so that the answer says why it cannot.
        move = self.moves.get(card.id) or (f' name="move" value="{source}-f"' if source else _IDLE)
        return f'<button id="c{card.id}{_SHOWN[card.suit][card.rank]}{move}></button>'


def _buried(pile: Pile) -> str:
    return "".join([f'<button id="c{card.id}{_BURIED[card.suit][card.rank]}' for card in pile])


def _pile(key: str, name: str) -> str:
    """An opening tag, left open for more attributes."""
    return f'<div id="pile-{key}" class="pile" data-pile="{key}" role="group" aria-label="{name}"'


@cache
def _column(number: int) -> str:
    return _pile(str(number), f"Column {number}")


@cache
def _foundation(index: int, decks: int) -> str:
    tag = _pile(f"f{index + 1}", foundation_name(index, decks))
    return f'{tag} data-suit="{foundation_suit(index, decks)}"'


def _stock(view: View, lit: Highlight) -> str:
    more = ""
    if view.stock:
        look, move, name = "card down", "d", f"Draw from the stock, {view.stock} left"
    elif view.waste and view.redeals_left:
        look, move, name = "spent redeal", "r", "Turn the waste over"
        if view.rules.redeals is not None:
            left = view.rules.redeals - view.redeals
            name, more = f"{name}, {counted(left, 'redeal')} left", f' data-redeals="{left}"'
    else:
        look, move, name = "spent", "d", "The stock is empty, 0 left"
    return (
        f'{_pile("stock", "Stock")}{lit.on_pile("stock")}><button id="stock" class="{look}" '
        f'name="move" value="{move}" aria-label="{name}"{more}><b>{view.stock}</b></button></div>'
    )
