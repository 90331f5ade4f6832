"""Numbers, shares, times, dates and lists, as the language writes them."""

from collections.abc import Iterable
from copy import copy
from datetime import date, datetime, time
from typing import Literal

from babel.dates import format_date, format_skeleton, get_day_names
from babel.lists import format_list
from babel.numbers import format_decimal

from app.words.language import spoken


def number(value: float, digits: int | None = None) -> str:
    pattern = None if digits is None else "#,##0." + "0" * digits
    return format_decimal(value, pattern, spoken().locale)


def percent(fraction: float, digits: int = 0) -> str:
    locale = spoken().locale
    pattern = copy(locale.percent_formats[None])
    pattern.frac_prec = digits, digits
    if fraction < 1:  # 199 of 200 is not all
        fraction = min(fraction, 1 - 10 ** -(digits + 2))
    return str(pattern.apply(fraction, locale))


def all_of(items: Iterable[str]) -> str:
    """With an "and" before the last."""
    return format_list(list(items), locale=spoken().locale)


def duration(seconds: int) -> str:
    hours, rest = divmod(seconds, 3600)
    minutes, seconds = divmod(rest, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def long_date(day: date) -> str:
    return format_date(day, "long", spoken().locale)


def short_date(day: date) -> str:
    return format_date(day, "medium", spoken().locale)


def month(day: date) -> str:
    return format_skeleton("yMMMM", datetime.combine(day, time()), locale=spoken().locale)


def weekday(day: date, width: Literal["wide", "short"] = "wide") -> str:
    return str(get_day_names(width, "stand-alone", spoken().locale)[day.weekday()])
