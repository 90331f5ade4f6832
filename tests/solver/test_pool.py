"""The solver's processes: bounded, polite when busy, and back after being killed."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import pytest

from app.solver import pool as pool_module
from app.solver.pool import SolverBusyError, SolverPool

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")


@pytest.fixture
def pool(solver, monkeypatch):
    monkeypatch.setattr(pool_module, "MOST_JOBS", 2)
    pool = SolverPool(1)
    assert pool.warm_up(seconds=300)
    yield pool
    pool.close()


def test_it_runs_at_low_priority_refuses_a_crowd_and_recovers_from_a_kill(pool):
    assert pool.run(os.nice, 0) > os.nice(0) or os.nice(0) == 19
    worker = pool.run(os.getpid)
    with ThreadPoolExecutor(3) as crowd:
        asked = as_completed([crowd.submit(pool.run, time.sleep, 600) for _ in range(3)])
        assert "busy" in str(next(asked).exception())
        os.kill(worker, signal.SIGKILL)
        for answer in asked:
            assert isinstance(answer.exception(), SolverBusyError)
    assert pool.warm_up(seconds=300)
    assert pool.run(os.getpid) != worker


def test_the_server_never_imports_numba():
    script = (
        "import sys, app.cli, app.web.factory; sys.exit(bool({'numba', 'numpy'} & {*sys.modules}))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, cwd=Path(__file__).parents[2])
