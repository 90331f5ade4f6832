"""A game as its player may see it."""

from dataclasses import dataclass
from datetime import date

from app.engine.game import Status
from app.engine.variants import Variant
from app.engine.view import View
from app.services.preferences import Preferences
from app.store.values import Kind, Mode


@dataclass(frozen=True, slots=True)
class GameView:
    """All that pages and the API learn of a game. No field can hold an unseen card."""

    id: str | None  # None until the first move stores it
    variant: Variant
    house_rules: str
    mode: Mode
    kind: Kind
    day: date | None  # of a daily
    deal: int | None  # None for a typed layout, and while sealed
    sealed: bool  # its number, record and review are not open yet
    version: int
    status: Status
    assisted: bool
    view: View
    moves: int
    seconds: int  # of play, up to the last move
    pause: int  # the seconds since then that the next move will add
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool
    preferences: Preferences
