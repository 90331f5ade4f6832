"""A process for work that nobody is waiting for. It gets only the time that others leave."""

import logging
import threading
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from app.solver.pool import ServerRestarting, SolverBusyError, SolverRestarting
from app.solver.process import ProcessLostError, SolverProcess

P = ParamSpec("P")
T = TypeVar("T")

logger = logging.getLogger(__name__)

_NICENESS = 19
# On a busy machine it gets a hundredth of a core, so a slow answer is no sign of a fault.
_LONGEST_JOB_SECONDS = 900


class SpareProcess:
    """It is started by its first job. One thread gives it jobs, and any may close it."""

    def __init__(self) -> None:
        self._process: SolverProcess | None = None
        self._closed = False
        self._changing = threading.Lock()

    def run(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        try:
            process = self._process or self._start()
            return process.run(partial(job, *args, **kwargs), _LONGEST_JOB_SECONDS)
        except ProcessLostError as error:
            self.rest()
            if self._closed:
                raise SolverBusyError(ServerRestarting()) from None
            logger.error("The solver's process for chores stopped: %s", error)
            raise SolverBusyError(SolverRestarting()) from None

    def rest(self) -> None:
        """Gives its memory back, until the next job."""
        with self._changing:
            if self._process:
                self._process.close()
            self._process = None

    def close(self) -> None:
        with self._changing:
            self._closed = True
            if self._process:
                self._process.kill()

    def _start(self) -> SolverProcess:
        process = SolverProcess(_NICENESS)
        with self._changing:
            if self._closed:
                raise ProcessLostError
            process.start()
            self._process = process
        process.wait_until_warm()
        return process
