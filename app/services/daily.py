"""The daily page: a day's board, a player's results and streaks, and past days."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import lru_cache, partial
from statistics import fmean

from app.domain import days
from app.engine.deals import Deal, numbered_deal
from app.engine.game import Status
from app.engine.moves import Move
from app.engine.variants import VARIANTS, Variant
from app.services import daily_deals, findings, practice, winnable
from app.services.callers import Caller, find_player
from app.services.clubs.access import club_of
from app.services.dealing import Dealt
from app.services.errors import NotAllowedError, NotFoundError
from app.services.games.seals import summary_as_of
from app.services.limits import Limit
from app.services.paging import Page, page_of, page_of_list
from app.services.progress.book import Book, DaysInARow
from app.services.progress.counting import book_of
from app.services.refusals import DayHasNotCome, DayStillOpen, DayTooLongAgo
from app.services.replays import Frame, frame_of
from app.services.site import Site
from app.store import club_boards, dailies, days_results, summaries
from app.store.clubs import Club
from app.store.database import Connection
from app.store.values import Attempt, Daily, Field, GameSummary

# A day on which the server was off gets its deal when someone asks for it, this far back.
_REACH = timedelta(days=366)
_BEGINNING = date(2000, 1, 1)
_deal_of = lru_cache(maxsize=1024)(numbered_deal)  # every calendar of a month has the same deals

# A page of it, the field, the caller's own row, and the place that an unlisted attempt would have.
_Board = tuple[Page[Attempt], Field, Attempt | None, int | None]


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int


@dataclass(frozen=True, slots=True)
class DaysResult:
    """How an attempt stands, so far."""

    day: date
    place: int
    listed: bool  # if not, the place is the one that it would have
    field: Field
    played_streak: Streak
    won_streak: Streak


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    now: datetime
    closed: bool
    has_deal: bool
    club: Club | None  # if the board, the field and the places are of its members alone
    board: Page[Attempt]
    field: Field
    own_row: Attempt | None
    would_be_place: int | None  # of an attempt that is not on the board
    attempts: dict[date, GameSummary]  # the caller's in this variant: the month's, and any open
    played_later: dict[date, int]  # the most cards home, on the month's deals as practice
    played_streak: Streak
    won_streak: Streak

    @property
    def open_elsewhere(self) -> GameSummary | None:
        """The caller's open attempt on another day: yesterday's, until that closes."""
        others = (attempt for day, attempt in self.attempts.items() if day != self.day)
        return next((attempt for attempt in others if attempt.status is Status.PLAYING), None)


def overview(
    site: Site,
    caller: Caller,
    variant: Variant,
    day: date | None = None,
    page: int = 1,
    club_id: str | None = None,
) -> Day:
    now = site.now()
    day = day or days.today(now)
    if day > days.today(now):
        raise NotFoundError(DayHasNotCome())
    if day < _BEGINNING:
        raise NotFoundError(DayTooLongAgo())
    with site.read() as connection:
        player = find_player(connection, caller)
        club = None if club_id is None else club_of(connection, player, club_id)
    book = book_of(site, player.id) if player else Book()
    month = day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1])
    attempts: dict[date, GameSummary] = {}
    later = {}
    with site.read() as connection:
        has_deal = day >= days.today(now) - _REACH or bool(
            dailies.on_day(connection, variant.key, day)
        )
        if player:
            for span in (_open_days(now), month):
                attempts |= _attempts(connection, player.id, variant, span, now)
            later = _played_later(connection, player.id, variant, month, now)
        own = None
        if player and (attempt := attempts.get(day)):
            own = Attempt(0, player.name or "", attempt.id, attempt.best_home, attempt.best_moves)
        if club:
            board = _clubs_board(connection, club, variant, day, page, own)
        else:
            board = _sites_board(connection, variant, day, page, own)
    return Day(
        day,
        now,
        days.is_closed(day, now),
        has_deal,
        club,
        *board,
        attempts,
        later,
        *_streaks(book, variant, attempts, now),
    )


def result_of(
    connection: Connection, player_id: int, attempt: GameSummary, book: Book, now: datetime
) -> DaysResult:
    assert attempt.day
    variant = VARIANTS[attempt.variant]
    latest = _attempts(connection, player_id, variant, _open_days(now), now)
    return DaysResult(
        attempt.day,
        *days_results.place_of(connection, attempt.id),
        days_results.field(connection, variant, attempt.day),
        *_streaks(book, variant, latest, now),
    )


def practise(site: Site, caller: Caller, variant: Variant, day: date) -> Dealt:
    dealt = numbered_deal(variant, _closed_daily(site, caller, variant, day).number)
    return practice.deal(site, caller, dealt)


def solution(site: Site, caller: Caller, variant: Variant, day: date, index: int) -> Frame:
    """A position from the coach's win of a closed day."""
    return frame_of(*solution_line(site, caller, variant, day), index)


def solution_line(
    site: Site, caller: Caller, variant: Variant, day: date
) -> tuple[Deal, tuple[Move, ...]]:
    site.limiter.count(Limit.READS, caller.address)
    daily = _closed_daily(site, caller, variant, day)
    return numbered_deal(variant, daily.number), findings.read_moves(daily.solution)


def _closed_daily(site: Site, caller: Caller, variant: Variant, day: date) -> Daily:
    now = site.now()
    if not days.is_closed(day, now):
        raise NotAllowedError(DayStillOpen())
    with site.read() as connection:
        if stored := dailies.on_day(connection, variant.key, day):
            return stored
    if day < days.today(now) - _REACH:
        raise NotFoundError(DayTooLongAgo())
    with site.limiter.charging(Limit.SEARCHES, caller.address, winnable.SEARCH_COST):
        return daily_deals.of_day(site, variant, day)


def _sites_board(
    connection: Connection, variant: Variant, day: date, page: int, own: Attempt | None
) -> _Board:
    board = page_of(page, partial(dailies.board, connection, variant.key, day))
    field = days_results.field(connection, variant, day)
    if own is None:
        return board, field, None, None
    place, listed = days_results.place_of(connection, own.game_id)
    return (
        (board, field, replace(own, place=place), None) if listed else (board, field, None, place)
    )


def _clubs_board(
    connection: Connection, club: Club, variant: Variant, day: date, page: int, own: Attempt | None
) -> _Board:
    rows = club_boards.days_board(connection, club.id, variant.key, day)
    homes = [row.home for row in rows]
    field = Field(len(rows), homes.count(variant.rules.pack_size), fmean(homes) if rows else None)
    own_row = next((row for row in rows if own and row.game_id == own.game_id), None)
    would_be = None
    if own and not own_row:
        with_it = club_boards.days_board(connection, club.id, variant.key, day, also=own.game_id)
        would_be = next((row.place for row in with_it if row.game_id == own.game_id), None)
    return page_of_list(page, rows), field, own_row, would_be


def _open_days(now: datetime) -> tuple[date, date]:
    return days.first_open_day(now), days.today(now)


def _attempts(
    connection: Connection, player_id: int, variant: Variant, span: tuple[date, date], now: datetime
) -> dict[date, GameSummary]:
    made = summaries.daily_attempts(connection, player_id, variant.key, *span)
    return {game.day: summary_as_of(game, now) for game in made if game.day}


def _played_later(
    connection: Connection, player_id: int, variant: Variant, span: tuple[date, date], now: datetime
) -> dict[date, int]:
    deals = {
        daily.day: _deal_of(variant, daily.number)
        for daily in dailies.between(connection, *span, [variant.key])
        if days.is_closed(daily.day, now)
    }
    return days_results.played_later(connection, player_id, deals)


def _streaks(
    book: Book, variant: Variant, attempts: dict[date, GameSummary], now: datetime
) -> tuple[Streak, Streak]:
    """Of days played, and of days won. `attempts` must hold those of the open days."""
    today = days.today(now)
    unplayed = {today} - set(attempts)
    undecided = {
        day
        for day, attempt in attempts.items()
        if attempt.status is Status.PLAYING and not attempt.assisted
    }
    return (
        _streak(book.days_played.get(variant.key, DaysInARow()), today, unplayed),
        _streak(book.days_won.get(variant.key, DaysInARow()), today, unplayed | undecided),
    )


def _streak(run: DaysInARow, today: date, pending: set[date]) -> Streak:
    """`pending` days may yet count, so they neither add to the current streak nor end it."""
    last = today
    while last in pending:
        last -= days.ONE_DAY
    return Streak(run.length if run.last == last else 0, run.best)
