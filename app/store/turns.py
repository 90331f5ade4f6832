"""One writer at a time on a SQLite file, among threads and among processes."""

import os
import stat
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from app import locks
from app.store.outages import NoTurnError

_FIRST_PAUSE, _LONGEST_PAUSE = 0.0005, 0.01
_LOCKED = "database is locked"


class Turns:
    """A turn lasts for a transaction, and for the checkpoint that may follow its commit.

    SQLite keeps writers apart by itself, but queues threads less fairly than a lock does. And
    before 3.51.3, a write during another process's checkpoint could, rarely, corrupt the file.
    """

    def __init__(self, file: Path) -> None:
        self._file = file
        self.among_threads = threading.RLock()  # guards all that follows
        self._lock_file: int | None = None
        self._held = False

    @contextmanager
    def take(self, for_threads: float, for_processes: float) -> Iterator[None]:
        """Waits so many seconds for each at most. A thread may take its own turn again."""
        if not self.among_threads.acquire(timeout=for_threads):
            raise NoTurnError(_LOCKED)
        try:
            if self._held:
                yield
                return
            lock_file = self._wait_for_processes(for_processes)
            self._held = True
            try:
                yield
            finally:
                self._held = False
                locks.release(lock_file)
        finally:
            self.among_threads.release()

    def close(self) -> None:
        with self.among_threads:
            if self._lock_file is not None:
                os.close(self._lock_file)
            self._lock_file = None

    def _wait_for_processes(self, seconds: float) -> int:
        deadline, pause = time.monotonic() + seconds, _FIRST_PAUSE
        try:
            if self._lock_file is None:
                self._lock_file = _open_lock_file(self._file)
            while not locks.take(self._lock_file, wait=False):
                if time.monotonic() >= deadline:
                    raise NoTurnError(_LOCKED)
                time.sleep(pause)
                pause = min(2 * pause, _LONGEST_PAUSE)
        except OSError as error:
            raise NoTurnError(f"cannot use {self._file}-lock: {error.strerror}") from error
        return self._lock_file


def _open_lock_file(file: Path) -> int:
    """Not the database itself: to close any descriptor of that would drop SQLite's own locks."""
    like, path = file.stat(), f"{file.resolve()}-lock"
    with suppress(FileExistsError):
        made = os.open(path, os.O_RDONLY | os.O_CREAT | os.O_EXCL, stat.S_IMODE(like.st_mode))
        with suppress(OSError, AttributeError):  # a command run as root must not lock out the site
            os.fchown(made, like.st_uid, like.st_gid)
        return made
    return os.open(path, os.O_RDONLY)
