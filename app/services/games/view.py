"""A game as its player may see it."""

from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.domain.matches import Seat
from app.domain.terms import Terms
from app.engine.autoplay import finishing_moves
from app.engine.game import Status
from app.engine.position import opening
from app.engine.progress import is_stuck, stuck_at_a_glance
from app.engine.variants import Variant
from app.engine.view import View
from app.services import step_up
from app.services.callers import preferences_of
from app.services.errors import TryLaterError
from app.services.exercises.attempts import Attempt, attempt_of
from app.services.games.advised import Advice, advice_for
from app.services.games.timing import pause_ms
from app.services.limits import Limit
from app.services.preferences import Preferences
from app.services.site import Site
from app.services.ways import terms_of
from app.store.values import Origin, Player, StoredGame

_THOROUGH_COST = 10  # in hints, whose queue it shares


@dataclass(frozen=True, slots=True)
class GameView:
    """All that pages and the API learn of a game. No field can hold an unseen card."""

    id: str | None  # None until the first move stores it
    variant: Variant
    house_rules: str
    terms: Terms
    kind: Kind
    day: date | None  # of a daily
    deal: int | None  # None for a typed layout, and while sealed
    from_position: bool  # it began in the middle of a game
    sealed: bool  # its number, record and replay are not open yet
    version: int
    status: Status
    timed_out: bool  # it was resigned by closing
    assisted: bool
    copied: bool  # it counts as assisted because it repeated the hints
    view: View
    moves: int
    seconds: int  # of play, up to the last move
    pause: int  # the seconds since then that the next move will add
    can_undo: bool
    can_redo: bool
    can_finish: bool
    stuck: bool
    stuck_undecided: bool  # a glance could not tell, and a thorough look may
    preferences: Preferences
    accuracy: float | None = None  # once its review has judged it
    origin: Origin | None = None
    advice: Advice | None = None
    level: Level | None = None
    step_up: Level | None = None  # the level that its end screen suggests
    exercise: Attempt | None = None
    start: View | None = None  # of an exercise
    seat: Seat | None = None  # in a match


def view_of(player: Player | None, stored: StoredGame, now: datetime) -> GameView:
    """Quick enough for every move."""
    game, terms = stored.game, terms_of(stored)
    attempt = attempt_of(stored) if stored.exercise else None
    status = Status.WON if attempt and attempt.solved else game.status
    sealed = terms.is_sealed(stored, now)
    playing = status is Status.PLAYING
    stuck = playing and not attempt and stuck_at_a_glance(game.position)
    can_finish = attempt.can_finish if attempt else playing and finishing_moves(game.position)
    return GameView(
        id=stored.id or None,
        variant=game.deal.variant,
        house_rules=game.deal.house_rules,
        terms=terms,
        kind=stored.kind,
        day=stored.day,
        deal=None if sealed else game.deal.number,
        from_position=game.deal.is_position,
        sealed=sealed,
        version=stored.version,
        status=status,
        timed_out=stored.timed_out,
        assisted=game.assisted and not attempt,
        copied=stored.copied,
        view=game.view,
        moves=game.moves,
        seconds=stored.play_ms // 1000,
        pause=pause_ms(stored, now) // 1000,
        can_undo=playing and bool(game.done),
        can_redo=playing and bool(game.undone),
        can_finish=bool(can_finish),
        stuck=bool(stuck),
        stuck_undecided=stuck is None,
        preferences=preferences_of(player),
        accuracy=stored.accuracy,
        origin=stored.origin,
        level=stored.level,
        step_up=step_up.suggestion(stored, preferences_of(player)),
        advice=advice_for(stored) if playing else None,
        exercise=attempt,
        start=opening(game.deal).view if attempt else None,
        seat=stored.seat,
    )


def thorough_view_of(
    site: Site, player: Player | None, stored: StoredGame, now: datetime
) -> GameView:
    """May wait for a solver process to settle a dead end, so never call it in a transaction."""
    game = view_of(player, stored, now)
    if game.stuck_undecided:
        charge = site.limiter.charging(Limit.HINTS, stored.player_id, _THOROUGH_COST)
        with suppress(TryLaterError), charge:
            stuck = site.ask_coach(is_stuck, stored.game.position)
            return replace(game, stuck=stuck, stuck_undecided=False)
    return game
