"""Work that carries on after the request that asked for it, one short step at a time."""

import logging
import threading
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable
from time import monotonic

from app.reason import Reason
from app.services.errors import NotReadyError, TryLaterError
from app.solver.pool import SolverBusy

logger = logging.getLogger(__name__)

MOST_TASKS = 200
# Each holds a request's thread, so the server sets this many aside.
MOST_WATCHERS = 48
_PAUSE_SECONDS = 0.3
_PATIENCE_SECONDS = 60  # for a task that cannot be done, once nobody asks after it


class Task(ABC):
    def __init__(self, owner: Hashable) -> None:
        self.owner = owner
        self.finished = False
        self.delay: Reason | None = None  # why its last step could not be taken
        self.error: Exception | None = None
        self.asked_at = self.due_at = monotonic()

    @property
    @abstractmethod
    def stage(self) -> int:
        """Tasks at an earlier stage go first."""

    @abstractmethod
    def step(self) -> bool:
        """Whether there was anything to do just now. Sets `finished` once there is no more."""


class Background:
    """Its threads start when there is work, and end when there is none. Nothing here is stored."""

    def __init__(self, threads: int) -> None:
        self._most_threads = threads
        self._watchers = threading.BoundedSemaphore(MOST_WATCHERS)
        self._changed = threading.Condition()  # guards all that follows
        self._tasks: dict[Hashable, Task] = {}  # the oldest first
        self._in_hand: set[Hashable] = set()
        self._threads = 0
        self._closed = False

    def join_or_add(self, key: Hashable, make: Callable[[], Task]) -> Task:
        with self._changed:
            if key not in self._tasks:
                if self._closed or len(self._tasks) >= MOST_TASKS:
                    raise NotReadyError(SolverBusy())
                self._tasks[key] = make()
                self._changed.notify_all()
            if self._threads < min(self._most_threads, len(self._tasks)):
                self._threads += 1
                threading.Thread(target=self._work, daemon=True).start()
            self._tasks[key].asked_at = monotonic()
            return self._tasks[key]

    def watch(self, task: Task, until: Callable[[], bool], seconds: float) -> None:
        """Waits so long at most, and not at all in a crowd. Raises whatever broke the task."""
        if self._watchers.acquire(blocking=False):
            with self._changed:
                self._changed.wait_for(lambda: task.finished or until() or self._closed, seconds)
            self._watchers.release()
        if task.error:
            raise RuntimeError("Work in the background failed.") from task.error

    def close(self, seconds: float = 5) -> None:
        """Drops what is waiting, and gives the steps in hand so long to end."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: not self._threads, seconds)

    def _work(self) -> None:
        while taken := self._take():
            key, task = taken
            _take_step(task)
            with self._changed:
                self._in_hand.remove(key)
                if task.finished:
                    self._retire(key)
                self._changed.notify_all()

    def _retire(self, key: Hashable) -> None:
        """Its owner's other tasks go to the back."""
        owner = self._tasks.pop(key).owner
        self._tasks = dict(sorted(self._tasks.items(), key=lambda each: each[1].owner == owner))

    def _take(self) -> tuple[Hashable, Task] | None:
        with self._changed:
            while not self._closed and len(self._tasks) > len(self._in_hand):
                if due := self._due():
                    self._in_hand.add(due[0])
                    return due
                self._changed.wait(_PAUSE_SECONDS)
            self._threads -= 1
            self._changed.notify_all()
            return None

    def _due(self) -> tuple[Hashable, Task] | None:
        """First steps come first. Then each owner's first task, by stage and then by age."""
        now, ranked = monotonic(), []
        earlier: dict[Hashable, int] = {}
        for age, (key, task) in enumerate(self._tasks.items()):
            place = earlier[task.owner] = earlier.get(task.owner, -1) + 1
            if key not in self._in_hand and task.due_at <= now:
                ranked.append((task.stage > 0, place, task.stage, age, key, task))
        return min(ranked)[-2:] if ranked else None


def _take_step(task: Task) -> None:
    try:
        has_worked, task.delay = task.step(), None
    except TryLaterError as error:
        has_worked, task.delay = False, error.reason
        task.finished = monotonic() - task.asked_at > _PATIENCE_SECONDS
    except Exception as error:
        logger.exception("Work in the background failed.")
        has_worked, task.error, task.finished = False, error, True
    task.due_at = monotonic() + (0 if has_worked else _PAUSE_SECONDS)
