"""The daily's calendar. Days are UTC, and each closes two hours after it ends."""

from datetime import UTC, date, datetime, time, timedelta

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=2)


def today(now: datetime) -> date:
    return now.astimezone(UTC).date()


def ends_at(day: date) -> datetime:
    return datetime.combine(day + ONE_DAY, time(), UTC)


def closes_at(day: date) -> datetime:
    return ends_at(day) + GRACE


def first_open_day(now: datetime) -> date:
    return today(now - GRACE)


def is_closed(day: date, now: datetime) -> bool:
    return day < first_open_day(now)
