"""Rate limits, far above real use. Each server process counts for itself."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime, timedelta
from enum import Enum
from math import ceil

from app.services.errors import TooFastError

# Past this many callers in one period the oldest are forgotten, so that memory has a bound.
_MOST_CALLERS = 50_000


class Limit(Enum):
    """How many, in how many minutes, of what."""

    GUESTS = 300, 60, "new players from this address"
    ACCOUNTS = 60, 60, "new accounts from this address"
    SIGN_INS = 100, 15, "sign-in attempts from this address"
    GUESSES = 10, 15, "attempts for this name"  # from one address
    GUESSES_ANYWHERE = 100, 60, "attempts for this name"
    GAMES = 300, 10, "new games"
    MOVES = 3000, 1, "moves"
    HINTS = 600, 1, "hints"
    SEARCHES = 240, 1, "solver searches from this address"
    READS = 6000, 1, "replay steps from this address"
    IMPORTS = 60, 1, "typed deals from this address"
    EXPORTS = 30, 60, "exports from this address"

    def __init__(self, most: int, minutes: int, subject: str) -> None:
        self.most = most
        self.period = timedelta(minutes=minutes)
        self.subject = subject


@dataclass(slots=True)
class _Window:
    ends_at: datetime
    used: int = 0


class Limiter:
    """A caller's period begins with their first request."""

    def __init__(self, clock: Callable[[], datetime], *, enabled: bool) -> None:
        self._now, self._enabled = clock, enabled
        self._lock = threading.Lock()
        self._windows = {limit: OrderedDict[Hashable, _Window]() for limit in Limit}

    def count(self, limit: Limit, who: Hashable, cost: int = 1) -> None:
        """Raises TooFastError once `who` is past the limit. Long work should cost more than 1."""
        if not self._enabled:
            return
        now = self._now()
        with self._lock:
            windows = self._windows[limit]
            _drop_ended(windows, now)
            window = windows.setdefault(who, _Window(now + limit.period))
            window.used += cost
            if window.used <= limit.most:
                return
        seconds = max(1, ceil((window.ends_at - now).total_seconds()))
        wait = f"{ceil(seconds / 60)} minutes" if seconds > 60 else "a minute"
        raise TooFastError(f"Too many {limit.subject}. Please try again in {wait}.", seconds)

    def forget(self, limit: Limit, who: Hashable) -> None:
        with self._lock:
            self._windows[limit].pop(who, None)


def _drop_ended(windows: OrderedDict[Hashable, _Window], now: datetime) -> None:
    """They all last as long, so they end in the order in which they began."""
    while len(windows) > _MOST_CALLERS or (windows and next(iter(windows.values())).ends_at <= now):
        windows.popitem(last=False)
