"""Matches in brief, for the lists of a player's and of a club's."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import partial

from app.domain.matches import Standing, standings
from app.services.callers import Caller, find_player
from app.services.matches.access import club_name
from app.services.paging import Page, page_of
from app.services.site import Site
from app.store import matches, players
from app.store.database import Connection
from app.store.matches import Match
from app.store.values import Player


@dataclass(frozen=True, slots=True)
class Listed:
    match: Match
    club: str | None  # its name
    maker: str | None
    closed: bool
    seconds_left: int
    players: int
    played: int  # deals that this player has dealt
    finished: int
    winners: list[str]  # once it has closed
    own: Standing | None  # likewise

    @property
    def has_deals_left(self) -> bool:
        return not self.closed and self.finished < self.match.deals


def in_brief(
    connection: Connection, player: Player, found: Iterable[Match], now: datetime
) -> list[Listed]:
    """The player must be one who may see them."""
    return [_listed(connection, player, match, now) for match in found]


def played_in(site: Site, caller: Caller, number: int) -> Page[Listed]:
    now = site.now()
    with site.read() as connection:
        if (player := find_player(connection, caller)) is None:
            return Page([], number, more=False)
        found = page_of(number, partial(matches.played_in, connection, player.id))
        return Page(in_brief(connection, player, found.rows, now), number, found.more)


def winners(rows: list[Standing]) -> list[str]:
    """Someone who played alone beat nobody."""
    return [row.name for row in rows if row.place == 1] if len(rows) > 1 else []


def seconds_left(match: Match, now: datetime) -> int:
    return max(0, int((match.closes_at - now).total_seconds()))


def _listed(connection: Connection, player: Player, match: Match, now: datetime) -> Listed:
    closed, own = match.is_closed(now), matches.entries(connection, match, now, player.id)
    rows = standings(matches.entries(connection, match, now), match.every_deal) if closed else []
    return Listed(
        match,
        club=club_name(connection, player, match),
        maker=players.name_of(connection, match.maker_id) if match.maker_id else None,
        closed=closed,
        seconds_left=seconds_left(match, now),
        players=len(rows) or matches.count_players(connection, match.id),
        played=len(own),
        finished=sum(entry.finished for entry in own),
        winners=winners(rows),
        own=next((row for row in rows if row.player_id == player.id), None),
    )
