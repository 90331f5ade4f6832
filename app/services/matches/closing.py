"""Closing a match before its time is up. When it is up, the clock alone closes it."""

from datetime import datetime

from app.domain.matches import Standing, standings
from app.services.callers import Caller
from app.services.errors import InvalidError, NotAllowedError
from app.services.matches.access import open_to
from app.services.matches.refusals import NotTheMaker, OthersAreStillPlaying
from app.services.site import Site
from app.store import matches
from app.store.database import Connection
from app.store.matches import Match


def close_if_finished(connection: Connection, match_id: str, now: datetime) -> bool:
    """The lock makes the second of two who finish at once see the first."""
    match = matches.by_id(connection, match_id, lock=True)
    if match is None or match.club_id is None or match.is_closed(now):
        return False
    if finished := matches.club_has_finished(connection, match):
        matches.close(connection, match.id, now)
    return finished


def after_leaving(connection: Connection, club_id: str, now: datetime) -> None:
    """A member has gone, and may have been the last that a match was waiting for."""
    for match_id in sorted(match.id for match in matches.open_in_club(connection, club_id, now)):
        close_if_finished(connection, match_id, now)


def can_be_ended(match: Match, rows: list[Standing]) -> bool:
    """Nobody knows who else a link will bring, so its maker says. A club knows its members."""
    if match.club_id:
        return not rows
    return all(row.finished == match.deals for row in rows)


def end(site: Site, caller: Caller, match_id: str) -> Match | None:
    """For its maker, while nobody is part of the way through. One that nobody began is removed."""
    with site.write() as connection:
        player, match = open_to(connection, caller, match_id, lock=True)
        if player.id != match.maker_id:
            raise NotAllowedError(NotTheMaker())
        if match.is_closed(now := site.now()):
            return match
        rows = standings(matches.entries(connection, match, now), counted=range(0))
        if not can_be_ended(match, rows):
            raise InvalidError(OthersAreStillPlaying())
        if rows:
            matches.close(connection, match.id, now)
        else:
            matches.remove(connection, match.id)
        return matches.by_id(connection, match.id)
