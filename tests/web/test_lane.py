import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar

from app.web.lane import run_in_lane

LANGUAGE = ContextVar("language")


def test_work_that_is_held_up_holds_up_no_other_and_each_is_done_once():
    freed, done = threading.Event(), []

    def held_up():
        assert freed.wait(30)
        done.append(LANGUAGE.get())

    def behind_it():
        done.append(LANGUAGE.get())
        freed.set()

    async def ask(language, work):
        LANGUAGE.set(language)
        await run_in_lane(work)

    async def both():
        await asyncio.gather(ask("fr", held_up), ask("de", behind_it))
        await run_in_lane(lambda: None)

    # In a thread, since a browser's test may have left a loop running in this one.
    with ThreadPoolExecutor() as thread:
        thread.submit(asyncio.run, both()).result()
    assert done == ["de", "fr"]
