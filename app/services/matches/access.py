"""Who may see a match, and how much of it."""

from collections.abc import Sequence
from datetime import datetime

from app.domain.matches import Entry
from app.services.callers import Caller, player_or_visitor
from app.services.clubs.access import club_of
from app.services.errors import NotAllowedError, NotFoundError
from app.services.games.ids import is_id
from app.services.matches.refusals import NoSuchMatch
from app.services.refusals import NeedsAccount
from app.services.site import Site
from app.store import clubs, matches
from app.store.database import Connection
from app.store.matches import Match
from app.store.values import Player


def known_to(
    connection: Connection, player: Player | None, match_id: str, *, lock: bool = False
) -> Match:
    match = matches.by_id(connection, match_id, lock=lock) if is_id(match_id) else None
    if match is None or not can_see(connection, player, match):
        raise NotFoundError(NoSuchMatch())
    return match


def can_see(connection: Connection, player: Player | None, match: Match) -> bool:
    """A club's match is nobody's business but its members'. Any other goes by its link."""
    return match.club_id is None or club_name(connection, player, match) is not None


def open_to(
    connection: Connection, caller: Caller, match_id: str, *, lock: bool = False
) -> tuple[Player, Match]:
    """The one check that the caller may take part in a match."""
    player = player_or_visitor(connection, caller, lock=lock)
    match = known_to(connection, player, match_id, lock=lock)
    return require_account(player), match


def club_to_play_in(site: Site, caller: Caller, club_id: str) -> str:
    """Its name."""
    with site.read() as connection:
        player = require_account(player_or_visitor(connection, caller))
        return club_of(connection, player, club_id).name


def require_account(player: Player | None) -> Player:
    if player is None or player.name is None:
        raise NotAllowedError(NeedsAccount())
    return player


def club_name(connection: Connection, player: Player | None, match: Match) -> str | None:
    if player is None or match.club_id is None:
        return None
    return clubs.name_for(connection, match.club_id, player.id)


def deals_shown(match: Match, own: Sequence[Entry], now: datetime) -> range:
    """Those whose results, par and games a player may see: each once they have finished it."""
    if match.is_closed(now):
        return match.every_deal
    return range(1, sum(entry.finished for entry in own) + 1)
