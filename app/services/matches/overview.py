"""A match as one of its players may see it."""

from dataclasses import dataclass
from datetime import datetime

from app.domain.matches import Entry, Result, Standing, points_of, standings
from app.engine.variants import VARIANTS, Variant
from app.services.callers import Caller, find_player
from app.services.limits import Limit
from app.services.matches import closing, par
from app.services.matches.access import club_name, deals_shown, known_to, open_to
from app.services.matches.lists import seconds_left, winners
from app.services.site import Site
from app.store import clubs, matches, players
from app.store.database import Connection
from app.store.matches import Match


@dataclass(frozen=True, slots=True)
class Attempt:
    """Until the viewer has finished its deal, it says only whether it is over."""

    finished: bool
    own_game: str | None  # its id, if it is the viewer's
    result: Result | None = None
    assisted: bool = False
    points: int | None = None


@dataclass(frozen=True, slots=True)
class Invitation:
    """All that someone with the link learns before they have an account."""

    match: Match
    maker: str | None
    closed: bool
    seconds_left: int

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.match.variant]


@dataclass(frozen=True, slots=True)
class Overview(Invitation):
    club: str | None  # its name
    viewer_id: int
    shown: range  # the deals whose results the viewer may see, and so those that are totalled
    standings: list[Standing]
    attempts: dict[tuple[int, int], Attempt]  # by player and deal
    par: dict[int, Result]  # by deal, where it is shown and known
    yet_to_deal: list[str]  # of its club
    winners: list[str]
    next_match: str | None  # the id of the one that plays it again
    can_end: bool

    @property
    def own(self) -> Standing | None:
        return next((row for row in self.standings if row.player_id == self.viewer_id), None)

    @property
    def wants_a_friend(self) -> bool:
        """Its maker has yet to bring anyone in by the link."""
        is_alone = all(row.player_id == self.viewer_id for row in self.standings)
        return is_alone and self.match.club_id is None and self.match.maker_id == self.viewer_id

    @property
    def par_home(self) -> int | None:
        is_known = len(self.par) == len(self.shown)
        return sum(result.home for result in self.par.values()) if is_known else None

    @property
    def next_deal(self) -> int | None:
        """The viewer's deal in hand, or the one to come."""
        return len(self.shown) + 1 if len(self.shown) < self.match.deals else None


def invitation(site: Site, caller: Caller, match_id: str) -> Invitation:
    now = site.now()
    with site.read() as connection:
        match = known_to(connection, find_player(connection, caller), match_id)
        return Invitation(*_about(connection, match, now))


def overview(site: Site, caller: Caller, match_id: str, *, wait_for_par: float = 0) -> Overview:
    now = site.now()
    with site.read() as connection:
        player, match = open_to(connection, caller, match_id)
        entries = matches.entries(connection, match, now)
        about, club = _about(connection, match, now), club_name(connection, player, match)
        closed, following = match.is_closed(now), matches.following(connection, match.id)
        waiting = [] if closed else _yet_to_deal(connection, match, entries)
    site.limiter.count(Limit.READS, caller.address, cost=1 + len(entries) // 250)
    shown = deals_shown(match, [each for each in entries if each.player_id == player.id], now)
    rows, points = standings(entries, shown), points_of(entries)
    attempts = {}
    for each in entries:
        own_game = each.game_id if each.player_id == player.id else None
        attempts[each.player_id, each.deal] = (
            Attempt(each.finished, own_game, each.result, each.assisted, points[each.game_id])
            if each.deal in shown
            else Attempt(each.finished, own_game)
        )
    return Overview(
        *about,
        club=club,
        viewer_id=player.id,
        shown=shown,
        standings=rows,
        attempts=attempts,
        par=par.of_deals(site, match, shown, wait_for_par),
        yet_to_deal=waiting,
        winners=winners(rows) if closed else [],
        next_match=following.id if following else None,
        can_end=player.id == match.maker_id and not closed and closing.can_be_ended(match, rows),
    )


def _yet_to_deal(connection: Connection, match: Match, entries: list[Entry]) -> list[str]:
    """Not one query, for which PostgreSQL may read the match's games once for each member."""
    members = clubs.members(connection, match.club_id) if match.club_id else []
    dealt = {each.player_id for each in entries}
    return sorted((each.name for each in members if each.player_id not in dealt), key=str.casefold)


def _about(
    connection: Connection, match: Match, now: datetime
) -> tuple[Match, str | None, bool, int]:
    maker = players.name_of(connection, match.maker_id) if match.maker_id else None
    return match, maker, match.is_closed(now), seconds_left(match, now)
