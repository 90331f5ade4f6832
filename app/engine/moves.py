"""Moves and commands, and their notation: `str` writes one and `parse_action` reads one."""

import re
from dataclasses import dataclass
from enum import StrEnum

from app.engine.cards import LONGEST_WORD, Card, parse_card, plain_suits
from app.engine.errors import MalformedError
from app.engine.malformed import CommandForAMove, NotAMove


class Stock(StrEnum):
    DRAW = "d"
    REDEAL = "r"


@dataclass(frozen=True, slots=True)
class Column:
    index: int  # from 0; the notation counts from 1

    def __str__(self) -> str:
        return str(self.index + 1)


@dataclass(frozen=True, slots=True)
class Waste:
    index: int | None = None  # from 0 at the bottom; None is the top card

    def __str__(self) -> str:
        return "w" if self.index is None else f"w{self.index + 1}"


@dataclass(frozen=True, slots=True)
class Foundation:
    """As a source: the foundation that has this card on top."""

    card: Card

    def __str__(self) -> str:
        return str(self.card)


class Home(StrEnum):
    """As a target: whichever foundation takes the card."""

    HOME = "f"


HOME = Home.HOME
Source = Column | Waste | Foundation
Target = Column | Home


@dataclass(frozen=True, slots=True)
class Transfer:
    source: Source
    target: Target
    count: int = 1

    def __str__(self) -> str:
        return f"{self.source}-{self.target}" + (f"x{self.count}" if self.count > 1 else "")


class Command(StrEnum):
    UNDO = "undo"
    REDO = "redo"
    RESTART = "restart"
    RESIGN = "resign"
    COLLECT = "collect"
    FINISH = "finish"


Move = Stock | Transfer
Action = Move | Command

_WORDS: dict[str, Action] = {word.value.upper(): word for word in (*Stock, *Command)}
_NUMBER = r"[1-9][0-9]{0,2}"
_TRANSFER = re.compile(
    rf"(?:(?P<column>{_NUMBER})|W(?P<waste>{_NUMBER})?|(?P<card>(?:10|[A2-9TJQK])[CSHD]))"
    rf"-(?:F|(?P<target>{_NUMBER}))(?:X(?P<count>{_NUMBER}))?"
)
# Word processors turn hyphens into dashes, and x into a multiplication sign.
_TYPOGRAPHY = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212\u00d7", "------x")


def parse_action(text: str) -> Action:
    if len(text) > LONGEST_WORD:
        raise MalformedError(NotAMove(text))
    word = plain_suits(text.strip().translate(_TYPOGRAPHY))
    if word in _WORDS:
        return _WORDS[word]
    match = _TRANSFER.fullmatch(word)
    if not match:
        raise MalformedError(NotAMove(text))
    source: Source
    if match["column"]:
        source = Column(int(match["column"]) - 1)
    elif match["card"]:
        source = Foundation(parse_card(match["card"]))
    else:
        source = Waste(int(match["waste"]) - 1 if match["waste"] else None)
    target = Column(int(match["target"]) - 1) if match["target"] else HOME
    return Transfer(source, target, int(match["count"] or 1))


def parse_move(text: str) -> Move:
    action = parse_action(text)
    if isinstance(action, Command):
        raise MalformedError(CommandForAMove(text))
    return action
