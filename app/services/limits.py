"""Rate limits, far above real use. Each server process counts for itself."""

import time
from enum import Enum
from math import ceil

from limits import parse
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter

from app.services.errors import TooFastError


class Limit(Enum):
    GUESTS = "300 per hour", "new players from this address"
    ACCOUNTS = "60 per hour", "new accounts from this address"
    SIGN_INS = "100 per 15 minutes", "sign-in attempts from this address"
    GUESSES = "10 per 15 minutes", "attempts for this name"  # from one address
    GUESSES_ANYWHERE = "100 per hour", "attempts for this name"
    GAMES = "300 per 10 minutes", "new games"
    MOVES = "3000 per minute", "moves"
    HINTS = "600 per minute", "hints"
    SEARCHES = "240 per minute", "solver searches from this address"
    READS = "3000 per minute", "replay steps from this address"
    IMPORTS = "60 per minute", "typed deals from this address"
    EXPORTS = "30 per hour", "exports from this address"

    def __init__(self, rate: str, subject: str) -> None:
        self.rate = parse(rate)
        self.subject = subject


class Limiter:
    def __init__(self, *, enabled: bool) -> None:
        self._windows = FixedWindowRateLimiter(MemoryStorage()) if enabled else None

    def count(self, limit: Limit, who: object) -> None:
        """Raises TooFastError once `who` is past the limit."""
        key = (limit.name, str(who))
        if self._windows and not self._windows.hit(limit.rate, *key):
            reset = self._windows.get_window_stats(limit.rate, *key).reset_time
            seconds = max(1, ceil(reset - time.time()))
            wait = f"{ceil(seconds / 60)} minutes" if seconds > 60 else "a minute"
            raise TooFastError(f"Too many {limit.subject}. Please try again in {wait}.", seconds)

    def forget(self, limit: Limit, who: object) -> None:
        if self._windows:
            self._windows.clear(limit.rate, limit.name, str(who))
