"""Bringing a player's book up to date: their latest checkpoint, and then the games since.

A checkpoint stops short of the game in hand, so no move in that game has to touch one.
"""

from contextlib import suppress
from datetime import datetime
from itertools import takewhile

from pydantic import TypeAdapter

from app.engine.game import Status
from app.services.errors import NotReadyError
from app.services.games.seals import summary_as_of
from app.services.progress.book import FORM, Book
from app.services.site import Site
from app.store import checkpoints, fresh_starts, summaries
from app.store.database import Connection
from app.store.values import Checkpoint, GameSummary

_LEFT_OUT = 10  # the latest games are the likeliest to be reviewed, or gone back to
_WORTH_KEEPING = 25
_AT_ONCE = 500  # in one transaction, so that moves get their turn

_BOOK = TypeAdapter(Book)


def book_of(site: Site, player_id: int) -> Book:
    """Never call this inside a transaction."""
    now, long_way = site.now(), _LEFT_OUT + _WORTH_KEEPING
    with site.read() as connection:
        book, later = _latest(connection, player_id, limit=long_way)
        if len(later) < long_way:
            return _counted(connection, player_id, book, later, now)
    with suppress(NotReadyError):  # the figures can still be read from a disk that is full
        while _advance(site, player_id, now):
            pass
    with site.read() as connection:
        return _counted(connection, player_id, *_latest(connection, player_id, limit=None), now)


def _advance(site: Site, player_id: int, now: datetime) -> bool:
    """Keeps one more checkpoint. True if there may be games enough for another."""
    with site.write() as connection:
        if not checkpoints.lock_owner(connection, player_id):
            return False
        book, later = _latest(connection, player_id, limit=_AT_ONCE + _LEFT_OUT)
        in_hand = summaries.first_in_hand(connection, player_id)
        settled = list(takewhile(lambda game: game.serial < in_hand, later[:-_LEFT_OUT]))
        if settled:
            figures = _BOOK.dump_json(_counted(connection, player_id, book, settled, now))
            made = Checkpoint(settled[-1].serial, FORM, figures.decode())
            checkpoints.add(connection, player_id, made)
    return len(settled) == _AT_ONCE


def _latest(
    connection: Connection, player_id: int, limit: int | None
) -> tuple[Book, list[GameSummary]]:
    kept = checkpoints.latest(connection, player_id, FORM)
    later = summaries.counted_after(connection, player_id, kept.through if kept else 0, limit)
    return _BOOK.validate_json(kept.figures) if kept else Book(), later


def _counted(
    connection: Connection, player_id: int, book: Book, games: list[GameSummary], now: datetime
) -> Book:
    fresh_start = fresh_starts.of_player(connection, player_id)
    newest = summaries.newest_id(connection, player_id)
    for game in games:
        book.add_for_good(game)
        if fresh_start is None or fresh_start.counts(game):
            is_open = game.id == newest and summary_as_of(game, now).status is Status.PLAYING
            book.add(game, undecided=is_open)
    return book
