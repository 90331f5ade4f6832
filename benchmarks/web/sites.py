"""Throwaway sites, and what their processes use. This reads Linux's own accounts."""

import ctypes
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, make_url

from app.domain import days
from app.engine.deals import LAST_DEAL
from app.engine.variants import VARIANTS
from app.store import dailies
from app.store.database import Database
from app.store.migrate import migrate
from app.store.values import Daily
from benchmarks.web.servers import Server

_LIBC = ctypes.CDLL(None)


@dataclass(frozen=True, slots=True)
class Running:
    address: str
    pid: int
    database: Database | None = None

    def cpu_seconds(self) -> dict[int, float]:
        """By process: the web server's, and PostgreSQL's if it has that. Not the solver's."""
        pids = [self.pid]
        if self.database and not self.database.file:
            with self.database.read() as connection:
                others = "SELECT pid FROM pg_stat_activity WHERE pid <> pg_backend_pid()"
                pids += connection.exec_driver_sql(others).scalars()
        found, clock = {}, ctypes.c_int()
        for pid in pids:
            if _LIBC.clock_getcpuclockid(pid, ctypes.byref(clock)) == 0:
                with suppress(OSError):  # it has just ended
                    found[pid] = time.clock_gettime(clock.value)
        return found

    def peak_megabytes(self) -> float:
        peak = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{self.pid}/status").read_text())
        assert peak
        return int(peak[1]) * 1024 / 1e6


@contextmanager
def running_site(
    postgres: str | None, fill: Callable[[Database], object] | None = None
) -> Iterator[Running]:
    """A server with the shipped defaults, but for its stock of deals, which a running site has."""
    with _new_database(postgres) as url, closing(Database(url)) as database:
        migrate(database)
        with database.write() as connection:
            _add_dailies(connection)
        if fill:
            fill(database)
        with Server.of_site(url, deal_stock="0") as server:
            yield Running(server.address, server.process.pid, database)
            if "Traceback" in server.log:
                raise RuntimeError(server.log)


def _add_dailies(connection: Connection) -> None:
    """A running site chose them yesterday, so this one must not be busy choosing."""
    today = days.today(datetime.now(UTC))
    for variant, day in product(VARIANTS, (today, today + days.ONE_DAY)):
        dailies.add(connection, Daily(variant, day, LAST_DEAL, solution=""))


@contextmanager
def _new_database(postgres: str | None) -> Iterator[str]:
    if postgres is None:
        with TemporaryDirectory() as folder:
            yield f"sqlite:///{folder}/site.sqlite3"
        return
    name = f"benchmark_{secrets.token_hex(4)}"
    with closing(Database(postgres)) as server, server.read() as connection:
        connection.exec_driver_sql(f"CREATE DATABASE {name}")
        try:
            yield make_url(postgres).set(database=name).render_as_string(hide_password=False)
        finally:
            connection.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")
