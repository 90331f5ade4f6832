"""A few low-priority processes that do all the searching, so that a move never waits for it."""

import logging
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from enum import StrEnum
from functools import partial
from typing import Any, ParamSpec, TypeVar

from app.reason import Reason
from app.solver.process import ProcessLostError, SolverProcess

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

MOST_WAITING = 96  # in each queue
# A job holds its caller's thread until it is answered, so the server sets this many aside.
MOST_THREADS = 2 * MOST_WAITING
_WARM_UP_WAIT = 3
_PULSE_SECONDS = 1
_FIRST_PAUSE, _LONGEST_PAUSE = 0.5, 300


class SolverNotReady(Reason, code="solver-not-ready"): ...


class SolverBusy(SolverNotReady): ...


class SolverWarmingUp(SolverNotReady): ...


class SolverRestarting(SolverNotReady): ...


class SolverFailing(SolverNotReady): ...


class ServerRestarting(SolverNotReady): ...


class SolverBusyError(Exception):
    """The solver cannot answer now."""

    def __init__(self, reason: SolverNotReady) -> None:
        super().__init__(reason)
        self.reason = reason


class SolverState(StrEnum):
    """From best to worst."""

    READY = "ready"
    STARTING = "starting"
    FAILING = "failing"  # its last start failed, and it will be tried again


class SolverPool:
    """`processes` share the long searches. Quick jobs have one more, and a queue of their own."""

    def __init__(self, processes: int) -> None:
        self._quick = _Queue("hints", processes=1, niceness=5)
        self._long = _Queue("searches", processes, niceness=10)
        self._queues = (self._quick, self._long)

    @property
    def state(self) -> SolverState:
        return max((queue.state for queue in self._queues), key=list(SolverState).index)

    def warm_up(self, seconds: float = 0) -> bool:
        """Starts the processes, and says whether both kinds were ready within `seconds` each."""
        for queue in self._queues:
            queue.start()
        return all(queue.wait_until_ready(seconds) for queue in self._queues)

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs one of `app.solver.jobs` when its turn comes, and waits for its answer."""
        return self._long.run(partial(job, *args, **kwargs))

    def run_quick(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Like `run`, for a job that takes a moment. It never waits behind a long search."""
        return self._quick.run(partial(job, *args, **kwargs))

    def close(self) -> None:
        for queue in self._queues:
            queue.close()


class _Queue:
    """First come, first served. Each process has a thread that feeds it, and replaces it."""

    def __init__(self, name: str, processes: int, niceness: int) -> None:
        self._name, self._niceness = name, niceness
        self._unstarted = processes
        self._room = threading.BoundedSemaphore(MOST_WAITING)
        self._closed = threading.Event()
        self._changed = threading.Condition()  # guards all that follows
        self._waiting: deque[tuple[Callable[[], Any], Future[Any]]] = deque()
        self._processes: set[SolverProcess] = set()
        self._ready: set[SolverProcess] = set()
        self._failing = False

    @property
    def state(self) -> SolverState:
        if self._ready:
            return SolverState.READY
        return SolverState.FAILING if self._failing else SolverState.STARTING

    def start(self) -> None:
        with self._changed:
            while self._unstarted:
                threading.Thread(target=self._keep_a_process, daemon=True).start()
                self._unstarted -= 1

    def wait_until_ready(self, seconds: float) -> bool:
        with self._changed:
            self._changed.wait_for(lambda: self._ready or self._closed.is_set(), seconds)
            return bool(self._ready)

    def run(self, job: Callable[[], T]) -> T:
        self.start()
        if not self._room.acquire(blocking=False):
            raise SolverBusyError(SolverBusy())
        try:
            answer: Future[T] = Future()
            with self._changed:
                if not self.wait_until_ready(0 if self._failing else _WARM_UP_WAIT):
                    raise self._refusal(SolverWarmingUp())
                self._waiting.append((job, answer))
                self._changed.notify_all()
            return answer.result()
        finally:
            self._room.release()

    def close(self) -> None:
        with self._changed:
            self._closed.set()
            self._ready.clear()
            for process in self._processes:
                process.kill()
            self._changed.notify_all()

    def _refusal(self, otherwise: SolverNotReady) -> SolverBusyError:
        if self._closed.is_set():
            return SolverBusyError(ServerRestarting())
        return SolverBusyError(SolverFailing() if self._failing else otherwise)

    def _keep_a_process(self) -> None:
        pause = 0.0
        while not self._closed.wait(pause):
            process, had_started = SolverProcess(self._niceness), False
            try:
                self._bring_up(process)
                had_started = True
                while True:
                    self._feed(process)
            except ProcessLostError as error:
                self._retire(process, had_started)
                pause = _FIRST_PAUSE if had_started else min(2 * pause + 1, _LONGEST_PAUSE)
                if not self._closed.is_set():
                    what = "stopped" if had_started else "could not start"
                    message = "The solver's process for %s %s, and starts again in %g s: %s"
                    logger.error(message, self._name, what, pause, error)

    def _bring_up(self, process: SolverProcess) -> None:
        with self._changed:
            if self._closed.is_set():
                raise ProcessLostError
            process.start()
            self._processes.add(process)
        process.wait_until_warm()
        with self._changed:
            if self._closed.is_set():
                raise ProcessLostError
            if self._failing:
                logger.warning("The solver's process for %s is working again.", self._name)
            self._ready.add(process)
            self._failing = False
            self._changed.notify_all()

    def _feed(self, process: SolverProcess) -> None:
        with self._changed:
            self._changed.wait_for(lambda: self._waiting or self._closed.is_set(), _PULSE_SECONDS)
            process.require_alive()
            if self._closed.is_set():
                raise ProcessLostError
            if not self._waiting:
                return
            job, answer = self._waiting.popleft()
        try:
            answer.set_result(process.run(job))
        except ProcessLostError:
            with self._changed:
                self._ready.discard(process)  # before the caller can ask again
            answer.set_exception(self._refusal(SolverRestarting()))
            raise
        except Exception as error:
            answer.set_exception(error)

    def _retire(self, process: SolverProcess, had_started: bool) -> None:
        with self._changed:
            self._processes.discard(process)
            self._ready.discard(process)
            self._failing = not had_started and not self._ready
            while self._waiting and not self._ready:
                self._waiting.popleft()[1].set_exception(self._refusal(SolverRestarting()))
        process.close()
