"""One installation: its database, its solver and its clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import ParamSpec, TypeVar

from app.services.errors import NotReadyError
from app.services.limits import Limiter
from app.settings import Settings
from app.solver.pool import SolverBusyError, SolverPool
from app.store import dailies
from app.store.database import Connection, Database, DatabaseUnavailableError

P = ParamSpec("P")
T = TypeVar("T")

Clock = Callable[[], datetime]

_DATABASE_DOWN = "Games cannot be saved or loaded just now. Please try again in a moment."


def system_clock() -> datetime:
    return datetime.now(UTC)


class Site:
    def __init__(
        self, settings: Settings, clock: Clock = system_clock, solver: SolverPool | None = None
    ) -> None:
        self.settings = settings
        self.now = clock
        self.database = Database(settings.database_url)
        self.solver = solver or SolverPool(settings.solver_processes)
        self.limiter = Limiter(clock, enabled=settings.rate_limits)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        try:
            with self.database.read() as connection:
                yield connection
        except DatabaseUnavailableError as error:
            raise NotReadyError(_DATABASE_DOWN) from error

    @contextmanager
    def write(self) -> Iterator[Connection]:
        try:
            with self.database.write() as connection:
                yield connection
        except DatabaseUnavailableError as error:
            raise NotReadyError(_DATABASE_DOWN) from error

    def ask_solver(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Never call this inside a transaction."""
        try:
            return self.solver.run(job, *args, **kwargs)
        except SolverBusyError as error:
            raise NotReadyError(str(error), retry_after=5) from None

    def check_health(self) -> None:
        with self.read() as connection:
            dailies.secret(connection)

    def close(self) -> None:
        self.solver.close()
        self.database.close()
