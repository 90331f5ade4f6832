"""Telling an outage from a bug, and keeping requests from piling up behind one."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc

logger = logging.getLogger(__name__)

PROBES = 4
# PostgreSQL's codes for a read-only standby, as after a failover, and for a session timed out.
_PASSING_FAULTS = ("25006", "25P03")


class DatabaseUnavailableError(Exception):
    """The database is down, locked or full. It may well be back in a moment."""


class Breaker:
    """After a failure, only a few requests at a time may wait for the database, until one gets
    through. The rest are refused at once, or they would take up every thread of the server."""

    def __init__(self) -> None:
        self.fault: str | None = None
        self._probes = threading.BoundedSemaphore(PROBES)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        known, found = self.fault, None
        if known and not self._probes.acquire(blocking=False):
            raise DatabaseUnavailableError(known)
        try:
            yield
        except (exc.DBAPIError, exc.TimeoutError) as error:
            if not _may_pass(error):
                raise
            found = str(getattr(error, "orig", error)).strip()
            if found != self.fault:
                logger.warning("The database is unavailable: %s", found)
            raise DatabaseUnavailableError(found) from error
        finally:
            self.fault = found
            if known:
                self._probes.release()


def _may_pass(error: exc.DBAPIError | exc.TimeoutError) -> bool:
    if isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError):
        return True
    return getattr(error.orig, "sqlstate", None) in _PASSING_FAULTS
