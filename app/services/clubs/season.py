"""A club's season: the points of the matches that closed in one month, by UTC."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta

from app.domain.matches import Standing, placed, standings
from app.services.callers import Caller
from app.services.clubs.overview import Membership
from app.services.clubs.refusals import BadMonth, NoSuchMonth
from app.services.errors import InvalidError, NotFoundError
from app.services.limits import Limit
from app.services.matches.lists import winners
from app.services.site import Site
from app.store import matches

_MONTH = re.compile(r"([1-9][0-9]{3})-(0[1-9]|1[0-2])")
_GAMES_A_READ = 250


@dataclass(slots=True)
class Total(Standing):
    matches: int = 0  # in which they dealt
    won: int = 0  # alone or in a tie


@dataclass(frozen=True, slots=True)
class Season:
    month: date  # its first day, as the next two are
    earlier: date | None
    later: date | None
    matches: int  # that anyone played
    table: list[Total]


def season(site: Site, caller: Caller, of: Membership, month: str | None = None) -> Season:
    """This month's, unless another is named as in 2027-03."""
    now = site.now()
    first, last = _month_of(min(of.club.made_at, now)), _month_of(now)
    chosen = last if month is None else _read_month(month)
    if not first <= chosen <= last:
        raise NotFoundError(NoSuchMonth())
    following = (chosen + timedelta(days=31)).replace(day=1)
    with site.read() as connection:
        closed = matches.closing_between(connection, of.club.id, _start(chosen), _start(following))
        tables = [
            standings(matches.entries(connection, match, now), match.every_deal)
            for match in closed
            if match.is_closed(now)
        ]
    table = _totals(tables)
    games = sum(row.played for row in table)
    site.limiter.count(Limit.READS, caller.address, cost=1 + games // _GAMES_A_READ)
    return Season(
        chosen,
        earlier=(chosen - timedelta(days=1)).replace(day=1) if chosen > first else None,
        later=following if chosen < last else None,
        matches=sum(map(bool, tables)),
        table=table,
    )


def _totals(tables: Iterable[list[Standing]]) -> list[Total]:
    totals: dict[int, Total] = {}
    for rows in tables:
        won = set(winners(rows))
        for row in rows:
            total = totals.setdefault(row.player_id, Total(row.player_id, row.name))
            total.matches += 1
            total.won += row.name in won
            total.played += row.played
            total.points += row.points
            total.home += row.home
    return placed(totals.values())


def _read_month(text: str) -> date:
    if (found := _MONTH.fullmatch(text)) is None:
        raise InvalidError(BadMonth())
    return date(int(found[1]), int(found[2]), 1)


def _month_of(moment: datetime) -> date:
    return moment.astimezone(UTC).date().replace(day=1)


def _start(month: date) -> datetime:
    return datetime.combine(month, time(), UTC)
