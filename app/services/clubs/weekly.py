"""A club's weekly match. The chores open each one, and so does anyone who looks sooner."""

from datetime import datetime, timedelta

from app.engine.variants import VARIANTS, Variant
from app.services.callers import Caller
from app.services.clubs.access import as_owner
from app.services.matches import making
from app.services.site import Site
from app.store import clubs
from app.store.database import Connection

_HOURS = 7 * 24
_WEEK = timedelta(hours=_HOURS)


def start(site: Site, caller: Caller, club_id: str, variant: Variant, deals: int) -> None:
    """The first opens at once. If this week has had its match, the terms are for the next."""
    with site.write() as connection:
        club, now = as_owner(connection, caller, club_id, lock=True), site.now()
        clubs.set_weekly(connection, club.id, variant.key, deals)
        if not club.weekly_variant:
            clubs.set_weekly_due(connection, club.id, max(now, club.weekly_due_at or now))
        _open_if_due(connection, club.id, now)


def stop(site: Site, caller: Caller, club_id: str) -> None:
    """This week's match runs its course."""
    with site.write() as connection:
        club = as_owner(connection, caller, club_id, lock=True)
        clubs.set_weekly(connection, club.id, None, None)


def open_those_due(site: Site, player_id: int | None = None) -> None:
    """In every club, or in one player's. It writes only if there is one to open."""
    with site.read() as connection:
        due = clubs.due_a_match(connection, site.now(), player_id)
    for club_id in due:
        with site.write() as connection:
            _open_if_due(connection, club_id, site.now())


def _open_if_due(connection: Connection, club_id: str, now: datetime) -> None:
    """Under the club's lock, so that of several servers only the first finds it due."""
    club = clubs.by_id(connection, club_id, lock=True)
    if not (club and club.weekly_variant and club.weekly_deals and club.weekly_due_at):
        return
    if now < club.weekly_due_at:
        return
    # Weeks that passed while no server ran are left out, and the day and hour are kept.
    opens_at = now - (now - club.weekly_due_at) % _WEEK
    plan = making.Plan(VARIANTS[club.weekly_variant], club.weekly_deals, _HOURS, club.id)
    making.add(connection, plan, opens_at)
    clubs.set_weekly_due(connection, club.id, opens_at + _WEEK)
