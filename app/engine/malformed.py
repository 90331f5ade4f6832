"""Why a word cannot be read: a card, a move, a game's name, a deal number or a house rule."""

from app.engine.errors import Malformed
from app.reason import Reason, Verbatim


class NotACard(Malformed):
    text: str


class BadMove(Malformed, code="bad-move"): ...


class NotAMove(BadMove):
    text: str


class CommandForAMove(BadMove):
    text: str


class UnknownGame(Malformed, code="unknown-game"): ...


class NoSuchGame(UnknownGame):
    text: str
    keys: tuple[Verbatim, ...]


class MisspeltGame(UnknownGame):
    text: str
    meant: Verbatim  # the reader knows only the English names


class BadDealNumber(Malformed, code="bad-deal-number"): ...


class NotADealNumber(BadDealNumber):
    text: str


class DealNumberOutOfRange(BadDealNumber):
    text: str
    last: int


class OtherShuffle(BadDealNumber):
    text: str
    last: Verbatim


class BadRules(Malformed, code="bad-rules"): ...


class RulesTooLong(BadRules):
    most: int


class NotAHouseRule(BadRules):
    text: str
    keys: tuple[Verbatim, ...]


class Span(Reason):
    """A choice of any number between two."""

    least: int
    most: int


class Either(Reason):
    """A choice between two choices."""

    one: Reason | Verbatim
    other: Reason | Verbatim


class NotAChoice(BadRules):
    key: Verbatim
    choices: Reason | Verbatim
    text: str


class RuleGivenTwice(BadRules):
    key: Verbatim


class NothingFaceUp(BadRules):
    hidden: int
    depth: int
    most: int


class PackTooSmall(BadRules):
    columns: int
    depth: int
    needed: int
    cards: int
    count: int  # of decks
