"""Which of a player's statistics a game belongs in."""

from enum import StrEnum


class Kind(StrEnum):
    STANDARD = "standard"  # the first play of an unfiltered deal, under standard rules
    DAILY = "daily"
    HOUSE_RULES = "house-rules"
    TYPED = "typed"
    POSITION = "position"  # it began in the middle of a game
    REPEAT = "repeat"
    WINNABLE = "winnable"
    CHALLENGE = "challenge"  # a friend's deal, played without seeing it first
    MATCH = "match"  # it scores in its match, and nowhere else
    IMPORTED = "imported"  # it holds moves from a record
    SET_ASIDE = "set-aside"  # a guest's daily that met the account's own
    EXERCISE = "exercise"  # a lesson or a puzzle, which is never even begun as a game
    UNCOUNTED = "uncounted"  # of a way to play that feeds no statistics

    @property
    def counts(self) -> bool:
        return self is Kind.STANDARD or self in SHOWN_APART


SHOWN_APART = (
    Kind.DAILY,
    Kind.WINNABLE,
    Kind.CHALLENGE,
    Kind.REPEAT,
    Kind.HOUSE_RULES,
    Kind.TYPED,
    Kind.POSITION,
)
