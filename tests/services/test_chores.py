"""What the server gets ready in the background, and what an upgrade does to it."""

import os
import signal
import threading
import time
from datetime import date
from functools import partial

import pytest

from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.services import chores, coach_games, daily_deals, deal_stock
from app.services.demand import Shelf
from app.solver import jobs, spare, versions
from app.solver.pool import ServerRestarting, SolverBusyError, SolverRestarting
from app.solver.results import CoachGame
from tests.faults.racing import race
from tests.store.contents import every_row
from tests.support import text_of

pytestmark = pytest.mark.only_on("sqlite")

YESTERDAY, TODAY, TOMORROW, LATER = (date(2027, 3, day) for day in (9, 10, 11, 12))


def agreeable(job, *args, **_):
    """In place of the solver, where only the order of the work is in question."""
    return CoachGame((), False, 0, 0) if job is jobs.coach_game else (args[2][0], ())


def until(condition):
    deadline = time.monotonic() + 300
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_todays_dailies_come_first_then_tomorrows_in_turn_with_the_stock(site):
    asked = []

    def ask(job, variant, rules, numbers, hard):
        asked.extend(numbers)
        return agreeable(job, variant, rules, numbers)

    def numbers_of(day):
        return [daily_deals.stored(site, variant, day).number for variant in VARIANTS.values()]

    chores.prepare_dailies(site, ask)
    games = len(VARIANTS)
    assert (asked[:games], asked[games + 1 :: 2]) == (numbers_of(TODAY), numbers_of(TOMORROW))
    assert asked[0] == daily_deals.stored(site, FORTY_THIEVES, TODAY).number
    assert not any(daily_deals.stored(site, FORTY_THIEVES, day) for day in (YESTERDAY, LATER))


def test_players_who_come_before_the_daily_is_ready_share_one_search(site, monkeypatch):
    searches, arrivals = [], threading.Semaphore(0)

    class Counted(dict):
        def setdefault(self, *args):
            arrivals.release()
            return super().setdefault(*args)

    def search(*args, **_):
        searches.append(all(arrivals.acquire(timeout=60) for _ in range(8)))
        return agreeable(*args)

    monkeypatch.setattr(daily_deals, "_searches", Counted())
    monkeypatch.setattr(site, "ask_solver", search)
    chosen = race(*[partial(daily_deals.of_day, site, FORTY_THIEVES, TODAY)] * 8)
    assert (len(set(chosen)), searches, daily_deals._searches) == (1, [True], {})


def test_a_new_coach_changes_no_daily_even_if_it_loses_it(
    site, clock, guest, rigged, database_url, monkeypatch
):
    monkeypatch.setattr(chores, "VARIANTS", {"forty-thieves": FORTY_THIEVES})
    chores.prepare_dailies(site, agreeable)
    before = every_row(database_url)["dailies"]
    monkeypatch.setattr(versions, "COACH", "newer")
    chores.prepare_dailies(site, agreeable)
    assert every_row(database_url)["dailies"] == before
    assert not guest.play(guest.deal(mode="daily"), "d")["assisted"]

    clock.advance(days=2)
    moves = len(daily_deals.stored(site, FORTY_THIEVES, TODAY).solution.split())
    page = text_of(guest.client.get(f"/daily/forty-thieves/{TODAY}/solution?move={moves}"))
    assert "How the coach won it" in page
    assert f"Move {moves} of {moves}" in page


def test_a_new_coach_plays_every_daily_that_is_still_open(site, clock, monkeypatch):
    chores.prepare_dailies(site, agreeable)
    clock.advance(hours=13)
    monkeypatch.setattr(versions, "COACH", "newer")
    chores.prepare_dailies(site, agreeable)
    for day in TODAY, TOMORROW:
        number = daily_deals.stored(site, FORTY_THIEVES, day).number
        with site.read() as connection:
            assert coach_games.recall(connection, opening(numbered_deal(FORTY_THIEVES, number)))


@pytest.fixture
def prompt(monkeypatch):
    """At its own priority, the spare process would wait for every other test."""
    monkeypatch.setattr(spare, "_NICENESS", 1)


def test_a_running_site_replaces_the_deal_that_a_player_takes(
    site, solver, guest, seeded, prompt, monkeypatch
):
    lucas = Shelf(VARIANTS["lucas"], VARIANTS["lucas"].rules, hard=False)
    monkeypatch.setattr(chores, "VARIANTS", {"lucas": lucas.variant})
    monkeypatch.setattr(deal_stock, "VARIANTS", {"lucas": lucas.variant})
    monkeypatch.setattr(
        site, "ask_solver", lambda *_, **__: pytest.fail("A player's process ran it.")
    )
    with chores.in_background(site):
        until(lambda: daily_deals.stored(site, lucas.variant, TOMORROW))
        until(lambda: deal_stock.neediest(site) is None)
        guest.deal("lucas", mode="daily")
        guest.deal("lucas", winnable="fair")
        until(lambda: deal_stock.has(site, lucas))


@pytest.mark.skipif(os.name != "posix", reason="this sends POSIX signals")
def test_the_spare_process_yields_rests_and_comes_back(solver, prompt, caplog):
    process = spare.SpareProcess()
    assert process.run(os.nice, 0) == min(19, os.nice(0) + 1)
    os.kill(process.run(os.getpid), signal.SIGKILL)
    with pytest.raises(SolverBusyError) as lost:
        process.run(os.getpid)
    assert (lost.value.reason, "signal 9" in caplog.text) == (SolverRestarting(), True)

    second = process.run(os.getpid)
    process.rest()
    with pytest.raises(ProcessLookupError):
        os.kill(second, 0)
    process.close()
    with pytest.raises(SolverBusyError) as closed:
        process.run(os.getpid)
    assert closed.value.reason == ServerRestarting()
