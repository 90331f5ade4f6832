"""Deals: the cards of one game in dealing order, and the numbers that name them."""

import random
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate, pairwise

from app.engine.cards import ACE, DECK, LONGEST_WORD, Card, Pile, dealt_card
from app.engine.errors import MalformedError
from app.engine.malformed import DealNumberOutOfRange, NotADealNumber, OtherShuffle
from app.engine.rules import Rules, house_rules_text
from app.engine.variants import Variant
from app.reason import Verbatim

LAST_DEAL = 10**20 - 1
_FIRST_TWISTER_DEAL = 32000

# Digits, or digits in thousands (or lakhs) with one separator throughout.
_DEAL_NUMBER = re.compile(r"[0-9]+|[0-9]{1,3}([,.'\u2019_])(?:[0-9]{2,3}\1)*[0-9]{3}")


@dataclass(frozen=True, slots=True)
class Midgame:
    """How to lay out the cards of a game in progress: a pile at a time, as `Position.piles`."""

    sizes: tuple[int, ...]
    redeals: int  # how many have been used


@dataclass(frozen=True, slots=True)
class Deal:
    """How a game starts: from a shuffled pack or, with `midgame`, from any position.

    A pack's `cards` go to the columns a row at a time. The rest are the stock, in drawing order.
    """

    variant: Variant
    rules: Rules
    cards: Pile
    number: int | None = None
    midgame: Midgame | None = None

    @property
    def is_position(self) -> bool:
        return self.midgame is not None

    @property
    def house_rules(self) -> str:
        return house_rules_text(self.variant.rules, self.rules)

    @property
    def columns(self) -> tuple[Pile, ...]:
        """As they start, face-down cards included."""
        width = self.rules.columns
        if self.midgame:
            piles = self.piles[2:]
            return tuple(piles[width + left] + piles[left] for left in range(width))
        return tuple(self.cards[left : width * self.rules.depth : width] for left in range(width))

    @property
    def stock(self) -> Pile:
        if self.midgame:
            return self.piles[0]
        return self.cards[self.rules.columns * self.rules.depth :]

    @property
    def piles(self) -> list[Pile]:
        """As they start, in the order of `Position.piles`."""
        if self.midgame:
            ends = accumulate(self.midgame.sizes, initial=0)
            return [self.cards[start:end] for start, end in pairwise(ends)]
        rules, columns = self.rules, self.columns
        aces: list[Pile] = [(ace,) for ace in self.home_aces]
        return [
            self.stock,
            (),
            *(column[rules.hidden :] for column in columns),
            *(column[: rules.hidden] for column in columns),
            *(aces or [()] * (4 * rules.decks)),
        ]

    @property
    def home_aces(self) -> Pile:
        """The aces that start home and are not among `cards`, in the order of the foundations."""
        if self.midgame or not self.rules.aces:
            return ()
        codes = [str(card) for card in DECK if card.rank == ACE for _ in range(self.rules.decks)]
        return tuple(dealt_card(code, id) for id, code in enumerate(codes, len(self.cards)))


def in_dealing_order(cards: Iterable[Card | str]) -> Pile:
    """The same cards, each marked with its id."""
    return tuple(dealt_card(str(card), id) for id, card in enumerate(cards))


def numbered_deal(variant: Variant, number: int, rules: Rules | None = None) -> Deal:
    """The deal that PySolFC gives for this number. Stored games rely on it never changing."""
    rules = rules or variant.rules
    pack = list(DECK * rules.decks)
    for i, j in _swaps(number, len(pack)):
        pack[i], pack[j] = pack[j], pack[i]
    dealt = (card for card in reversed(pack) if not (rules.aces and card.rank == ACE))
    return Deal(variant, rules, in_dealing_order(dealt), number)


def _swaps(number: int, size: int) -> Iterator[tuple[int, int]]:
    twister, x = random.Random(number), number
    for i in range(size - 1, 0, -1):
        if number < _FIRST_TWISTER_DEAL:
            x = (214013 * x + 2531011) % 2**33
            yield i, (x // 65536 % 32768) % (i + 1)
        else:
            yield i, int(twister.random() * (i + 1))


def parse_deal_number(text: str) -> int:
    """Reads 617, #617, 1 000 000, 1,000,000, or ms617 as PySolFC shows it."""
    if len(text) > LONGEST_WORD:
        raise MalformedError(NotADealNumber(text))
    typed = "".join(text.split()).lower().removeprefix("#")
    if not _DEAL_NUMBER.fullmatch(typed.removeprefix("ms")):
        raise MalformedError(NotADealNumber(text))
    number = int(re.sub(r"\D", "", typed))
    if not 1 <= number <= LAST_DEAL:
        raise MalformedError(DealNumberOutOfRange(text, LAST_DEAL))
    if typed.startswith("ms") and number >= _FIRST_TWISTER_DEAL:
        raise MalformedError(OtherShuffle(text, Verbatim(f"ms{_FIRST_TWISTER_DEAL - 1}")))
    return number
