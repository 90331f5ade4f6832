"""Moments as pages show them: in UTC, and saying so, until static/js/times.js makes them local."""

from datetime import UTC, datetime
from typing import Literal

from babel.dates import format_skeleton, format_time
from markupsafe import Markup

from app.words import figures
from app.words.language import _, spoken

Shows = Literal["date", "long-date", "time", "day-and-time"]


def local(moment: datetime, shows: Shows = "date") -> Markup:
    moment = moment.astimezone(UTC)
    return Markup('<time datetime="{}" data-shows="{}">{}</time>').format(
        moment.isoformat(timespec="seconds"), shows, _("%(when)s UTC", when=_written(moment, shows))
    )


def _written(moment: datetime, shows: Shows) -> str:
    locale = spoken().locale
    match shows:
        case "date":
            return figures.short_date(moment.date())
        case "long-date":
            return figures.long_date(moment.date())
        case "time":
            return format_time(moment, "short", locale=locale)
        case "day-and-time":
            day = format_skeleton("MMMMd", moment, locale=locale)
            return _("%(day)s at %(time)s", day=day, time=_written(moment, "time"))
