"""Suggesting the next level, once: at a first win without help, or else at the second win."""

from dataclasses import replace

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.engine.game import Status
from app.services.levels import why_not
from app.services.preferences import Preferences
from app.store import levels
from app.store.database import Connection
from app.store.values import StoredGame

_NEXT = {Level.EASY: Level.FAIR, Level.FAIR: Level.HARD}
_SEASONED = 10  # with so many wins at a level, a player needs no suggestion


def note_win(connection: Connection, stored: StoredGame) -> StoredGame:
    """Marks the game whose end screen makes the suggestion, so that a reload shows the same."""
    if stored.status is not Status.WON or stored.kind is not Kind.WINNABLE:
        return stored
    if stored.level is None or _above(stored) is None:
        return stored
    wins = levels.some_wins(connection, stored.player_id, stored.level, _SEASONED)
    if any(wins) or len(wins) == _SEASONED or (len(wins) == 1 and stored.game.assisted):
        return stored
    levels.set_steps_up(connection, stored.id)
    return replace(stored, steps_up=True)


def suggestion(stored: StoredGame, preferences: Preferences) -> Level | None:
    """Nothing, for a player who has already taken the step."""
    if not stored.steps_up or preferences.next_level in (_above(stored), Level.HARD):
        return None
    return _above(stored)


def _above(stored: StoredGame) -> Level | None:
    deal, level = stored.game.deal, _NEXT.get(stored.level) if stored.level else None
    return None if why_not(deal.variant, deal.rules, level) else level
