"""One thread for short work that waits on the database. Threads that run side by side spend much
of their time in passing Python's lock to and fro, so moves cost less in single file."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

T = TypeVar("T")

_PATIENCE_SECONDS = 0.05
_BRISK = 5  # jobs finished in that time, by a lane that is busy rather than held up


class _Lane:
    def __init__(self) -> None:
        self._thread, self._finished = ThreadPoolExecutor(1, "lane"), 0

    async def run(self, work: Callable[[], T]) -> T:
        """If a lock or a slow disk holds the lane up, the work takes a thread of its own."""
        loop = asyncio.get_running_loop()
        queued = self._thread.submit(copy_context().run, work)
        timer: asyncio.TimerHandle

        def look(finished_before: int) -> None:
            nonlocal timer
            if self._finished - finished_before < _BRISK:
                queued.cancel()  # which fails once the work has begun, so nothing is done twice
            else:
                timer = loop.call_later(_PATIENCE_SECONDS, look, self._finished)

        timer = loop.call_later(_PATIENCE_SECONDS, look, self._finished)
        try:
            return await asyncio.wrap_future(queued)
        except asyncio.CancelledError:
            if (task := asyncio.current_task()) and task.cancelling():
                raise
        finally:
            timer.cancel()
            self._finished += not queued.cancelled()
        return await run_in_threadpool(work)


run_in_lane = _Lane().run
