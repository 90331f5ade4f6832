"""The counter of cards not yet seen. It is worked out from those that have been."""

from app.engine.cards import RANK_LABELS, SUIT_NAMES, SUITS
from app.engine.view import View

_RANKS = "".join(f'<th scope="col">{label}</th>' for label in RANK_LABELS)
_CELLS = ["<td class=none>0</td>", *(f"<td>{count}</td>" for count in range(1, 5))]


def unseen_counter(view: View) -> str:
    # The same sum as View.unseen, several times faster for hashing no card.
    left = {suit: [view.rules.decks] * len(RANK_LABELS) for suit in SUITS}
    for pile in (*view.columns, *view.foundations, view.waste, view.remembered):
        for card in pile:
            left[card.suit][card.rank - 1] -= 1
    rows = "".join(
        f'<tr><th scope="row" data-suit="{suit}"><span>{SUIT_NAMES[suit]}</span></th>'
        f"{''.join([_CELLS[count] for count in counts])}</tr>"
        for suit, counts in left.items()
    )
    return (
        f'<table class="unseen"><caption>{view.unseen_count} unseen</caption>'
        f"<tr><td></td>{_RANKS}</tr>{rows}</table>"
    )
