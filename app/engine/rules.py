"""The rules of a game as one value, and house rules as changes to it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from enum import StrEnum
from functools import reduce
from typing import Any

from app.engine.cards import Card
from app.engine.errors import MalformedError
from app.engine.malformed import (
    Either,
    NotAChoice,
    NotAHouseRule,
    NothingFaceUp,
    PackTooSmall,
    RuleGivenTwice,
    RulesTooLong,
    Span,
)
from app.reason import Reason, Verbatim

_LONGEST_RULES = 1000


class Build(StrEnum):
    SUIT = "suit"
    ALTERNATE = "alternate"
    OTHER_SUIT = "other-suit"
    ANY = "any"


_MATCHING_SUITS = {
    Build.SUIT: {"C": "C", "S": "S", "H": "H", "D": "D"},
    Build.ALTERNATE: {"C": "HD", "S": "HD", "H": "CS", "D": "CS"},
    Build.OTHER_SUIT: {"C": "SHD", "S": "CHD", "H": "CSD", "D": "CSH"},
    Build.ANY: dict.fromkeys("CSHD", "CSHD"),
}


@dataclass(frozen=True, slots=True)
class Rules:
    """Fields are named after the house rules. The defaults are Forty Thieves."""

    decks: int = 2
    columns: int = 10
    depth: int = 4
    hidden: int = 0
    build: Build = Build.SUIT
    runs: bool = False
    aces: bool = False
    waste: str = "top"
    redeals: int | None = 0  # None is unlimited

    def __post_init__(self) -> None:
        if self.hidden >= self.depth:
            raise MalformedError(NothingFaceUp(self.hidden, self.depth, self.depth - 1))
        if self.stock_size < 0:
            needed = self.columns * self.depth
            raise MalformedError(
                PackTooSmall(self.columns, self.depth, needed, self.dealt_size, self.decks)
            )

    @property
    def pack_size(self) -> int:
        return 52 * self.decks

    @property
    def dealt_size(self) -> int:
        """The cards in the columns and the stock: all but the aces that start home."""
        return (48 if self.aces else 52) * self.decks

    @property
    def stock_size(self) -> int:
        return self.dealt_size - self.columns * self.depth

    def matching_suits(self, suit: str) -> str:
        """The suits that may lie next to this one in a run."""
        return _MATCHING_SUITS[self.build][suit]

    def fits(self, card: Card, onto: Card) -> bool:
        return card.rank + 1 == onto.rank and card.suit in _MATCHING_SUITS[self.build][onto.suit]


def _numbers(least: int, most: int) -> dict[str, int]:
    return {str(number): number for number in range(least, most + 1)}


# Each house rule's words, and the values that they stand for.
HOUSE_RULES: Mapping[str, Mapping[str, Any]] = {
    "decks": _numbers(1, 4),
    "columns": _numbers(4, 16),
    "depth": _numbers(1, 8),
    "hidden": _numbers(0, 7),
    "build": {build.value: build for build in Build},
    "runs": {"yes": True, "no": False},
    "aces": {"yes": True, "no": False},
    "waste": {"top": "top", "any": "any"},
    "redeals": {**_numbers(0, 9), "unlimited": None},
}


def with_house_rules(base: Rules, text: str) -> Rules:
    """`base`, changed by words such as `redeals=unlimited waste=any`."""
    if len(text) > _LONGEST_RULES:
        raise MalformedError(RulesTooLong(_LONGEST_RULES))
    changes: dict[str, Any] = {}
    joined = "=".join(part.strip() for part in text.lower().split("="))
    for word in re.findall(r"[^\s,;]+", joined):
        key, equals, value = word.partition("=")
        if not equals or key not in HOUSE_RULES:
            raise MalformedError(NotAHouseRule(word, tuple(map(Verbatim, HOUSE_RULES))))
        choices = HOUSE_RULES[key]
        if value not in choices:
            raise MalformedError(NotAChoice(Verbatim(key), _choices(key), value))
        if changes.setdefault(key, choices[value]) != choices[value]:
            raise MalformedError(RuleGivenTwice(Verbatim(key)))
    return replace(base, **changes) if changes else base


def rule_words(rules: Rules) -> dict[str, str]:
    """Every rule, as its house-rule word."""
    return {
        rule.name: word
        for rule in fields(rules)
        for word, value in HOUSE_RULES[rule.name].items()
        if value == getattr(rules, rule.name)
    }


def house_rules_text(base: Rules, rules: Rules) -> str:
    """The words that turn `base` into `rules`; empty if they are the same."""
    if rules is base:
        return ""
    standard = rule_words(base)
    return " ".join(
        f"{key}={word}" for key, word in rule_words(rules).items() if word != standard[key]
    )


def _choices(key: str) -> Reason | Verbatim:
    numbers = [int(word) for word in HOUSE_RULES[key] if word.isdigit()]
    choices: list[Reason | Verbatim] = [Span(numbers[0], numbers[-1])] if numbers else []
    choices += [Verbatim(word) for word in HOUSE_RULES[key] if not word.isdigit()]
    return reduce(Either, choices)
