"""What a game's terms make of it as the clock moves on: when it closes, and what stays secret."""

from dataclasses import replace
from datetime import datetime

from app.domain.terms import Played
from app.engine.game import Status
from app.engine.moves import Command
from app.services.errors import NotAllowedError
from app.services.ways import terms_of
from app.store.values import GameSummary, StoredGame


def as_of(stored: StoredGame, now: datetime) -> StoredGame:
    """A game that has closed is read as resigned. That follows from the clock, with no sweep."""
    if _has_timed_out(stored, now):
        return replace(stored, game=stored.game.play(Command.RESIGN), timed_out=True)
    return stored


def summary_as_of(summary: GameSummary, now: datetime) -> GameSummary:
    """Likewise; and without its number, while that is sealed."""
    if _has_timed_out(summary, now):
        summary = replace(summary, status=Status.RESIGNED)
    return replace(summary, number=None) if is_sealed(summary, now) else summary


def is_sealed(game: Played, now: datetime) -> bool:
    return terms_of(game).is_sealed(game, now)


def require_unsealed(game: Played, now: datetime) -> None:
    if is_sealed(game, now):
        raise NotAllowedError(terms_of(game).why_sealed)


def _has_timed_out(game: Played, now: datetime) -> bool:
    return terms_of(game).is_closed(game, now) and game.status is Status.PLAYING
