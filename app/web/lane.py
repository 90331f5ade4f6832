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
_LANE = ThreadPoolExecutor(1, "lane")


async def run_in_lane(work: Callable[[], T]) -> T:
    """If the lane is held up, by a lock or a slow disk, the work takes a thread of its own."""
    queued = _LANE.submit(copy_context().run, work)
    # Work that has begun cannot be cancelled, so nothing is done twice.
    timer = asyncio.get_running_loop().call_later(_PATIENCE_SECONDS, queued.cancel)
    try:
        return await asyncio.wrap_future(queued)
    except asyncio.CancelledError:
        if (task := asyncio.current_task()) and task.cancelling():
            raise
    finally:
        timer.cancel()
    return await run_in_threadpool(work)
