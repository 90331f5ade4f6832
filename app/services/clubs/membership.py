"""Making a club, joining one, and leaving."""

from datetime import datetime

from app.services.callers import Caller, hashed
from app.services.clubs.access import as_member, locked_account
from app.services.clubs.invitations import club_behind, new_invitation
from app.services.clubs.refusals import ClubIsFull, NoSuchInvitation, TooManyClubs
from app.services.errors import InvalidError, NotFoundError
from app.services.games.ids import new_id
from app.services.limits import Limit
from app.services.matches.closing import after_leaving
from app.services.names import tidy_name
from app.services.site import Site
from app.store import clubs
from app.store.clubs import Club
from app.store.database import Connection

LONGEST_NAME = 60
MOST_MEMBERS = 1000
MOST_CLUBS = 50  # that one player is in


def make(site: Site, caller: Caller, name: str) -> Club:
    name = tidy_name(name, LONGEST_NAME)
    with site.write() as connection:
        player = locked_account(connection, caller)
        _require_room_for_another(connection, player.id)
        site.limiter.count(Limit.CLUBS, player.id)
        club = Club(new_id(), name, player.id, new_invitation(), site.now())
        clubs.add(connection, club, hashed(club.invitation))
        return club


def join(site: Site, caller: Caller, invitation: str, club_id: str | None = None) -> Club:
    """Joining again changes nothing. `club_id` is the club that the caller takes it to be for."""
    with site.write() as connection:
        player = locked_account(connection, caller)
        found = club_behind(site, connection, caller.address, invitation)
        # It may have been replaced while this waited for the lock.
        club = clubs.by_id(connection, found.id, lock=True)
        if not club or club.invitation != found.invitation or club_id not in (None, club.id):
            raise NotFoundError(NoSuchInvitation())
        if not clubs.member(connection, club.id, player.id):
            _require_room_for_another(connection, player.id)
            _require_room_in(connection, club)
            clubs.add_member(connection, club.id, player.id, site.now())
        return club


def require_room(site: Site, club: Club) -> None:
    """Before someone makes an account in order to join."""
    with site.read() as connection:
        _require_room_in(connection, club)


def leave(site: Site, caller: Caller, club_id: str) -> None:
    with site.write() as connection:
        player, club = as_member(connection, caller, club_id, lock=True)
        take_out(connection, club, player.id, site.now())


def leave_all(connection: Connection, player_id: int, now: datetime) -> None:
    """Before an account is deleted. Its clubs are locked in one order, and before any match."""
    ids = sorted(club.id for club in clubs.of_player(connection, player_id))
    for club in [clubs.by_id(connection, club_id, lock=True) for club_id in ids]:
        if club:
            take_out(connection, club, player_id, now)


def take_out(connection: Connection, club: Club, player_id: int, now: datetime) -> None:
    """The longest-standing member follows an owner, and the last one out closes the club."""
    clubs.remove_member(connection, club.id, player_id)
    if player_id == club.owner_id:
        heirs = clubs.members(connection, club.id, limit=1)
        if not heirs:
            clubs.remove(connection, club.id)
            return
        clubs.set_owner(connection, club.id, heirs[0].player_id)
    after_leaving(connection, club.id, now)


def _require_room_in(connection: Connection, club: Club) -> None:
    if clubs.count_members(connection, club.id) >= MOST_MEMBERS:
        raise InvalidError(ClubIsFull(MOST_MEMBERS))


def _require_room_for_another(connection: Connection, player_id: int) -> None:
    if len(clubs.of_player(connection, player_id)) >= MOST_CLUBS:
        raise InvalidError(TooManyClubs(MOST_CLUBS))
