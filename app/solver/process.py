"""One of the solver's processes: the server's end of it, and what runs at the other."""

import logging
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Any, TypeVar, cast

from app.lifeline import when_parent_ends
from app.solver import jobs

T = TypeVar("T")

# No job needs more than a few seconds of CPU, but it may have to wait for them.
LONGEST_JOB_SECONDS: float = 60
_SPAWN = multiprocessing.get_context("spawn")


class ProcessLostError(Exception):
    """The process is of no more use. The message tells the host why."""


class SolverProcess:
    def __init__(self, niceness: int) -> None:
        self._niceness = niceness
        self._started = False

    def start(self) -> None:
        try:
            self._pipe, far_end = _SPAWN.Pipe()
            with far_end:
                arguments = (far_end, self._niceness)
                self._process = _SPAWN.Process(target=_work, args=arguments, daemon=True)
                self._process.start()
        except OSError as error:
            raise ProcessLostError(error) from None
        self._started = True

    def wait_until_warm(self) -> None:
        if fault := self._receive(seconds=None):
            raise ProcessLostError(fault)

    def run(self, job: Callable[[], T], seconds: float | None = None) -> T:
        with suppress(OSError):  # it has died, and `_receive` will say how
            self._pipe.send(job)
        answer, error = self._receive(seconds or LONGEST_JOB_SECONDS)
        if error:
            raise error
        return cast(T, answer)

    def require_alive(self) -> None:
        if not self._process.is_alive():
            raise self._death()

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        if self._started:
            self._process.kill()
            self._process.join()
            self._pipe.close()

    def _receive(self, seconds: float | None) -> Any:
        try:
            if not self._pipe.poll(seconds):
                raise ProcessLostError(f"it gave no answer in {seconds} s")
            return self._pipe.recv()
        except (EOFError, OSError):
            raise self._death() from None

    def _death(self) -> ProcessLostError:
        self._process.join(1)
        code = self._process.exitcode or 0
        return ProcessLostError(f"signal {-code} ended it" if code < 0 else f"exit status {code}")


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which ends us
    when_parent_ends(lambda: os._exit(0))
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(EOFError, ConnectionError):
        try:
            jobs.warm_up()
        except Exception:
            pipe.send(traceback.format_exc())
            return
        pipe.send(None)
        while True:
            pipe.send(_outcome(pipe.recv()))


def _outcome(job: Callable[[], T]) -> tuple[T | None, Exception | None]:
    try:
        return job(), None
    except Exception as error:
        error.add_note(f"In the solver's process:\n{traceback.format_exc()}")
        return None, error
