"""Checking that typed cards make up the pack, no more and no less."""

from collections import Counter
from collections.abc import Iterable

from app.engine.cards import Card
from app.engine.reading.rows import Written
from app.engine.reading.unreadable import (
    AceWritten,
    CardDoubled,
    CardsMissing,
    DoubledAndMissing,
    ManyCardsMissing,
)
from app.reason import Reason, Verbatim

_MOST_NAMED = 8


def codes(cards: Iterable[Card]) -> tuple[Verbatim, ...]:
    """For a message about a text, which names cards as they are typed."""
    return tuple(Verbatim(card) for card in cards)[:_MOST_NAMED]


def spare_card(written: list[Written], pack: Iterable[Card]) -> Card | None:
    """Of the cards that are written too often, the one to name."""
    wanted = Counter(pack)
    spare = Counter(each.card for each in written) - wanted
    return min(spare, key=lambda card: (card in wanted, -card.rank), default=None)


def fault_in_pack(
    written: list[Written], pack: Iterable[Card], short_line: int
) -> tuple[int, Reason] | None:
    """The line and the cause. `short_line` is where a missing card most likely belongs."""
    wanted, found = Counter(pack), Counter(each.card for each in written)
    lacking = sorted((wanted - found).elements())
    kind = CardsMissing if len(lacking) <= _MOST_NAMED else ManyCardsMissing
    missing = kind(codes(lacking), len(lacking))
    if (card := spare_card(written, wanted.elements())) is None:
        return (short_line, missing) if lacking else None
    lines = sorted({each.line for each in written if each.card == card})
    if card not in wanted:
        return lines[0], AceWritten(Verbatim(card))
    named = tuple(lines[:_MOST_NAMED])
    doubled = CardDoubled(Verbatim(card), found[card], named, len(named), wanted[card])
    return lines[-1], DoubledAndMissing(doubled, missing) if lacking else doubled
