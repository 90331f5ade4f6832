"""A club as its members see it, and a player's clubs and open matches."""

from dataclasses import dataclass
from functools import partial

from app.domain import days
from app.engine.variants import Variant
from app.services.callers import Caller, player_or_visitor
from app.services.clubs import weekly
from app.services.clubs.access import as_member
from app.services.matches.lists import Listed, in_brief
from app.services.paging import Page, page_of
from app.services.site import Site
from app.store import club_boards, clubs, matches, players
from app.store.clubs import Club, Member
from app.store.database import Connection
from app.store.values import Attempt, Period, Player, Standing

MATCHES_A_PAGE = 10  # each is scored from its games


@dataclass(frozen=True, slots=True)
class Membership:
    """A club, and one member's part in it. Whoever holds one has passed the check."""

    club: Club
    player: Player
    owner: str  # their name
    size: int

    @property
    def owns(self) -> bool:
        return self.player.id == self.club.owner_id


@dataclass(frozen=True, slots=True)
class Friends:
    clubs: list[Membership]
    open_matches: list[Listed]


@dataclass(frozen=True, slots=True)
class Boards:
    daily: list[Attempt]  # today's
    win_rates: list[Standing]  # those with enough games first
    min_games: int


def membership(site: Site, caller: Caller, club_id: str) -> Membership:
    with site.read() as connection:
        found = _membership(connection, *as_member(connection, caller, club_id))
    if not found.club.is_due_a_match(site.now()):
        return found
    weekly.open_those_due(site, found.player.id)
    with site.read() as connection:
        return _membership(connection, *as_member(connection, caller, club_id))


def friends(site: Site, caller: Caller) -> Friends:
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
    if player is None or player.name is None:
        return Friends([], [])
    weekly.open_those_due(site, player.id)
    now = site.now()
    with site.read() as connection:
        joined = clubs.of_player(connection, player.id)
        return Friends(
            [_membership(connection, player, club) for club in joined],
            in_brief(connection, player, matches.open_to(connection, player.id, now), now),
        )


def members(site: Site, of: Membership, page: int = 1) -> Page[Member]:
    with site.read() as connection:
        return page_of(page, partial(clubs.members, connection, of.club.id))


def others(site: Site, of: Membership) -> list[Member]:
    """All but the member who asks, the longest-standing first."""
    with site.read() as connection:
        everyone = clubs.members(connection, of.club.id)
    return [member for member in everyone if member.player_id != of.player.id]


def open_matches(site: Site, of: Membership) -> list[Listed]:
    now = site.now()
    with site.read() as connection:
        found = matches.open_in_club(connection, of.club.id, now)
        return in_brief(connection, of.player, found, now)


def past_matches(
    site: Site, of: Membership, page: int = 1, size: int = MATCHES_A_PAGE
) -> Page[Listed]:
    now = site.now()
    with site.read() as connection:
        found = page_of(page, partial(matches.closed_in_club, connection, of.club.id, now), size)
        return Page(in_brief(connection, of.player, found.rows, now), page, found.more)


def boards(site: Site, of: Membership, variant: Variant) -> Boards:
    least = site.settings.leaderboard_min_games
    with site.read() as connection:
        daily = club_boards.days_board(connection, of.club.id, variant.key, days.today(site.now()))
        rates = club_boards.win_rates(connection, of.club.id, variant.key, Period.ALL_TIME)
    return Boards(daily, sorted(rates, key=lambda row: row.games < least), least)


def _membership(connection: Connection, player: Player, club: Club) -> Membership:
    owner = players.name_of(connection, club.owner_id) or ""
    return Membership(club, player, owner, clubs.count_members(connection, club.id))
