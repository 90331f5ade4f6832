"""Making a match, and making another like it."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from app.domain.copies import likeness
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import VARIANTS, Variant
from app.services import dealing
from app.services.callers import Caller, player_or_visitor
from app.services.clubs.access import club_of
from app.services.errors import InvalidError
from app.services.games.ids import new_id
from app.services.limits import Limit
from app.services.matches.access import open_to, require_account
from app.services.matches.refusals import MatchIsStillOpen, TooManyOpenMatches
from app.services.site import Site
from app.store import matches
from app.store.database import Connection
from app.store.matches import Match, MatchDeal
from app.store.values import Player

MOST_OPEN = 50  # that one player has made, and in one club


@dataclass(frozen=True, slots=True)
class Plan:
    variant: Variant
    deals: int = 3
    hours: int = 72
    club_id: str | None = None


def make(site: Site, caller: Caller, plan: Plan) -> Match:
    with site.write() as connection:
        player = require_account(player_or_visitor(connection, caller, lock=True))
        _lock_club(connection, player, plan.club_id)
        return _make(site, connection, player, plan)


def play_again(site: Site, caller: Caller, match_id: str) -> Match:
    """New deals on the same terms. Whoever asks, and however often, there is one such match."""
    with site.read() as connection:
        _, last = open_to(connection, caller, match_id)
    with site.write() as connection:
        player = require_account(player_or_visitor(connection, caller, lock=True))
        _lock_club(connection, player, last.club_id)
        _, last = open_to(connection, caller, match_id, lock=True)
        if not last.is_closed(site.now()):
            raise InvalidError(MatchIsStillOpen())
        plan = Plan(VARIANTS[last.variant], last.deals, last.hours, last.club_id)
        return matches.following(connection, last.id) or _make(
            site, connection, player, plan, follows=last.id
        )


def add(
    connection: Connection,
    plan: Plan,
    opens_at: datetime,
    maker_id: int | None = None,
    follows: str | None = None,
) -> Match:
    """Its deals are drawn as ranked ones are, and not even its maker learns them."""
    closes_at = opens_at + timedelta(hours=plan.hours)
    terms = plan.variant.key, plan.deals, plan.hours
    match = Match(new_id(), plan.club_id, maker_id, *terms, opens_at, closes_at, follows)
    matches.add(connection, match, [_draw(plan.variant, deal) for deal in match.every_deal])
    return match


def _make(
    site: Site, connection: Connection, player: Player, plan: Plan, follows: str | None = None
) -> Match:
    now = site.now()
    if len(matches.open_made_by(connection, player.id, now)) >= MOST_OPEN:
        raise InvalidError(TooManyOpenMatches(MOST_OPEN, in_club=False))
    if plan.club_id and len(matches.open_in_club(connection, plan.club_id, now)) >= MOST_OPEN:
        raise InvalidError(TooManyOpenMatches(MOST_OPEN, in_club=True))
    site.limiter.count(Limit.MATCHES, player.id)
    return add(connection, plan, now, player.id, follows)


def _lock_club(connection: Connection, player: Player, club_id: str | None) -> None:
    if club_id is not None:
        club_of(connection, player, club_id, lock=True)


def _draw(variant: Variant, deal: int) -> MatchDeal:
    number = dealing.secret_number()
    return MatchDeal(deal, number, likeness(opening(numbered_deal(variant, number)).view))
