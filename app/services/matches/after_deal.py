"""Where a deal that has just ended leaves its player."""

from dataclasses import dataclass
from datetime import datetime

from app.domain.matches import Entry, Result, Seat, points_of
from app.services.matches import par
from app.services.matches.access import can_see, deals_shown
from app.store import matches
from app.store.database import Connection
from app.store.values import Player

_MOST_NAMED = 3


@dataclass(frozen=True, slots=True)
class AfterDeal:
    seat: Seat
    closed: bool
    has_next: bool
    own: Entry
    place: int
    level_with: int  # others who share that place
    players: int
    points: int
    best_others: list[Entry]
    par: Result | None  # if it is known already

    @property
    def lead(self) -> int:
        """Over the best of the others: 1 if ahead, -1 if behind."""
        own, other = self.own.result.worth, self.best_others[0].result.worth
        return (own > other) - (own < other)


def after_deal(
    connection: Connection, player: Player, seat: Seat, now: datetime
) -> AfterDeal | None:
    """None if the match is no longer theirs to see."""
    match = matches.by_id(connection, seat.match)
    if match is None or not can_see(connection, player, match):
        return None
    shown = deals_shown(match, matches.entries(connection, match, now, player.id), now)
    field = matches.entries(connection, match, now, deal=seat.deal)
    own = next(entry for entry in field if entry.player_id == player.id)
    others = [entry for entry in field if entry is not own]
    others.sort(key=lambda entry: entry.result.worth, reverse=True)
    return AfterDeal(
        seat,
        closed=match.is_closed(now),
        has_next=len(shown) < match.deals,
        own=own,
        place=1 + sum(entry.result.worth > own.result.worth for entry in others),
        level_with=sum(entry.result.worth == own.result.worth for entry in others),
        players=len(field),
        points=points_of(field)[own.game_id],
        best_others=others[:_MOST_NAMED],
        par=par.known(match, matches.deals_of(connection, match.id)).get(seat.deal),
    )
