"""The two ways in which the rules core says no. Each error carries its reason."""

from app.reason import Reason


class Malformed(Reason, code="malformed"):
    """Why a text cannot be read: a card, a move, a house rule, a layout or a record."""


class Illegal(Reason, code="illegal-move"):
    """Why the rules do not allow a well-formed move or command here."""


class RulesError(ValueError):
    @property
    def reason(self) -> Reason:
        reason: Reason = self.args[0]
        return reason


class MalformedError(RulesError):
    pass


class IllegalMoveError(RulesError):
    pass


def quoted(text: str) -> str:
    """A player's own text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
