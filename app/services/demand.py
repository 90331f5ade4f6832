"""Which shelves of the deal stock are in use. Each server process counts for itself."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, timedelta

from app.domain.levels import Level
from app.engine.rules import Rules, house_rules_text
from app.engine.variants import Variant

MEMORY = timedelta(hours=1)
MOST_HOUSE_SHELVES = 8
# After this many candidates in a row a shelf is left alone, until a player gets a deal of its kind.
MOST_MISSES = 400


@dataclass(frozen=True, slots=True)
class Shelf:
    """Deals that would all answer the same request."""

    variant: Variant
    rules: Rules
    hard: bool

    @property
    def level(self) -> Level:
        return Level.HARD if self.hard else Level.FAIR

    @property
    def house_rules(self) -> str:
        return house_rules_text(self.variant.rules, self.rules)


@dataclass(slots=True)
class _Use:
    dealt_at: deque[datetime] = field(default_factory=deque)
    misses: int = 0


class Demand:
    def __init__(self, clock: Callable[[], datetime], deepest: int) -> None:
        self._now, self._deepest = clock, deepest
        self._lock = threading.Lock()
        self._uses: dict[Shelf, _Use] = {}  # the latest to be dealt from comes last
        self.grown = threading.Event()

    def note_deal(self, shelf: Shelf) -> None:
        """Only deals count, not requests, so nobody can start a hunt for what does not exist."""
        with self._lock:
            earlier = self._uses.pop(shelf, _Use()).dealt_at
            self._uses[shelf] = _Use(deque([*earlier, self._now()], self._deepest))
            of_house_rules = [other for other in self._uses if other.rules != other.variant.rules]
            for oldest in of_house_rules[:-MOST_HOUSE_SHELVES]:
                del self._uses[oldest]
        self.grown.set()

    def note_search(self, shelf: Shelf, *, found: bool) -> None:
        with self._lock:
            use = self._uses.setdefault(shelf, _Use())
            use.misses = 0 if found else use.misses + 1

    def lately(self) -> dict[Shelf, int]:
        """How many deals each shelf has given, if any."""
        since = self._now() - MEMORY
        with self._lock:
            return {
                shelf: count
                for shelf, use in self._uses.items()
                if (count := sum(moment > since for moment in use.dealt_at))
            }

    def hopeless(self) -> set[Shelf]:
        with self._lock:
            return {shelf for shelf, use in self._uses.items() if use.misses >= MOST_MISSES}
