"""How hard a deal is known to be."""

from enum import StrEnum


class Level(StrEnum):
    """In the order of the steps up."""

    EASY = "easy"  # following the hints wins it, and a careless player mostly does
    FAIR = "fair"  # following the hints wins it
    HARD = "hard"  # only the solver wins it
