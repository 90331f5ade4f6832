"""A typed line of cards."""

import re
from dataclasses import dataclass, replace

from app.engine.cards import CODE, Card, parse_card, plain_suits
from app.engine.reading.typed import Line, at_line

_SYMBOL = "[♣♧♠♤♥♡❤♦♢]"
_RANK = "(?:10|[A2-9TJQK])"
_RANK_APART = re.compile(rf"\b({_RANK}) ({_SYMBOL})(?!{_RANK}(?!{_SYMBOL}))", re.IGNORECASE)
_SUIT_FIRST = re.compile(rf"(?<![^ ,;<:])({_SYMBOL})({_RANK})\b", re.IGNORECASE)
_RUN_TOGETHER = re.compile(f"(?:{CODE.pattern})++")
_NOTHING = re.compile(r"[(\[]?(?:|-+|empty|none|nothing|nil|n/a)[)\]]?", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Written:
    """A card, and where and how it was typed."""

    card: Card
    line: int
    face_down: bool


@dataclass(frozen=True, slots=True)
class Row:
    line: int
    cards: tuple[Written, ...]
    marked: bool = False  # it has < or >, if only round nothing
    width: int = 0  # in characters, which shows where a long line was wrapped

    def __len__(self) -> int:
        return len(self.cards)

    def __bool__(self) -> bool:
        return True

    def joined(self, *later: "Row") -> "Row":
        cards = tuple(card for row in (self, *later) for card in row.cards)
        return replace(self, cards=cards, marked=any(row.marked for row in (self, *later)))


def read_row(line: Line) -> Row:
    cards, inside, words = [], False, _words(line.text)
    with at_line(line.number):
        for word in words:
            if word in "<>":
                inside = word == "<"
            else:
                cards.append(Written(parse_card(word), line.number, inside))
    return Row(line.number, tuple(cards), "<" in words, len(line.text))


def is_nothing(text: str) -> bool:
    """An empty pile: no words, or "(empty)" and the like."""
    return not _words(text)


def holds_cards(text: str) -> bool:
    """Mostly cards: a line with one mistyped card is not prose, and "As promised" is."""
    words = [word for word in _words(text) if word not in "<>"]
    others = [word for word in words if not CODE.fullmatch(plain_suits(word))]
    cards = len(words) - len(others)
    if cards == 1 and any(len(word) > 3 for word in others):
        return False
    return cards >= max(1, len(others))


def with_whole_cards(text: str) -> str:
    """10 ♥ and ♥10 become 10♥."""
    return _SUIT_FIRST.sub(r"\2\1", _RANK_APART.sub(r"\1\2", text))


def _words(text: str) -> list[str]:
    words: list[str] = []
    for typed in re.findall("[<>]|[^<> ,;]+", with_whole_cards(text)):
        word = typed.strip(".'")  # a phone ends a line with a full stop
        if _RUN_TOGETHER.fullmatch(plain := plain_suits(word)):
            words += [card[0] for card in CODE.finditer(plain)]
        elif not _NOTHING.fullmatch(word):
            words.append(word)
    return words
