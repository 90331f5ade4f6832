"""A club's invitation: the secret in the link that lets people in."""

import secrets
from dataclasses import dataclass

from app.services.callers import Caller, find_player, hashed
from app.services.clubs.refusals import NoSuchInvitation
from app.services.errors import NotFoundError
from app.services.limits import Limit
from app.services.site import Site
from app.store import clubs, players
from app.store.clubs import Club
from app.store.database import Connection

_BYTES = 16


@dataclass(frozen=True, slots=True)
class Invitation:
    club: Club
    owner: str  # their name
    is_member: bool  # whoever is reading it


def read(site: Site, caller: Caller, invitation: str) -> Invitation:
    with site.read() as connection:
        club = club_behind(site, connection, caller.address, invitation)
        player = find_player(connection, caller)
        is_member = bool(player and clubs.member(connection, club.id, player.id))
        return Invitation(club, players.name_of(connection, club.owner_id) or "", is_member)


def new_invitation() -> str:
    """In hex, because a messaging app may leave a last `-` or `_` out of a link."""
    return secrets.token_hex(_BYTES)


def club_behind(site: Site, connection: Connection, address: str, invitation: str) -> Club:
    """It is found by its hash, so the time taken tells nothing. Only wrong ones are counted."""
    site.limiter.count(Limit.INVITATIONS, address)
    fits = len(invitation) == 2 * _BYTES
    club = clubs.by_invitation(connection, hashed(invitation)) if fits else None
    if club is None:
        raise NotFoundError(NoSuchInvitation())
    site.limiter.refund(Limit.INVITATIONS, address)
    return club


def replace(connection: Connection, club_id: str) -> None:
    invitation = new_invitation()
    clubs.set_invitation(connection, club_id, invitation, hashed(invitation))
