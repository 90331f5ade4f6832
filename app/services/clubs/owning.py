"""What only a club's owner may do."""

from app.services.callers import Caller, hashed
from app.services.clubs import invitations
from app.services.clubs.access import as_owner
from app.services.clubs.membership import LONGEST_NAME, take_out
from app.services.clubs.refusals import InvitationAlreadyReplaced, NoSuchMember
from app.services.errors import InvalidError, NotFoundError
from app.services.names import name_key, tidy_name
from app.services.site import Site
from app.store import clubs, players
from app.store.clubs import Club, Member
from app.store.database import Connection


def rename(site: Site, caller: Caller, club_id: str, name: str) -> None:
    with site.write() as connection:
        club = as_owner(connection, caller, club_id, lock=True)
        clubs.rename(connection, club.id, tidy_name(name, LONGEST_NAME))


def mark_of_invitation(club: Club) -> str:
    """Stands for the present invitation, and says nothing of it."""
    return hashed(club.invitation)[:12]


def replace_invitation(site: Site, caller: Caller, club_id: str, replaces: str = "") -> None:
    """`replaces` is the mark of the one that the owner means to withdraw."""
    with site.write() as connection:
        club = as_owner(connection, caller, club_id, lock=True)
        if replaces and replaces != mark_of_invitation(club):
            raise InvalidError(InvitationAlreadyReplaced())
        invitations.replace(connection, club.id)


def remove_member(
    site: Site, caller: Caller, club_id: str, name: str, *, replace_invitation: bool = False
) -> None:
    """The invitation would let them back in, so it can be replaced at the same stroke."""
    with site.write() as connection:
        club = as_owner(connection, caller, club_id, lock=True)
        member = _member_named(connection, club, name)
        if replace_invitation:
            invitations.replace(connection, club.id)
        take_out(connection, club, member.player_id, site.now())


def hand_over(site: Site, caller: Caller, club_id: str, name: str) -> None:
    with site.write() as connection:
        club = as_owner(connection, caller, club_id, lock=True)
        clubs.set_owner(connection, club.id, _member_named(connection, club, name).player_id)


def close(site: Site, caller: Caller, club_id: str) -> None:
    """Its matches go with it. Members keep their own games, and those that were open end."""
    with site.write() as connection:
        clubs.remove(connection, as_owner(connection, caller, club_id, lock=True).id)


def member_named(site: Site, caller: Caller, club_id: str, name: str) -> Member:
    with site.read() as connection:
        return _member_named(connection, as_owner(connection, caller, club_id), name)


def _member_named(connection: Connection, club: Club, name: str) -> Member:
    account = players.account_named(connection, name_key(name))
    member = account and clubs.member(connection, club.id, account.id)
    if not member:
        raise NotFoundError(NoSuchMember(name))
    return member
