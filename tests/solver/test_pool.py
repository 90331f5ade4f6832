"""The solver's processes: bounded, polite when busy, and back after being killed."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.solver import process
from app.solver.pool import MOST_WAITING, SolverBusyError, SolverPool, SolverRestarting

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")


@pytest.fixture(scope="module")
def own_pool(solver):
    pool = SolverPool(1)
    yield pool
    pool.close()


@pytest.fixture
def pool(own_pool):
    assert own_pool.warm_up(seconds=300)
    return own_pool


@pytest.fixture
def crowd():
    with ThreadPoolExecutor(MOST_WAITING + 1) as threads:
        yield threads


@pytest.fixture
def gate(tmp_path, crowd):
    """A job that reads this pipe lasts until the test writes to it."""
    os.mkfifo(tmp_path / "gate")
    return tmp_path / "gate"


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_searches_yield_to_hints_and_both_to_the_server(pool):
    assert pool.run(os.nice, 0) > pool.run_quick(os.nice, 0) > os.nice(0) or os.nice(0) > 13


def test_a_crowd_is_served_in_turn_and_a_hint_does_not_wait_for_it(pool, crowd, gate):
    search = crowd.submit(pool.run, gate.read_text)
    with gate.open("w"):  # which waits for the search to begin
        waiting = []
        for _ in range(MOST_WAITING - 1):
            waiting.append(crowd.submit(pool.run, time.monotonic_ns))
            until(lambda: len(pool._long._waiting) == len(waiting))
        with pytest.raises(SolverBusyError, match="busy") as refusal:
            pool.run(os.getpid)
        assert refusal.value.reason.code == "solver-not-ready"
        assert pool.run_quick(abs, -1) == 1
        assert not search.done()
    turns = [answer.result() for answer in waiting]
    assert len(turns) >= 64
    assert turns == sorted(turns)


def test_a_killed_search_is_refused_and_replaced_while_hints_carry_on(pool, crowd, gate, caplog):
    searcher, coach = pool.run(os.getpid), pool.run_quick(os.getpid)
    search = crowd.submit(pool.run, gate.read_text)
    with gate.open("w"):
        os.kill(searcher, signal.SIGKILL)
        assert search.exception().reason == SolverRestarting()
    assert pool.run_quick(os.getpid) == coach
    until(lambda: "searches stopped" in caplog.text)
    assert "signal 9" in caplog.text
    assert pool.warm_up(seconds=300)
    assert pool.run(os.getpid) != searcher


def test_a_process_that_dies_idle_is_replaced_before_anyone_asks(pool):
    os.kill(pool.run_quick(os.getpid), signal.SIGKILL)
    until(lambda: pool.state == "starting")
    until(lambda: pool.state == "ready")
    assert pool.run_quick(abs, -1) == 1


def test_a_job_that_never_ends_loses_its_process(pool, monkeypatch):
    stuck = pool.run(os.getpid)
    monkeypatch.setattr(process, "LONGEST_JOB_SECONDS", 0.1)
    with pytest.raises(SolverBusyError):
        pool.run(time.sleep, 600)
    monkeypatch.undo()
    assert pool.warm_up(seconds=300)
    assert pool.run(os.getpid) != stuck


def test_a_bug_in_a_job_is_raised_as_itself_and_the_process_stays(pool):
    searcher = pool.run(os.getpid)
    with pytest.raises(ZeroDivisionError):
        pool.run(divmod, 1, 0)
    assert pool.run(os.getpid) == searcher


def test_the_server_never_imports_numba():
    script = (
        "import sys, app.cli, app.web.factory; sys.exit(bool({'numba', 'numpy'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])
