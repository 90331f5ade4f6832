"""The names of the levels, and what each promises. None is any shuffle."""

from typing import NamedTuple

from app.domain.levels import Level
from app.words.language import _, pgettext


class LevelWords(NamedTuple):
    key: str  # as a form sends it
    name: str
    short_name: str
    deal: str
    promise: str
    deal_one: str


def level_words(level: Level | None) -> LevelWords:
    match level:
        case Level.EASY:
            name, promise = pgettext("level", "Easy"), _("Can be won, and forgives many slips.")
            return LevelWords(level, name, name, _("Easy deal"), promise, _("Play an easy deal"))
        case Level.FAIR:
            name, promise = pgettext("level", "Fair"), _("Can be won by following the hints.")
            return LevelWords(level, name, name, _("Fair deal"), promise, _("Play a fair deal"))
        case Level.HARD:
            name, promise = pgettext("level", "Hard"), _("Can be won, but not by hints alone.")
            return LevelWords(level, name, name, _("Hard deal"), promise, _("Play a hard deal"))
        case None:
            name, promise = _("Any shuffle"), _("Nobody has checked that it can be won.")
            short_name = pgettext("level", "Any")
            return LevelWords("any", name, short_name, name, promise, _("Play any shuffle"))


def every_level() -> dict[Level | None, LevelWords]:
    return {level: level_words(level) for level in (*Level, None)}
