"""A game's cards and position in a few bytes, so that a move never replays the log."""

from functools import lru_cache

from app.engine.deals import Deal, Midgame, in_dealing_order
from app.engine.position import Position
from app.engine.rules import with_house_rules
from app.engine.variants import VARIANTS

# A pack has at most 208 cards, so no id is ever this byte.
_BETWEEN_PILES = b"\xff"


def pack_text(deal: Deal) -> str:
    """The cards. For a game in progress, the redeals used and the size of each pile follow."""
    numbers = (deal.midgame.redeals, *deal.midgame.sizes) if deal.midgame else ()
    return " ".join(["".join(map(str, deal.cards)), *map(str, numbers)])


@lru_cache(maxsize=4096)
def unpack_deal(variant: str, house_rules: str, pack: str, number: int | None) -> Deal:
    codes, *numbers = pack.split()
    cards = in_dealing_order(codes[start : start + 2] for start in range(0, len(codes), 2))
    midgame = Midgame(tuple(map(int, numbers[1:])), int(numbers[0])) if numbers else None
    known = VARIANTS[variant]
    return Deal(known, with_house_rules(known.rules, house_rules), cards, number, midgame)


def pack_position(position: Position) -> bytes:
    """Two bytes of redeals used, then each pile as the ids of its cards."""
    ids = (bytes([card.id for card in pile]) for pile in position.piles)
    return position.redeals.to_bytes(2) + _BETWEEN_PILES.join(ids)


def unpack_position(deal: Deal, data: bytes) -> Position:
    card_at = (deal.cards + deal.home_aces).__getitem__
    piles = [tuple(map(card_at, pile)) for pile in data[2:].split(_BETWEEN_PILES)]
    return Position.of_piles(deal.rules, piles, int.from_bytes(data[:2]))
