"""Rate limits, far above real use. Each server process counts for itself."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum, unique
from math import ceil

from app.reason import Reason
from app.services.errors import TooFastError, TryLaterError

# Past this many callers in one period the oldest are forgotten, so that memory has a bound.
_MOST_CALLERS = 50_000


@unique
class Limit(Enum):
    """How many, in how many minutes."""

    GUESTS = 300, 60
    ACCOUNTS = 60, 60
    NAMES = 10, 60
    SIGN_INS = 100, 15
    GUESSES = 10, 15  # for one name, from one address
    GUESSES_ANYWHERE = 100, 60
    GAMES = 300, 10
    MATCHES = 60, 30
    CLUBS = 40, 60
    INVITATIONS = 100, 10  # that were wrong
    MOVES = 3000, 1
    HINTS = 600, 1
    SEARCHES = 240, 1
    REVIEWS = 200, 10
    READS = 6000, 1
    IMPORTS = 60, 1
    EXPORTS = 30, 60

    def __init__(self, most: int, minutes: int) -> None:
        self.most = most
        self.period = timedelta(minutes=minutes)


class PastLimit(Reason):
    limit: Limit


class TooFast(Reason, code="too-fast"):
    cause: PastLimit
    count: int  # minutes to wait


@dataclass(slots=True)
class _Window:
    ends_at: datetime
    used: int = 0


class Limiter:
    """A caller's period begins with their first request. A refusal costs them nothing."""

    def __init__(self, clock: Callable[[], datetime], *, enabled: bool) -> None:
        self._now, self._enabled = clock, enabled
        self._lock = threading.Lock()
        self._windows = {limit: OrderedDict[Hashable, _Window]() for limit in Limit}

    def count(self, limit: Limit, who: Hashable, cost: int = 1) -> None:
        """Raises TooFastError if this takes `who` past the limit. Long work should cost more."""
        if not self._enabled:
            return
        now = self._now()
        with self._lock:
            windows = self._windows[limit]
            _drop_ended(windows, now)
            window = windows.setdefault(who, _Window(now + limit.period))
            if window.used + cost <= limit.most:
                window.used += cost
                return
        seconds = max(1, ceil((window.ends_at - now).total_seconds()))
        raise TooFastError(TooFast(PastLimit(limit), ceil(seconds / 60)), seconds)

    @contextmanager
    def charging(self, limit: Limit, who: Hashable, cost: int = 1) -> Iterator[None]:
        """Counts the work in the block, unless the site turns out not to be ready for it."""
        self.count(limit, who, cost)
        try:
            yield
        except TryLaterError:
            self.refund(limit, who, cost)
            raise

    def refund(self, limit: Limit, who: Hashable, cost: int = 1) -> None:
        with self._lock:
            if window := self._windows[limit].get(who):
                window.used = max(0, window.used - cost)

    def forget(self, limit: Limit, who: Hashable) -> None:
        with self._lock:
            self._windows[limit].pop(who, None)


def _drop_ended(windows: OrderedDict[Hashable, _Window], now: datetime) -> None:
    """They all last as long, so they end in the order in which they began."""
    while len(windows) > _MOST_CALLERS or (windows and next(iter(windows.values())).ends_at <= now):
        windows.popitem(last=False)
