"""What is particular to PostgreSQL."""

import selectors
from contextlib import AbstractContextManager, nullcontext
from math import ceil
from typing import Any

from sqlalchemy import URL, Engine, event, exc
from sqlalchemy.engine import ExceptionContext

from app.store.outages import READ_ONLY, DatabaseSetupError

_PREPARING = "prepared_statements"  # the URL's one option that is ours, and not libpq's
# One call of the system, where the default takes four. Windows has only the other.
_Selector = getattr(selectors, "PollSelector", selectors.SelectSelector)


class OnPostgreSQL:
    def __init__(self, engine: Engine, wait_seconds: float) -> None:
        self.engine = engine
        self._lock_timeout = f"lock_timeout = {round(wait_seconds * 1000)}"
        # LOCAL, because behind a pooler each transaction may have another session. The second
        # is so that a server that freezes in mid-move does not keep its player locked.
        self.begin = (
            f"BEGIN ISOLATION LEVEL READ COMMITTED; SET LOCAL {self._lock_timeout}; "
            "SET LOCAL idle_in_transaction_session_timeout = '60s'"
        )
        event.listen(engine, "connect", self._configure)
        event.listen(engine, "checkout", _replace_if_hung_up)
        event.listen(engine, "handle_error", _leave_if_read_only)

    def turn(self, seconds: float) -> AbstractContextManager[None]:
        return nullcontext()

    def turn_if_free(self) -> AbstractContextManager[bool]:
        return nullcontext(False)

    def close(self) -> None:
        self.engine.dispose()

    def _configure(self, connection: Any, _: object) -> None:
        """For reads and plain moves, which have no transaction."""
        connection.execute(
            f"SET {self._lock_timeout}; SET default_transaction_isolation = 'read committed'"
        )


def connecting(url: URL, wait_seconds: float) -> tuple[URL, dict[str, Any]]:
    """The URL with our defaults, and the driver's own arguments."""
    options = {
        "application_name": "forty-thieves",
        "client_encoding": "utf8",
        "connect_timeout": str(ceil(wait_seconds)),
        # Without these, a connection to a machine that has vanished would hang for hours.
        "keepalives_idle": "10",
        "keepalives_interval": "5",
        "tcp_user_timeout": "20000",
        **url.query,
    }
    preparing = options.pop(_PREPARING, "on")
    if preparing not in ("on", "off"):
        raise DatabaseSetupError(f"In the database URL, {_PREPARING} must be on or off.")
    return url.set(query=options), {} if preparing == "on" else {"prepare_threshold": None}


def _replace_if_hung_up(connection: Any, *_: object) -> None:
    """An idle connection has nothing to read unless the server has closed it. Looking costs no
    round trip, and comes before any statement, so nothing is ever sent twice."""
    with _Selector() as selector:
        selector.register(connection.fileno(), selectors.EVENT_READ)
        if selector.select(0):
            raise exc.DisconnectionError


def _leave_if_read_only(context: ExceptionContext) -> None:
    """After a failover, only a new connection will find the new primary."""
    if getattr(context.original_exception, "sqlstate", None) == READ_ONLY:
        context.is_disconnect = True
