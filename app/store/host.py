"""The host's own invitation. It is kept as it is, since a command must be able to print it."""

from sqlalchemy import Connection, select

from app.store.database import upsert
from app.store.schema import installation

_KEY = "invitation"


def invitation(connection: Connection) -> str | None:
    query = select(installation.c.value).where(installation.c.key == _KEY)
    found: str | None = connection.scalar(query)
    return found


def offer_invitation(connection: Connection, code: str, *, replace: bool) -> None:
    """Unless it is to `replace` it, one that is there already stands."""
    new = upsert(connection, installation).values(key=_KEY, value=code)
    connection.execute(
        new.on_conflict_do_update(index_elements=["key"], set_={"value": code})
        if replace
        else new.on_conflict_do_nothing()
    )
