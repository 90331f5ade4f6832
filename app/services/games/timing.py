"""How long a game has been played."""

from datetime import datetime, timedelta

from app.store.values import StoredGame

# A longer pause between two moves is a tab left open, not play.
LONGEST_THINK = timedelta(seconds=120)


def pause_ms(stored: StoredGame, now: datetime) -> int:
    """What a move made now would add to the time played."""
    pause = max(timedelta(), min(now - stored.played_at, LONGEST_THINK))
    return int(pause.total_seconds() * 1000) if stored.begun else 0
