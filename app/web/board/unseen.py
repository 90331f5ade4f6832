"""The counter of cards not yet seen."""

from functools import cache

from markupsafe import escape

from app.engine.cards import ACE, KING, SUITS
from app.engine.rules import HOUSE_RULES
from app.engine.view import View
from app.words.cards import rank_label, suit_name
from app.words.language import Language, ngettext, spoken

_CELLS = {0: "<td class=none>0</td>"} | {
    count: f"<td>{count}</td>" for count in HOUSE_RULES["decks"].values()
}


def unseen_counter(view: View) -> str:
    ranks, suits = _headings(spoken())
    rows = "".join(
        f"<tr>{suits[suit]}{''.join([_CELLS[count] for count in counts])}</tr>"
        for suit, counts in view.unseen_by_suit().items()
    )
    caption = escape(ngettext("%(count)s unseen", "%(count)s unseen", view.unseen_count))
    return (
        f'<table class="unseen"><caption>{caption}</caption><tr><td></td>{ranks}</tr>{rows}</table>'
    )


@cache
def _headings(language: Language) -> tuple[str, dict[str, str]]:
    """Of the ranks, and of each suit. `language` is the one spoken, and keys the cache."""
    ranks = [f'<th scope="col">{escape(rank_label(rank))}</th>' for rank in range(ACE, KING + 1)]
    return "".join(ranks), {
        suit: f'<th scope="row" data-suit="{suit}"><span>{escape(suit_name(suit))}</span></th>'
        for suit in SUITS
    }
