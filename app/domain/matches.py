"""Duplicate patience: everyone plays the same deals, and scores by how many others they beat."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from typing import TypeVar

MOST_DEALS = 10
MOST_HOURS = 14 * 24


@dataclass(frozen=True, slots=True)
class Seat:
    """Which deal of which match a game is."""

    match: str
    deal: int  # from 1
    closes_at: datetime | None  # None if the match has gone, with its club


@dataclass(frozen=True, slots=True)
class Result:
    """The most cards ever home before help, and the moves that it took to get them there."""

    home: int
    moves: int
    won: bool

    @property
    def winning_moves(self) -> int | None:
        return self.moves if self.won else None

    @property
    def worth(self) -> tuple[int, int]:
        """More is better. Moves tell only wins apart."""
        return self.home, -self.moves if self.won else 0


@dataclass(frozen=True, slots=True)
class Entry:
    """One player's attempt at one deal."""

    player_id: int
    name: str
    deal: int
    game_id: str
    result: Result  # so far
    assisted: bool
    finished: bool


@dataclass(slots=True)
class Standing:
    player_id: int
    name: str
    played: int = 0  # deals that they have dealt
    finished: int = 0
    points: int = 0
    home: int = 0
    place: int = 0  # shared by those who are level on points and on cards home


Row = TypeVar("Row", bound=Standing)


def points_of(entries: Iterable[Entry]) -> dict[str, int]:
    """By game: on each deal, 2 for every player beaten and 1 for every tie."""
    by_deal = defaultdict(list)
    for entry in entries:
        by_deal[entry.deal].append((entry.result.worth, entry.game_id))
    points = {}
    for attempts in by_deal.values():
        field = sorted(worth for worth, _ in attempts)
        for worth, game_id in attempts:
            beaten = bisect_left(field, worth)
            points[game_id] = 2 * beaten + (bisect_right(field, worth) - beaten - 1)
    return points


def standings(entries: list[Entry], counted: range) -> list[Standing]:
    """The best first. Points and cards home are those of the `counted` deals alone."""
    points = points_of(entry for entry in entries if entry.deal in counted)
    rows: dict[int, Standing] = {}
    for entry in entries:
        if (row := rows.get(entry.player_id)) is None:
            row = rows[entry.player_id] = Standing(entry.player_id, entry.name)
        row.played += 1
        row.finished += entry.finished
        if entry.deal in counted:
            row.points += points[entry.game_id]
            row.home += entry.result.home
    return placed(rows.values())


def placed(rows: Iterable[Row]) -> list[Row]:
    ordered = sorted(rows, key=lambda row: (-row.points, -row.home, row.name.casefold()))
    places: dict[tuple[int, int], int] = {}
    for place, row in enumerate(ordered, 1):
        row.place = places.setdefault((row.points, row.home), place)
    return ordered
