"""Clubs and matches on a busy site. The viewer's club is the same at every size; the rest grow."""

import random
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import Connection, insert, select, update

from app.domain import days
from app.engine.variants import FORTY_THIEVES
from app.services.callers import hashed
from app.services.games.ids import new_id
from app.services.matches import making
from app.store import clubs, matches, schema
from app.store.clubs import Club
from app.store.database import Database
from benchmarks.web.population import Row, populate, settle

CLUB = "theBigClub01"

_MEMBERS, _DEALS, _PAST_MATCHES = 500, 10, 4
_SMALL_CLUB = 5


def populate_with_friends(database: Database, total: int) -> None:
    """Every account is in a small club, with a match. The viewer is in one of 500 too, whose
    members have all played today's daily, four closed matches of 3 deals, and an open one of 10."""
    populate(database, total)
    now, players = datetime.now(UTC), schema.players
    with database.write() as connection:
        named = select(players.c.id).where(players.c.name.is_not(None)).order_by(players.c.id)
        accounts, field = connection.scalars(named).all(), _Field(connection, now)
        for first in range(0, len(accounts), _SMALL_CLUB):
            few = accounts[first : first + _SMALL_CLUB]
            field.play(field.club(new_id(), few), few, deals=1, hours_ago=1)
        members = accounts[:: max(1, len(accounts) // _MEMBERS)][:_MEMBERS]
        field.club(CLUB, members)
        field.play_daily(members)
        for _ in range(_PAST_MATCHES):
            field.play(CLUB, members, deals=3, hours_ago=24)
        field.play(CLUB, members, _DEALS, hours_ago=1)
    settle(database)


def big_match(database: Database) -> str:
    with database.read() as connection:
        (match,) = matches.open_in_club(connection, CLUB, datetime.now(UTC))
    return match.id


class _Field:
    def __init__(self, connection: Connection, now: datetime) -> None:
        self.connection, self.now, self.chance = connection, now, random.Random(40)
        columns = [column for column in schema.games.c if column.name != "serial"]
        first_games = select(*columns).order_by(schema.games.c.serial).limit(48)
        self.patterns = [row._asdict() for row in connection.execute(first_games)]

    def club(self, club_id: str, members: Sequence[int]) -> str:
        owner, *others = members
        clubs.add(
            self.connection, Club(club_id, "A club", owner, club_id, self.now), hashed(club_id)
        )
        for member in others:
            clubs.add_member(self.connection, club_id, member, self.now)
        return club_id

    def play_daily(self, members: Sequence[int]) -> None:
        games, today = schema.games, days.today(self.now)
        done = select(games.c.player_id).where(schema.IS_ATTEMPT, games.c.day == today)
        daily = {"mode": "daily", "kind": "daily", "day": today, "listed": True}
        self._add(
            [daily | {"player_id": id} for id in {*members} - {*self.connection.scalars(done)}]
        )

    def play(self, club_id: str, members: Sequence[int], deals: int, hours_ago: int) -> None:
        opens_at = self.now - timedelta(hours=hours_ago)
        match = making.add(
            self.connection, making.Plan(FORTY_THIEVES, deals, 24, club_id), opens_at
        )
        drawn = schema.match_deals
        par = {"par_home": 50, "par_moves": "d"}  # or the solver would be busy with it
        self.connection.execute(update(drawn).where(drawn.c.match_id == match.id), par)
        seat = {"mode": "match", "kind": "match", "match_id": match.id}
        self._add(
            [
                seat | {"player_id": member, "match_deal": deal}
                for member in members
                for deal in match.every_deal
            ]
        )

    def _add(self, games: list[Row]) -> None:
        rows = [self.chance.choice(self.patterns) | {"id": new_id()} | game for game in games]
        self.connection.execute(insert(schema.games), rows)
