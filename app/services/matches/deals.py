"""One deal of a match, for those who have finished it: how everyone did, and what opens later."""

from dataclasses import dataclass, replace
from datetime import datetime

from app.domain.kinds import Kind
from app.domain.matches import Entry, Result, points_of
from app.domain.terms import Sealed
from app.engine.deals import Deal, numbered_deal
from app.engine.moves import Move
from app.engine.variants import VARIANTS, Variant
from app.reason import Reason
from app.services import dealing, practice
from app.services.callers import Caller
from app.services.dealing import Dealt
from app.services.errors import NotAllowedError, NotFoundError, NotReadyError
from app.services.limits import Limit
from app.services.matches import par
from app.services.matches.access import deals_shown, open_to
from app.services.matches.refusals import FinishTheDealFirst, NoSuchDeal, SecretUntilMatchCloses
from app.services.paging import Page, page_of
from app.services.site import Site
from app.store import matches
from app.store.database import Connection
from app.store.matches import Match
from app.store.values import Player, StoredGame

_COACH_SECONDS = 20


class CoachIsSealed(Sealed): ...


class CoachIsStillPlaying(Reason, code="solver-not-ready"): ...


@dataclass(frozen=True, slots=True)
class Opened:
    """A deal whose results and ended games the viewer may see."""

    match: Match
    deal: int  # from 1
    viewer: Player
    own: list[Entry]  # on every deal
    shown: range
    number: int | None  # once the match has closed

    @property
    def closed(self) -> bool:
        return self.number is not None

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.match.variant]

    @property
    def own_entry(self) -> Entry | None:
        return next((each for each in self.own if each.deal == self.deal), None)

    @property
    def next_deal(self) -> int | None:
        """The viewer's deal in hand, or the one to come."""
        return len(self.shown) + 1 if len(self.shown) < self.match.deals else None


@dataclass(frozen=True, slots=True)
class Row:
    place: int  # shared by those who tie
    entry: Entry
    points: int


@dataclass(frozen=True, slots=True)
class Results:
    opened: Opened
    page: Page[Row]
    own: Row | None  # whichever page it is on
    level_with: int  # others who share the viewer's place
    players: int
    rival: Entry | None  # the best of the others' ended games
    par: Result | None  # None while it is being worked out


def open_deal(
    connection: Connection, caller: Caller, match_id: str, deal: int, now: datetime
) -> Opened:
    player, match = open_to(connection, caller, match_id)
    if deal not in match.every_deal:
        raise NotFoundError(NoSuchDeal(match.deals))
    own = matches.entries(connection, match, now, player.id)
    if deal not in (shown := deals_shown(match, own, now)):
        raise NotAllowedError(FinishTheDealFirst())
    closed = match.is_closed(now)
    number = matches.deals_of(connection, match.id)[deal - 1].number if closed else None
    return Opened(match, deal, player, own, shown, number)


def best_first(
    site: Site, connection: Connection, caller: Caller, opened: Opened, now: datetime
) -> list[Entry]:
    entries = matches.entries(connection, opened.match, now, deal=opened.deal)
    site.limiter.count(Limit.READS, caller.address, cost=1 + len(entries) // 250)
    by_name = sorted(entries, key=lambda each: each.name.casefold())
    return sorted(by_name, key=lambda each: each.result.worth, reverse=True)


def results(site: Site, caller: Caller, match_id: str, deal: int, page: int = 1) -> Results:
    now = site.now()
    with site.read() as connection:
        opened = open_deal(connection, caller, match_id, deal, now)
        entries = best_first(site, connection, caller, opened, now)
    points, own_id = points_of(entries), opened.viewer.id
    places: dict[tuple[int, int], int] = {}
    rows = [
        Row(places.setdefault(each.result.worth, place), each, points[each.game_id])
        for place, each in enumerate(entries, 1)
    ]
    own = next((row for row in rows if row.entry.player_id == own_id), None)
    return Results(
        opened,
        page_of(page, lambda offset, limit: rows[offset : offset + limit]),
        own=own,
        level_with=sum(row.place == own.place for row in rows) - 1 if own else 0,
        players=len(rows),
        rival=next((each for each in entries if each.finished and each.player_id != own_id), None),
        par=par.of_deals(site, opened.match, range(deal, deal + 1)).get(deal),
    )


def coach_game(
    site: Site, caller: Caller, match_id: str, deal: int
) -> tuple[Opened, Deal, tuple[Move, ...]]:
    with site.read() as connection:
        opened = open_deal(connection, caller, match_id, deal, site.now())
    line = coach_line(site, opened)
    site.limiter.count(Limit.READS, caller.address, cost=1 + len(line) // 100)
    return opened, cards_of(opened), line


def coach_line(site: Site, opened: Opened) -> tuple[Move, ...]:
    if not opened.closed:
        raise NotAllowedError(CoachIsSealed())
    if (line := par.line_of(site, opened.match, opened.deal, _COACH_SECONDS)) is None:
        raise NotReadyError(CoachIsStillPlaying())
    return line


def cards_of(opened: Opened) -> Deal:
    if opened.number is None:
        raise NotAllowedError(SecretUntilMatchCloses())
    return numbered_deal(opened.variant, opened.number)


def practise(site: Site, caller: Caller, match_id: str, deal: int) -> Dealt:
    """Whoever may ask could have watched its games, so it is no first play for any of them."""

    def again(connection: Connection, _: Player, now: datetime) -> StoredGame:
        opened = open_deal(connection, caller, match_id, deal, now)
        repeat = practice.new_game(connection, cards_of(opened), now, Kind.REPEAT)
        return replace(repeat, rival=opened.own_entry.game_id if opened.own_entry else None)

    return dealing.hand_out(site, caller, again)
