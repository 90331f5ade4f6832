"""The daily page: a day's board, a player's results and streaks, and past days."""

from dataclasses import dataclass
from datetime import date, datetime, timedelta
from functools import partial

from app.domain import days
from app.engine.deals import Deal, numbered_deal
from app.engine.game import Status
from app.engine.moves import Move
from app.engine.variants import Variant
from app.services import daily_deals, findings, practice, winnable
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt
from app.services.errors import NotAllowedError, NotFoundError
from app.services.games.seals import summary_as_of
from app.services.limits import Limit
from app.services.paging import Page, page_of
from app.services.refusals import DayHasNotCome, DayStillOpen, DayTooLongAgo
from app.services.replays import Frame, frame_of
from app.services.site import Site
from app.store import dailies, summaries
from app.store.values import Attempt, Daily, GameSummary

# A day on which the server was off gets its deal when someone asks for it, this far back.
_REACH = timedelta(days=366)
_BEGINNING = date(2000, 1, 1)


@dataclass(frozen=True, slots=True)
class Streak:
    current: int
    best: int


@dataclass(frozen=True, slots=True)
class Day:
    day: date
    now: datetime
    closed: bool
    has_deal: bool
    board: Page[Attempt]
    own_row: Attempt | None
    attempts: dict[date, GameSummary]  # all of the caller's, in this variant
    played_streak: Streak
    won_streak: Streak

    @property
    def open_elsewhere(self) -> GameSummary | None:
        """The caller's open attempt on another day: yesterday's, until that closes."""
        others = (attempt for day, attempt in self.attempts.items() if day != self.day)
        return next((attempt for attempt in others if attempt.status is Status.PLAYING), None)


def is_clean_win(attempt: GameSummary) -> bool:
    return attempt.status is Status.WON and not attempt.assisted


def overview(
    site: Site, caller: Caller, variant: Variant, day: date | None = None, page: int = 1
) -> Day:
    now = site.now()
    day = day or days.today(now)
    if day > days.today(now):
        raise NotFoundError(DayHasNotCome())
    if day < _BEGINNING:
        raise NotFoundError(DayTooLongAgo())
    with site.read() as connection:
        player = find_player(connection, caller)
        has_deal = day >= days.today(now) - _REACH or bool(
            dailies.on_day(connection, variant.key, day)
        )
        board = page_of(page, partial(dailies.board, connection, variant.key, day))
        own_row = dailies.own_row(connection, player.id, variant.key, day) if player else None
        made = summaries.daily_attempts(connection, player.id, variant.key) if player else []
    attempts = {game.day: summary_as_of(game, now) for game in made if game.day}
    won = {day for day, attempt in attempts.items() if is_clean_win(attempt)}
    undecided = {
        day
        for day, attempt in attempts.items()
        if attempt.status is Status.PLAYING and not attempt.assisted
    }
    today = days.today(now)
    unplayed = {today} - set(attempts)
    return Day(
        day,
        now,
        days.is_closed(day, now),
        has_deal,
        board,
        own_row,
        attempts,
        played_streak=_streak(set(attempts), today, pending=unplayed),
        won_streak=_streak(won, today, pending=unplayed | undecided),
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


def _streak(counted: set[date], today: date, pending: set[date]) -> Streak:
    """`pending` days may yet count, so they neither add to the current streak nor end it."""
    runs: dict[date, int] = {}
    for day in sorted(counted):
        runs[day] = runs.get(day - days.ONE_DAY, 0) + 1
    last = today
    while last in pending:
        last -= days.ONE_DAY
    return Streak(runs.get(last, 0), max(runs.values(), default=0))
