"""Matches, their deals, and who has played them. No result is kept but in the games themselves."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime, timedelta

from sqlalchemy import (
    ColumnElement,
    Connection,
    delete,
    exists,
    func,
    insert,
    select,
    union,
    update,
)

from app.domain.matches import MOST_HOURS, Entry, Result
from app.engine.game import Status
from app.engine.variants import VARIANTS
from app.store.clubs import name_of
from app.store.schema import (
    IN_MATCH,
    IS_OPEN,
    club_members,
    games,
    match_deals,
    matches,
)

# A match that is played again within this time is offered to all who were in the last one.
_REMEMBERED = timedelta(hours=MOST_HOURS, days=60)


@dataclass(frozen=True, slots=True)
class Match:
    """No field can hold a card, or a deal's number."""

    id: str
    club_id: str | None
    maker_id: int | None  # None for a weekly match, or once their account is deleted
    variant: str
    deals: int
    hours: int
    opens_at: datetime
    closes_at: datetime  # brought forward if it closes early
    follows: str | None = None  # the match that this one plays again

    def is_closed(self, now: datetime) -> bool:
        return now >= self.closes_at

    @property
    def every_deal(self) -> range:
        return range(1, self.deals + 1)


@dataclass(frozen=True, slots=True)
class MatchDeal:
    deal: int  # from 1
    number: int
    likeness: int  # of its opening, to find typed copies
    par_home: int | None = None
    par_moves: str | None = None


def add(connection: Connection, match: Match, deals: Iterable[MatchDeal]) -> None:
    connection.execute(insert(matches), asdict(match))
    rows = [{**asdict(deal), "match_id": match.id, "number": str(deal.number)} for deal in deals]
    connection.execute(insert(match_deals), rows)


def by_id(connection: Connection, match_id: str, *, lock: bool = False) -> Match | None:
    """A write locks its player, then any club, and the match last."""
    query = select(matches).where(matches.c.id == match_id)
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first()
    return Match(*row) if row else None


def following(connection: Connection, match_id: str) -> Match | None:
    return next(iter(_where(connection, matches.c.follows == match_id)), None)


def close(connection: Connection, match_id: str, now: datetime) -> None:
    connection.execute(update(matches).where(matches.c.id == match_id), {"closes_at": now})


def remove(connection: Connection, match_id: str) -> None:
    connection.execute(delete(matches).where(matches.c.id == match_id))


def deals_of(connection: Connection, match_id: str) -> list[MatchDeal]:
    query = select(match_deals).where(match_deals.c.match_id == match_id)
    return [
        MatchDeal(row.deal, int(row.number), row.likeness, row.par_home, row.par_moves)
        for row in connection.execute(query.order_by(match_deals.c.deal))
    ]


def keep_par(connection: Connection, match_id: str, deal: int, home: int, moves: str) -> None:
    """The first stands, so that a better coach does not change an old match."""
    unset = update(match_deals).where(
        match_deals.c.match_id == match_id,
        match_deals.c.deal == deal,
        match_deals.c.par_home.is_(None),
    )
    connection.execute(unset, {"par_home": home, "par_moves": moves})


def any_open_is_like(connection: Connection, likenesses: list[int], now: datetime) -> bool:
    query = select(matches.c.id).join(match_deals).where(match_deals.c.likeness.in_(likenesses))
    return connection.scalar(query.where(matches.c.closes_at > now).limit(1)) is not None


def entries(
    connection: Connection,
    match: Match,
    now: datetime,
    player_id: int | None = None,
    *,
    deal: int | None = None,
) -> list[Entry]:
    """All, or one player's, or one deal's; in the order of the deals."""
    query = select(
        *(games.c.player_id, name_of(games.c.player_id), games.c.match_deal, games.c.id),
        *(games.c.best_home, games.c.best_moves, games.c.assisted, games.c.status),
    ).where(IN_MATCH, games.c.match_id == match.id)
    if player_id is not None:
        query = query.where(games.c.player_id == player_id)
    if deal is not None:
        query = query.where(games.c.match_deal == deal)
    pack, closed = VARIANTS[match.variant].rules.pack_size, match.is_closed(now)
    found = [
        Entry(
            *(player, name, turn, game_id, Result(home, moves, won=home == pack), assisted),
            finished=closed or status != Status.PLAYING,
        )
        for player, name, turn, game_id, home, moves, assisted, status in connection.execute(query)
    ]
    return sorted(found, key=lambda entry: entry.deal)


def count_players(connection: Connection, match_id: str) -> int:
    first_deals = (IN_MATCH, games.c.match_id == match_id, games.c.match_deal == 1)
    return connection.scalar(select(func.count()).select_from(games).where(*first_deals)) or 0


def club_has_finished(connection: Connection, match: Match) -> bool:
    members = club_members.c.club_id == match.club_id
    lagging = select(club_members.c.player_id).where(members)
    lagging = lagging.where(~_has_finished(match.id, match.deals, club_members.c.player_id))
    return connection.scalar(lagging.limit(1)) is None


def open_in_club(connection: Connection, club_id: str, now: datetime) -> list[Match]:
    return _where(connection, matches.c.club_id == club_id, matches.c.closes_at > now)


def closed_in_club(
    connection: Connection, club_id: str, now: datetime, offset: int, limit: int
) -> list[Match]:
    """The latest first."""
    query = select(matches).where(matches.c.club_id == club_id, matches.c.closes_at <= now)
    query = query.order_by(matches.c.closes_at.desc(), matches.c.id).offset(offset).limit(limit)
    return [Match(*row) for row in connection.execute(query)]


def closing_between(
    connection: Connection, club_id: str, start: datetime, end: datetime
) -> list[Match]:
    span = (matches.c.closes_at >= start, matches.c.closes_at < end)
    return _where(connection, matches.c.club_id == club_id, *span)


def open_made_by(connection: Connection, player_id: int, now: datetime) -> list[Match]:
    return _where(connection, matches.c.maker_id == player_id, matches.c.closes_at > now)


def open_to(connection: Connection, player_id: int, now: datetime) -> list[Match]:
    return _where(connection, _is_open_to(player_id, now))


def count_to_play(connection: Connection, player_id: int, now: datetime) -> int:
    unfinished = ~_has_finished(matches.c.id, matches.c.deals, player_id)
    query = select(func.count()).select_from(matches).where(_is_open_to(player_id, now), unfinished)
    return connection.scalar(query) or 0


def played_in(connection: Connection, player_id: int, offset: int, limit: int) -> list[Match]:
    """Those that are still theirs to see, the latest that they began first."""
    query = select(matches).join(games, games.c.match_id == matches.c.id)
    query = query.where(IN_MATCH, games.c.player_id == player_id, games.c.match_deal == 1)
    query = query.where(matches.c.club_id.is_(None) | _is_in_a_club_of(player_id))
    query = query.order_by(games.c.dealt_at.desc()).offset(offset).limit(limit)
    return [Match(*row) for row in connection.execute(query)]


def made_or_played_by(connection: Connection, player_id: int) -> list[Match]:
    begun = select(games.c.match_id).where(IN_MATCH, games.c.player_id == player_id)
    made = select(matches.c.id).where(matches.c.maker_id == player_id).correlate(None)
    return _where(connection, matches.c.id.in_(union(begun, made)))


def latest_game_ids(
    connection: Connection, player_id: int, now: datetime, *, only_open: bool = False
) -> Sequence[str]:
    """The player's games in matches that have not closed."""
    query = select(games.c.id).join(matches, games.c.match_id == matches.c.id)
    query = query.where(_dealt_to(player_id, now - timedelta(hours=MOST_HOURS)))
    query = query.where(matches.c.closes_at > now)
    return connection.scalars(query.where(IS_OPEN) if only_open else query).all()


def _is_open_to(player_id: int, now: datetime) -> ColumnElement[bool]:
    """Those of their clubs; and by link, those that they made, began, or are asked back to."""
    begun = select(games.c.match_id).where(_dealt_to(player_id, now - _REMEMBERED))
    still_open = select(matches.c.id).where(matches.c.closes_at > now)
    by_link = still_open.where(matches.c.club_id.is_(None))
    each = (
        still_open.where(_is_in_a_club_of(player_id)),
        by_link.where(matches.c.maker_id == player_id),
        by_link.where(matches.c.id.in_(begun)),
        by_link.where(matches.c.follows.in_(begun)),
    )
    return matches.c.id.in_(union(*(query.correlate(None) for query in each)))


def _is_in_a_club_of(player_id: int) -> ColumnElement[bool]:
    joined = select(club_members.c.club_id).where(club_members.c.player_id == player_id)
    return matches.c.club_id.in_(joined)


def _dealt_to(player_id: int, since: datetime) -> ColumnElement[bool]:
    return IN_MATCH & (games.c.player_id == player_id) & (games.c.dealt_at >= since)


def _has_finished(match_id: object, last_deal: object, player_id: object) -> ColumnElement[bool]:
    """Deals are played in order, so the last speaks for them all. Each may be a column."""
    return exists().where(
        IN_MATCH,
        games.c.match_id == match_id,
        games.c.player_id == player_id,
        games.c.match_deal == last_deal,
        ~IS_OPEN,
    )


def _where(connection: Connection, *conditions: ColumnElement[bool]) -> list[Match]:
    """The soonest to close first."""
    found = (Match(*row) for row in connection.execute(select(matches).where(*conditions)))
    return sorted(found, key=lambda match: (match.closes_at, match.id))
