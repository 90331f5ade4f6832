"""Who may see a club, and who may change it."""

from app.services.callers import Caller, player_or_visitor
from app.services.clubs.refusals import ClubsNeedAccount, NoSuchClub, NotTheOwner
from app.services.errors import NotAllowedError, NotFoundError
from app.services.games.ids import is_id
from app.store import clubs
from app.store.clubs import Club
from app.store.database import Connection
from app.store.values import Player


def club_of(
    connection: Connection, player: Player | None, club_id: str, *, lock: bool = False
) -> Club:
    """The one check of membership. To anyone else, a club is just like one that does not exist.

    A write locks its player, then the club, and any match last.
    """
    club = clubs.by_id(connection, club_id, lock=lock) if player and is_id(club_id) else None
    if not (player and club and clubs.member(connection, club.id, player.id)):
        raise NotFoundError(NoSuchClub())
    return club


def as_member(
    connection: Connection, caller: Caller, club_id: str, *, lock: bool = False
) -> tuple[Player, Club]:
    player = player_or_visitor(connection, caller, lock=lock)
    club = club_of(connection, player, club_id, lock=lock)
    assert player
    return player, club


def as_owner(connection: Connection, caller: Caller, club_id: str, *, lock: bool = False) -> Club:
    player, club = as_member(connection, caller, club_id, lock=lock)
    require_owner(player, club)
    return club


def require_owner(player: Player, club: Club) -> None:
    if player.id != club.owner_id:
        raise NotAllowedError(NotTheOwner())


def locked_account(connection: Connection, caller: Caller) -> Player:
    player = player_or_visitor(connection, caller, lock=True)
    if player is None or player.name is None:
        raise NotAllowedError(ClubsNeedAccount())
    return player
