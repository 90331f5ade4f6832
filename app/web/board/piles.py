"""The piles of a board that is being played. This runs on every move, so it joins plain strings.

Every card that has been seen is a button with that card's id, so that the browser can follow it
from pile to pile. Whatever holds words is escaped, and cached under the `language` being spoken.
"""

from functools import cache

from markupsafe import escape

from app.engine.cards import DECK, SUITS, Pile
from app.engine.legal import stock_move
from app.engine.moves import Stock
from app.engine.view import View, foundation_suit
from app.web.board.highlight import Highlight
from app.web.board.taps import Options, options
from app.web.board.tray import captions, tray
from app.words.cards import card_name
from app.words.language import Language, _, ngettext, pgettext, spoken
from app.words.piles import column_name, foundation_name

_IDLE = ' type="button"'


def piles(view: View, lit: Highlight, *, playing: bool, spread: bool, rows: int = 0) -> str:
    language, decks = spoken(), view.rules.decks
    cards = _Cards(options(view) if playing else {}, lit, language)
    slot, face_down = _slot(language), _face_down(language)
    foundations = [
        f"{tag}{lit.on_pile(key)}>{slot}{_buried(pile[:-1])}{cards.top(pile, '')}</div>"
        for (key, tag), pile in zip(_foundations(language, decks), view.foundations, strict=True)
    ]
    columns = [
        f"{tag}{lit.on_pile(key)}>{slot}{face_down * hidden}"
        f"{cards.covered(pile[:-1])}{cards.top(pile, key)}</div>"
        for (key, tag), pile, hidden in zip(
            _columns(language, len(view.columns)), view.columns, view.face_down, strict=True
        )
    ]
    beneath = view.waste[:-1]
    waste = (
        tray(cards.covered(beneath), captions(len(beneath), rows)) if spread else _buried(beneath)
    )
    stock = _stock_button(language, stock_move(view), view.stock, view.redeals_to_come)
    return (
        f'<div class="hand">{_stock(language)}{lit.on_pile("stock")}>{stock}</div>'
        f"{_waste(language, len(view.waste))}>{slot}{waste}{cards.top(view.waste, 'w')}</div></div>"
        f'<div class="foundations">{"".join(foundations)}</div>'
        f'<div class="columns">{"".join(columns)}</div>'
    )


class _Cards:
    """Writes face-up cards. Without scripts, each submits its likeliest move."""

    def __init__(self, movable: dict[int, Options], lit: Highlight, language: Language) -> None:
        self.shown = _shown(language)
        self.moves = {
            card_id: f' name="move" value="{move}" data-to="{" ".join(piles)}"'
            f"{' data-obvious' * obvious}{lit.on_card(card_id)}"
            for card_id, (move, piles, obvious) in movable.items()
        }
        for card_id in lit.cards - movable.keys():
            self.moves[card_id] = ' type="button" data-lit'

    def covered(self, pile: Pile) -> str:
        moves, shown = self.moves, self.shown
        return "".join(
            [
                f'<button id="c{card.id}{shown[card.suit][card.rank]} tabindex="-1"'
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
        return f'<button id="c{card.id}{self.shown[card.suit][card.rank]}{move}></button>'


def _by_card(markup: str) -> dict[str, list[str]]:
    """The markup of each card, by suit and rank: hashing a card would cost more than the rest."""
    found = {suit: [""] for suit in SUITS}
    for card in DECK:
        found[card.suit].append(markup.format(card=card, name=escape(card_name(card))))
    return found


_BURIED = _by_card('" class="card" data-buried="{card}" aria-hidden="true" inert></button>')


def _buried(pile: Pile) -> str:
    return "".join([f'<button id="c{card.id}{_BURIED[card.suit][card.rank]}' for card in pile])


@cache
def _shown(language: Language) -> dict[str, list[str]]:
    return _by_card('" class="card" data-card="{card}" aria-label="{name}"')


@cache
def _face_down(language: Language) -> str:
    name = escape(_("face down"))
    return f'<i class="card down" role="img" aria-label="{name}"></i>'


@cache
def _slot(language: Language) -> str:
    name = escape(pgettext("a pile", "Empty"))
    return f'<button type="button" class="slot" aria-label="{name}"></button>'


def _pile(key: str, name: str) -> str:
    """An opening tag, left open for more attributes."""
    return (
        f'<div id="pile-{key}" class="pile" data-pile="{key}" role="group" '
        f'aria-label="{escape(name)}"'
    )


@cache
def _columns(language: Language, count: int) -> list[tuple[str, str]]:
    """The key and the opening tag of each."""
    return [(str(n), _pile(str(n), column_name(n))) for n in range(1, count + 1)]


@cache
def _foundations(language: Language, decks: int) -> list[tuple[str, str]]:
    found = []
    for index in range(len(SUITS) * decks):
        key, suit = f"f{index + 1}", foundation_suit(index, decks)
        found.append((key, f'{_pile(key, foundation_name(index, decks))} data-suit="{suit}"'))
    return found


@cache
def _waste(language: Language, cards: int) -> str:
    return _pile("waste", ngettext("Waste, %(count)s card", "Waste, %(count)s cards", cards))


@cache
def _stock(language: Language) -> str:
    return _pile("stock", _("Stock"))


@cache
def _stock_button(language: Language, move: Stock | None, cards: int, redeals: int | None) -> str:
    look, more = "spent redeal", ""
    if move is Stock.DRAW:
        look = "card down"
        name = ngettext(
            "Draw from the stock, %(count)s left", "Draw from the stock, %(count)s left", cards
        )
    elif move is None:
        # It still asks for a card, so that the answer says why there is none.
        look, move, name = "spent", Stock.DRAW, _("The stock is empty, 0 left")
    elif redeals is None:
        name = _("Turn the waste over")
    else:
        more = f' data-redeals="{redeals}"'
        name = ngettext(
            "Turn the waste over, %(count)s redeal left",
            "Turn the waste over, %(count)s redeals left",
            redeals,
        )
    return (
        f'<button id="stock" class="{look}" name="move" value="{move}" '
        f'aria-label="{escape(name)}"{more}><b>{cards}</b></button>'
    )
