"""CPU time per request. The two sides of a ratio take short turns, so both feel the same noise."""

from collections.abc import Awaitable
from dataclasses import dataclass

from benchmarks.web.sites import Running


@dataclass(slots=True)
class Meter:
    server: Running
    requests: int = 0
    web_seconds: float = 0
    database_seconds: float = 0

    async def add(self, requests: int, work: Awaitable[object]) -> None:
        before = self.server.cpu_seconds()
        await work
        used = {pid: now - before.get(pid, 0) for pid, now in self.server.cpu_seconds().items()}
        self.requests += requests
        self.web_seconds += used.pop(self.server.pid)
        self.database_seconds += sum(used.values())

    @property
    def microseconds(self) -> float:
        return (self.web_seconds + self.database_seconds) / self.requests * 1e6

    def __str__(self) -> str:
        total = f"{self.microseconds:,.0f} µs"
        if not self.database_seconds:
            return total
        return f"{total} ({self.database_seconds / self.requests * 1e6:,.0f} in PostgreSQL)"


def compare(what: str, measured: Meter, against: Meter, target: float) -> None:
    ratio = measured.microseconds / against.microseconds
    report(what, f"{measured} / {against} = {ratio:.2f}×", f"{target}×", ratio <= target)


def report(what: str, figure: str, target: str, met: bool) -> None:
    print(f"{what}: {figure}  [{'within' if met else 'MISSES'} {target}]", flush=True)
