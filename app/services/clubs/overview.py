"""A club as its members see it, and a player's clubs."""

from dataclasses import dataclass
from functools import partial

from app.services.callers import Caller, player_or_visitor
from app.services.clubs import weekly
from app.services.clubs.access import as_member
from app.services.paging import Page, page_of
from app.services.site import Site
from app.store import clubs, players
from app.store.clubs import Club, Member
from app.store.database import Connection
from app.store.values import Player


@dataclass(frozen=True, slots=True)
class Membership:
    """A club, and one member's part in it."""

    club: Club
    player: Player
    owner: str  # their name
    size: int

    @property
    def owns(self) -> bool:
        return self.player.id == self.club.owner_id


def membership(site: Site, caller: Caller, club_id: str) -> Membership:
    with site.read() as connection:
        found = _membership(connection, *as_member(connection, caller, club_id))
    if not found.club.is_due_a_match(site.now()):
        return found
    weekly.open_those_due(site, found.player.id)
    return membership(site, caller, club_id)


def memberships(site: Site, caller: Caller) -> list[Membership]:
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
    if player is None:
        return []
    weekly.open_those_due(site, player.id)
    with site.read() as connection:
        joined = clubs.of_player(connection, player.id)
        return [_membership(connection, player, club) for club in joined]


def members(site: Site, of: Membership, page: int) -> Page[Member]:
    with site.read() as connection:
        return page_of(page, partial(clubs.members, connection, of.club.id))


def _membership(connection: Connection, player: Player, club: Club) -> Membership:
    owner = players.name_of(connection, club.owner_id) or ""
    return Membership(club, player, owner, clubs.count_members(connection, club.id))
