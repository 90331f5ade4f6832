"""Winnable deals that are waiting for a player."""

from collections import Counter
from datetime import datetime
from typing import NamedTuple

from sqlalchemy import Connection, Select, delete, func, insert, select

from app.store.schema import stocked_deals

_columns = stocked_deals.c


class Label(NamedTuple):
    """What the deals on one shelf have in common."""

    variant: str
    house_rules: str
    level: str
    coach: str  # the versions of the coach and the solver that judged them


def has(connection: Connection, label: Label) -> bool:
    return connection.execute(_oldest(label)).first() is not None


def take(connection: Connection, label: Label) -> int | None:
    """The number of a deal that no other transaction can be given."""
    row = connection.execute(_oldest(label).with_for_update(skip_locked=True)).first()
    if row is None:
        return None
    connection.execute(delete(stocked_deals).where(_columns.id == row.id))
    return int(row.number)


def add(connection: Connection, label: Label, number: int, now: datetime) -> None:
    connection.execute(insert(stocked_deals), {**label._asdict(), "number": number, "made_at": now})


def counts(connection: Connection) -> Counter[Label]:
    labels = [_columns[name] for name in Label._fields]
    rows = connection.execute(select(func.count(), *labels).group_by(*labels))
    return Counter({Label(*label): count for count, *label in rows})


def trim_house_rules(connection: Connection, keep: int) -> None:
    """Of all the deals under house rules, keeps the newest."""
    newest_first = (
        select(_columns.id).where(_columns.house_rules != "").order_by(_columns.id.desc())
    )
    connection.execute(delete(stocked_deals).where(_columns.id.in_(newest_first.offset(keep))))


def remove_outdated(connection: Connection, coach: str) -> None:
    connection.execute(delete(stocked_deals).where(_columns.coach != coach))


def _oldest(label: Label) -> Select[int, int]:
    on_shelf = (_columns[name] == value for name, value in label._asdict().items())
    return select(_columns.id, _columns.number).where(*on_shelf).order_by(_columns.id).limit(1)
