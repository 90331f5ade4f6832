"""One installation: its database, its solver and its clock."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import ParamSpec, Protocol, TypeVar

from app.reason import Reason
from app.services.background import Background
from app.services.demand import Demand
from app.services.errors import NotReadyError
from app.services.in_hand import InHand
from app.services.limits import Limiter
from app.settings import Settings
from app.solver.pool import SolverBusyError, SolverPool
from app.store import dailies
from app.store.database import Connection, Database, DatabaseUnavailableError

P = ParamSpec("P")
T = TypeVar("T")

Clock = Callable[[], datetime]


class AskSolver(Protocol):
    """Runs one of `app.solver.jobs` in another process, and waits for its answer."""

    def __call__(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T: ...


class DatabaseDown(Reason, code="database-unavailable"): ...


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
        self.in_hand = InHand()
        self.demand = Demand(clock, settings.deal_stock)
        # With a thread for each process, a verdict waits behind one step at most.
        self.background = Background(settings.solver_processes)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with _database_may_fail(), self.database.read() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        with _database_may_fail(), self.database.write() as connection:
            yield connection

    @contextmanager
    def write_once(self) -> Iterator[Connection]:
        with _database_may_fail(), self.database.write_once() as connection:
            yield connection

    def ask_solver(self, job: Callable[P, T], /, *args: P.args, **kwargs: P.kwargs) -> T:
        """For a search, which waits its turn. Never call this inside a transaction."""
        with _solver_may_refuse():
            return self.solver.run(job, *args, **kwargs)

    def ask_coach(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """For a job that takes a moment, such as a hint. Never call this inside a transaction."""
        with _solver_may_refuse():
            return self.solver.run_quick(job, *args, **kwargs)

    def check_health(self) -> None:
        with self.read() as connection:
            dailies.secret(connection)

    def close(self) -> None:
        self.solver.close()
        self.background.close()
        self.database.close()


@contextmanager
def _database_may_fail() -> Iterator[None]:
    try:
        yield
    except DatabaseUnavailableError as error:
        raise NotReadyError(DatabaseDown()) from error


@contextmanager
def _solver_may_refuse() -> Iterator[None]:
    try:
        yield
    except SolverBusyError as error:
        raise NotReadyError(error.reason, retry_after=5) from None
