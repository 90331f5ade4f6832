"""Games seen from outside or after the end: results, records, replays, sharing, dealing again."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from app.engine.deals import Deal
from app.engine.game import Status
from app.engine.moves import Move
from app.engine.position import apply, opening
from app.engine.view import View
from app.engine.writer import record_text
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt, deal_practice, practice
from app.services.errors import InvalidError, NotFoundError
from app.services.games import (
    is_id,
    own_game,
    require_unsealed,
    settled,
    settled_summary,
    table_of,
)
from app.services.limits import Limit
from app.services.site import Site
from app.services.table import Table
from app.store import games, players, summaries
from app.store.database import Connection
from app.store.values import GameSummary, Kind, StoredGame


@dataclass(frozen=True, slots=True)
class Frame:
    """One position of a line of play."""

    index: int  # moves made
    total: int
    view: View
    before: View | None
    last_move: Move | None


@dataclass(frozen=True, slots=True)
class Result:
    table: Table
    player: str | None  # None for a guest
    kind: Kind
    dealt_at: datetime
    own: bool
    public: bool  # by its terms, and for good
    shared: bool  # by its owner's choice
    tries: list[GameSummary]  # the caller's other games on this deal


def record(site: Site, caller: Caller, game_id: str) -> str:
    now = site.now()
    with site.read() as connection:
        _, stored = own_game(connection, caller, game_id, now)
    require_unsealed(stored, now, "The record")
    return record_text(stored.game.deal, stored.game.line)


def own_result(site: Site, caller: Caller, game_id: str) -> Result:
    now = site.now()
    with site.read() as connection:
        _, stored = own_game(connection, caller, game_id, now)
        return _result(connection, caller, stored, now)


def replay(site: Site, caller: Caller, game_id: str, index: int) -> tuple[Result, Frame]:
    site.limiter.count(Limit.READS, caller.address)
    now = site.now()
    with site.read() as connection:
        stored = _watchable(connection, caller, game_id, now)
        result = _result(connection, caller, stored, now)
    return result, frame_of(stored.game.deal, stored.game.line, index)


def replay_record(site: Site, caller: Caller, game_id: str) -> str:
    with site.read() as connection:
        game = _watchable(connection, caller, game_id, site.now()).game
    return record_text(game.deal, game.line)


def deal_again(site: Site, caller: Caller, game_id: str) -> Dealt:
    """The same cards as practice, from one's own game or from one that can be watched."""

    def again(connection: Connection, now: datetime) -> StoredGame:
        stored = _watchable(connection, caller, game_id, now, "Dealing it again")
        # Another player's replay shows every card, so that is no first play either.
        return practice(connection, stored.game.deal, now, Kind.REPEAT)

    return deal_practice(site, caller, again)


def share(site: Site, caller: Caller, game_id: str, *, shared: bool) -> None:
    now = site.now()
    with site.write() as connection:
        _, stored = own_game(connection, caller, game_id, now, lock=True)
        require_unsealed(stored, now, "Sharing")
        if shared and stored.game.status is Status.PLAYING:
            raise InvalidError("Finish or resign the game before you share it.")
        games.set_shared(connection, game_id, shared)


def frame_of(deal: Deal, line: Sequence[Move], index: int) -> Frame:
    index = min(index, len(line))
    before, position = None, opening(deal)
    for move in line[:index]:
        before, position = position.view, apply(position, move)
    return Frame(index, len(line), position.view, before, line[index - 1] if index else None)


def _watchable(
    connection: Connection, caller: Caller, game_id: str, now: datetime, what: str = "The replay"
) -> StoredGame:
    stored = games.by_id(connection, game_id) if is_id(game_id) else None
    player = find_player(connection, caller)
    if stored and (stored.listed or stored.shared or (player and player.id == stored.player_id)):
        stored = settled(stored, now)
        require_unsealed(stored, now, what)
        return stored
    raise NotFoundError("There is no such game, or its player has not shared it.")


def _result(connection: Connection, caller: Caller, stored: StoredGame, now: datetime) -> Result:
    player = find_player(connection, caller)
    tries = summaries.on_deal(connection, player.id, stored.game.deal) if player else []
    return Result(
        table=table_of(player, stored, now),
        player=players.name_of(connection, stored.player_id),
        kind=stored.kind,
        dealt_at=stored.dealt_at,
        own=player is not None and player.id == stored.player_id,
        public=stored.listed,
        shared=stored.shared,
        tries=[settled_summary(game, now) for game in tries if game.id != stored.id],
    )
