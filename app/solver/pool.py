"""A few low-priority processes that do all the searching, so that a move never waits for it."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.synchronize import Lock
from typing import ParamSpec, TypeVar

from app.solver import jobs

P = ParamSpec("P")
T = TypeVar("T")

# Each waiting job holds one of the server's 40 threads; the rest are kept for moves and pages.
MOST_JOBS = 16
_WARM_UP_WAIT = 3
_JOB_WAIT = 30
_NICENESS = 10


class SolverBusyError(Exception):
    """The solver cannot answer now, but will soon. The message is for players."""


class SolverPool:
    def __init__(self, processes: int) -> None:
        self._processes = processes
        self._room = threading.BoundedSemaphore(MOST_JOBS)
        self._changing = threading.Lock()
        self._crew: _Crew | None = None
        self._closed = False

    def warm_up(self, seconds: float = 0) -> bool:
        """Starts the processes, and says whether they were ready within `seconds`."""
        try:
            self._ready_crew(seconds)
        except SolverBusyError:
            return False
        return True

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Runs one of `app.solver.jobs`, and waits for its answer."""
        busy = SolverBusyError("The solver is busy just now. Please try again in a moment.")
        if not self._room.acquire(blocking=False):
            raise busy
        try:
            crew = self._ready_crew(_WARM_UP_WAIT)
            try:
                answer = crew.executor.submit(job, *args, **kwargs)
            except RuntimeError:  # broken, or being shut down
                raise self._replace(crew) from None
            try:
                return answer.result(_JOB_WAIT)
            except TimeoutError:
                answer.cancel()
                raise busy from None
            except (BrokenProcessPool, CancelledError):
                raise self._replace(crew) from None
        finally:
            self._room.release()

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._crew:
                self._crew.dismiss()

    def _ready_crew(self, seconds: float) -> "_Crew":
        with self._changing:
            if self._closed:
                raise SolverBusyError("The server is restarting. Please try again in a moment.")
            crew = self._crew = self._crew or _Crew(self._processes)
        try:
            crew.ready.result(seconds)
        except TimeoutError:
            raise SolverBusyError(
                "The solver is still warming up. Please try again in a moment."
            ) from None
        except (BrokenProcessPool, CancelledError):
            raise self._replace(crew) from None
        return crew

    def _replace(self, crew: "_Crew") -> SolverBusyError:
        with self._changing:
            if self._crew is crew and not self._closed:
                crew.dismiss()
                self._crew = _Crew(self._processes)
        return SolverBusyError("The solver is restarting. Please try again in a moment.")


class _Crew:
    """One generation of processes. If any of them dies, all are replaced."""

    def __init__(self, processes: int) -> None:
        context = multiprocessing.get_context("spawn")
        listening, self._lifeline = context.Pipe(duplex=False)
        self.executor = ProcessPoolExecutor(
            processes, context, initializer=_begin_work, initargs=(listening, context.Lock())
        )
        # The executor starts a process only when it has a job for it.
        first, *_ = (self.executor.submit(os.getpid) for _ in range(processes))
        self.ready: Future[int] = first

    def dismiss(self) -> None:
        self.executor.shutdown(wait=False, cancel_futures=True)
        self._lifeline.close()


def _begin_work(lifeline: Connection, compiling: Lock) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_server, args=(lifeline,), daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    with compiling:  # one process compiles, and the others load its cache
        jobs.warm_up()


def _end_with_server(lifeline: Connection) -> None:
    """The pipe closes however the server ends, even by kill -9."""
    with suppress(EOFError, OSError):
        lifeline.recv()
    os._exit(0)
