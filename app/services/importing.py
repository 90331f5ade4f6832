"""A player's own layouts, positions and records: reading them, playing on, and watching."""

from dataclasses import replace
from datetime import datetime

from app.domain.copies import is_copy, likeness
from app.engine.game import Status
from app.engine.moves import Command
from app.engine.position import opening
from app.engine.reader import Record, read_record
from app.engine.variants import Variant
from app.engine.view import View
from app.services import practice
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt
from app.services.errors import InvalidError, NotAllowedError, refusing_bad_input
from app.services.games.seals import is_sealed
from app.services.limits import Limit
from app.services.refusals import AlreadyWon, CopyOfSealedGame, NothingToWatch
from app.services.site import Site
from app.services.ways import every_way
from app.store import games, matches, summaries
from app.store.database import Connection


def read(
    site: Site, caller: Caller, text: str | bytes, variant: Variant | None, rules: str = ""
) -> Record:
    site.limiter.count(Limit.IMPORTS, caller.address, cost=1 + len(text) // 10_000)
    with refusing_bad_input():
        record = read_record(text, variant, rules)
    if _copies_a_sealed_game(site, caller, {opening(record.game.deal).view, record.game.view}):
        raise NotAllowedError(CopyOfSealedGame())
    return record


def play(site: Site, caller: Caller, record: Record) -> Dealt:
    """A record's moves are not the player's, so a game that holds any counts nowhere."""
    if record.game.view.won and not record.log:
        raise InvalidError(AlreadyWon())
    if not record.log:
        return practice.deal(site, caller, record.game.deal)
    is_open = record.game.status is Status.PLAYING
    return practice.resume(site, caller, record, imported=True, to_play=is_open)


def watch(site: Site, caller: Caller, record: Record) -> Dealt:
    """A record does not say that its game was resigned. One that is watched ends where it stops."""
    if not record.game.moves:
        raise InvalidError(NothingToWatch())
    if record.game.status is Status.PLAYING:
        ended = record.game.play(Command.RESIGN)
        record = replace(record, game=ended, log=f"{record.log}{ended.entry} ")
    return play(site, caller, record)


def _copies_a_sealed_game(site: Site, caller: Caller, typed: set[View]) -> bool:
    """Near copies of the caller's own games and of shared deals; exact copies of anyone's."""
    now = site.now()
    with site.read() as connection:
        likenesses = [likeness(view) for view in typed]
        alike = summaries.open_with_likeness(connection, likenesses)
        if any(is_sealed(game, now) for game in alike):
            return True
        if matches.any_open_is_like(connection, likenesses, now):
            return True
        originals = [
            view for way in every_way().values() for view in way.secret_openings(connection, now)
        ]
        player = find_player(connection, caller)
        for game_id in _sealed_games(connection, player.id, now) if player else ():
            if own := games.by_id(connection, game_id):
                originals += [opening(own.game.deal).view, own.game.view]
    return any(is_copy(view, original) for view in typed for original in originals)


def _sealed_games(connection: Connection, player_id: int, now: datetime) -> set[str]:
    """A match's stay sealed after they end, since friends may have yet to play them."""
    still_open = summaries.open_with_secrets(connection, player_id)
    ids = {game.id for game in still_open if is_sealed(game, now)}
    return ids.union(matches.latest_game_ids(connection, player_id, now))
