"""Real server processes on loopback, for this benchmark and for the tests of faults."""

import os
import re
import subprocess
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Self

ROOT = Path(__file__).parents[2]


class Server:
    """A process that prints its address once it is listening."""

    def __init__(
        self, command: Sequence[str], variables: Mapping[str, str] = {}, cwd: Path = ROOT
    ) -> None:
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("FORTY_THIEVES_")}
        self._output = TemporaryFile("a+")  # noqa: SIM115 - closed on leaving
        self.process = subprocess.Popen(
            command,
            cwd=cwd,
            env={**inherited, **variables, "PYTHONUNBUFFERED": "1"},
            stdout=self._output,
            stderr=subprocess.STDOUT,
        )

    @classmethod
    def of_site(cls, database_url: str, *flags: str, **settings: str) -> Self:
        """`forty-thieves serve` on a free port, with the shipped defaults but for `settings`."""
        settings["database_url"] = database_url
        variables = {f"FORTY_THIEVES_{name.upper()}": value for name, value in settings.items()}
        return cls([sys.executable, "-m", "app", "serve", "--port", "0", *flags], variables)

    @property
    def log(self) -> str:
        return os.pread(self._output.fileno(), 10_000_000, 0).decode()

    @property
    def address(self) -> str:
        """Waits for it."""
        for _ in range(2400):
            if found := re.search(r"http://127\.0\.0\.1:\d+", self.log):
                return found[0]
            if self.has_ended(within=0.05):
                break
        raise RuntimeError(f"The server did not start:\n{self.log}")

    def has_ended(self, within: float) -> bool:
        try:
            self.process.wait(within)
        except subprocess.TimeoutExpired:
            return False
        return True

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.process.terminate()
        if not self.has_ended(within=20):
            self.process.kill()
            self.process.wait()
        self._output.close()
