"""What every service needs of a stored game: who may have it, what it shows, and saving it."""

import re
import secrets
from dataclasses import replace
from datetime import datetime, timedelta

from app.engine.autoplay import finishing_moves
from app.engine.game import Game, Status
from app.engine.moves import Command
from app.engine.progress import is_stuck
from app.services import days
from app.services.callers import Caller, preferences_of, require_player
from app.services.errors import (
    NotAllowedError,
    NotFoundError,
    StaleError,
    UnconfirmedError,
    refusing_bad_input,
)
from app.services.game_view import GameView
from app.store import games, standings
from app.store.database import Connection
from app.store.values import GameSummary, Kind, Mode, Player, StoredGame

# A longer pause between two moves is a tab left open, not play.
LONGEST_THINK = timedelta(seconds=120)

_ID_LETTERS = "abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_ID = re.compile(r"[0-9A-Za-z]{12}")
NO_SUCH_GAME = "There is no such game, or it belongs to another player."


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(12))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None


def own_game(
    connection: Connection, caller: Caller, game_id: str, now: datetime, *, lock: bool = False
) -> tuple[Player, StoredGame]:
    """The one check that a game is the caller's."""
    found = is_id(game_id) and games.own_game(connection, caller.token_hash, game_id, lock=lock)
    if not found:
        require_player(connection, caller)
        raise NotFoundError(NO_SUCH_GAME)
    player, stored = found
    return player, settled(stored, now)


def settled(stored: StoredGame, now: datetime) -> StoredGame:
    """A day's closing resigns its open attempts. That follows from the clock, with no sweep."""
    if stored.day and days.is_closed(stored.day, now) and stored.game.status is Status.PLAYING:
        return replace(stored, game=stored.game.play(Command.RESIGN))
    return stored


def settled_summary(summary: GameSummary, now: datetime) -> GameSummary:
    if summary.day and days.is_closed(summary.day, now) and summary.status is Status.PLAYING:
        summary = replace(summary, status=Status.RESIGNED)
    return replace(summary, number=None) if is_sealed(summary, now) else summary


def is_sealed(game: StoredGame | GameSummary, now: datetime) -> bool:
    """Whether its number, record and review must still be kept from everyone."""
    if game.day:
        return not days.is_closed(game.day, now)
    status = game.status if isinstance(game, GameSummary) else game.game.status
    return game.mode is Mode.RANKED and status is Status.PLAYING


def require_unsealed(stored: StoredGame, now: datetime, what: str) -> None:
    if is_sealed(stored, now):
        when = "the day closes, at 02:00 UTC" if stored.day else "this ranked game ends"
        raise NotAllowedError(f"{what} opens when {when}.")


def require_current(player: Player, stored: StoredGame, version: int, now: datetime) -> None:
    """The game must be open, and as the caller last saw it."""
    with refusing_bad_input():
        stored.game.require_open()
    if version != stored.version:
        message = "The game has moved on, perhaps in another tab. This is how it stands now."
        raise StaleError(message, view_of(player, stored, now))


def require_consent(stored: StoredGame, confirm: bool, what: str) -> None:
    """The first help in a ranked or daily game costs its result, so it must be confirmed."""
    if stored.mode is Mode.PRACTICE or stored.game.assisted or confirm:
        return
    cost = (
        "Your result for the day will stay where it is now, as not won."
        if stored.day
        else "This game will count as not won on the leaderboard."
    )
    raise UnconfirmedError(f"{what} counts as help. {cost} You can still play on.", stored.id)


def advanced(stored: StoredGame, game: Game, now: datetime) -> StoredGame:
    """The stored game after one action of its player."""
    return replace(
        stored,
        game=game,
        version=stored.version + 1,
        begun=stored.begun or game.moves > 0,
        play_ms=stored.play_ms + _pause_ms(stored, now),
        played_at=now,
        best_at=stored.best_at if game.best == stored.game.best else now,
    )


def _pause_ms(stored: StoredGame, now: datetime) -> int:
    pause = max(timedelta(), min(now - stored.played_at, LONGEST_THINK))
    return int(pause.total_seconds() * 1000) if stored.begun else 0


def classified(connection: Connection, stored: StoredGame) -> StoredGame:
    """For a practice game as it begins: only the first play of a deal is a standard one."""
    if stored.kind is Kind.STANDARD and games.played_before(connection, stored):
        return replace(stored, kind=Kind.REPEAT)
    return stored


def save(connection: Connection, before: StoredGame, game: Game, now: datetime) -> StoredGame:
    after = advanced(before, game, now)
    if after.begun and not before.begun:
        after = classified(connection, after)
    games.save(connection, before, after)
    if after.mode is Mode.RANKED and game.status is Status.WON:
        standings.recount(connection, after.player_id, game.deal.variant.key, now)
    return after


def resign_for(connection: Connection, stored: StoredGame) -> None:
    """Resigns a game that its player has left, without counting the time since as play."""
    save(connection, stored, stored.game.play(Command.RESIGN), stored.played_at)


def view_of(player: Player | None, stored: StoredGame, now: datetime) -> GameView:
    game, sealed = stored.game, is_sealed(stored, now)
    status = game.status
    playing = status is Status.PLAYING
    return GameView(
        id=stored.id or None,
        variant=game.deal.variant,
        house_rules=game.deal.house_rules,
        mode=stored.mode,
        kind=stored.kind,
        day=stored.day,
        deal=None if sealed else game.deal.number,
        sealed=sealed,
        version=stored.version,
        status=status,
        assisted=game.assisted,
        view=game.view,
        moves=game.moves,
        seconds=stored.play_ms // 1000,
        pause=_pause_ms(stored, now) // 1000,
        can_undo=playing and bool(game.done),
        can_redo=playing and bool(game.undone),
        can_finish=playing and finishing_moves(game.position) is not None,
        stuck=playing and is_stuck(game.position),
        preferences=preferences_of(player),
    )
