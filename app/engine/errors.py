"""The two ways in which the rules core says no. Each error carries its reason."""

from app.reason import Reason


class Malformed(Reason, code="malformed"):
    """Why a text cannot be read: a card, a move, a house rule, a layout or a record."""


class Illegal(Reason, code="illegal-move"):
    """Why the rules do not allow a well-formed move or command here."""


class RulesError(ValueError):
    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class MalformedError(RulesError):
    pass


class IllegalMoveError(RulesError):
    pass
