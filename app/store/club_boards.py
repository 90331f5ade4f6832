"""The day's board and the leaderboard, of a club's members alone.

Each query starts from the members, and looks up one row for each by a unique key. They are
subqueries, not joins, so that no planner can choose to walk the whole site's board instead.
"""

from datetime import date

from sqlalchemy import Connection, select

from app import wilson
from app.store.clubs import name_of
from app.store.schema import DAYS_BOARD_ORDER, IS_ATTEMPT, club_members, games, standings
from app.store.values import Attempt, Period, Standing


def days_board(
    connection: Connection, club_id: str, variant: str, day: date, also: str | None = None
) -> list[Attempt]:
    """`also` is an attempt to place among them even if it is not listed."""
    attempt = select(games.c.serial).where(
        IS_ATTEMPT,
        games.c.player_id == club_members.c.player_id,
        games.c.variant == variant,
        games.c.day == day,
    )
    attempts = select(attempt.correlate(club_members).scalar_subquery())
    query = select(name_of(games.c.player_id), games.c.id, games.c.best_home, games.c.best_moves)
    query = query.where(
        games.c.serial.in_(attempts.where(club_members.c.club_id == club_id)),
        games.c.listed | (games.c.id == also) if also else games.c.listed,
    )
    rows = connection.execute(query.order_by(*DAYS_BOARD_ORDER))
    return [Attempt(place, *row) for place, row in enumerate(rows, 1)]


def win_rates(connection: Connection, club_id: str, variant: str, period: Period) -> list[Standing]:
    """In the leaderboard's order, without their places."""
    theirs = (
        standings.c.player_id == club_members.c.player_id,
        standings.c.variant == variant,
        standings.c.period == period.value,
    )
    figures = (select(standings.c[name]).where(*theirs) for name in ("games", "wins"))
    query = select(name_of(club_members.c.player_id), *(each.scalar_subquery() for each in figures))
    query = query.where(club_members.c.club_id == club_id).order_by(club_members.c.player_id)
    found = [
        Standing(name, variant, played, wins, wilson.interval(wins, played)[0])
        for name, played, wins in connection.execute(query)
        if played
    ]
    return sorted(found, key=lambda row: (-row.score, -row.games))
