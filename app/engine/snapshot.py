"""A game's cards and position in a few bytes, so that a move never replays the log."""

from functools import lru_cache

from app.engine.cards import Pile
from app.engine.deals import Deal, in_dealing_order
from app.engine.position import Position
from app.engine.rules import with_house_rules
from app.engine.variants import VARIANTS

# A pack has at most 208 cards, so no id is ever this byte.
_BETWEEN_PILES = b"\xff"


def pack_text(deal: Deal) -> str:
    return "".join(map(str, deal.cards))


@lru_cache(maxsize=4096)
def unpack_deal(variant: str, house_rules: str, pack: str, number: int | None) -> Deal:
    cards = in_dealing_order(pack[start : start + 2] for start in range(0, len(pack), 2))
    known = VARIANTS[variant]
    return Deal(known, with_house_rules(known.rules, house_rules), cards, number)


def pack_position(position: Position) -> bytes:
    """Two bytes of redeals used, then each pile as the ids of its cards."""
    piles = (
        position.stock,
        position.waste,
        *position.columns,
        *position.face_down,
        *position.foundations,
    )
    ids = (bytes([card.id for card in pile]) for pile in piles)
    return position.redeals.to_bytes(2) + _BETWEEN_PILES.join(ids)


def unpack_position(deal: Deal, data: bytes) -> Position:
    card_at = (deal.cards + deal.home_aces).__getitem__
    piles: list[Pile] = [tuple(map(card_at, pile)) for pile in data[2:].split(_BETWEEN_PILES)]
    stock, waste, *rest = piles
    width = deal.rules.columns
    return Position(
        deal.rules,
        columns=tuple(rest[:width]),
        face_down=tuple(rest[width : 2 * width]),
        foundations=tuple(rest[2 * width :]),
        waste=waste,
        stock=stock,
        redeals=int.from_bytes(data[:2]),
    )
