"""Games seen from outside or after the end: results, records, replays, sharing, dealing again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from app.engine.deals import Deal
from app.engine.game import Game, Status
from app.engine.moves import Move
from app.engine.position import apply, opening
from app.engine.view import View
from app.engine.writer import record_text
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt, deal_practice, practice
from app.services.errors import InvalidError, NotFoundError
from app.services.game_view import GameView
from app.services.games import (
    is_id,
    own_game,
    require_unsealed,
    settled,
    view_of,
)
from app.services.limits import Limit
from app.services.site import Site
from app.store import games, players
from app.store.database import Connection
from app.store.values import Kind, Player, StoredGame

_MOST_COMPARED = 5


@dataclass(frozen=True, slots=True)
class Frame:
    """One position of a line of play."""

    index: int  # moves made
    total: int
    view: View
    before: View | None
    last_move: Move | None


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one game on a deal went."""

    id: str
    player: str | None  # None for a guest
    own: bool
    kind: Kind
    status: Status
    assisted: bool
    home: int
    moves: int
    seconds: int
    dealt_at: datetime


@dataclass(frozen=True, slots=True)
class Result:
    game: GameView
    outcome: Outcome
    public: bool  # by its terms, and for good
    shared: bool  # by its owner's choice
    others: list[Outcome]  # to compare with: the game that it deals again, and the caller's own


def record(site: Site, caller: Caller, game_id: str) -> str:
    now = site.now()
    with site.read() as connection:
        _, stored = own_game(connection, caller, game_id, now)
    require_unsealed(stored, now, "The record")
    return record_text(stored.game.deal, _line(site, caller, stored.game))


def own_result(site: Site, caller: Caller, game_id: str) -> Result:
    now = site.now()
    with site.read() as connection:
        _, stored = own_game(connection, caller, game_id, now)
        return _result(connection, caller, stored, now)


def watched_result(site: Site, caller: Caller, game_id: str) -> Result:
    now = site.now()
    with site.read() as connection:
        return _result(connection, caller, _watchable(connection, caller, game_id, now), now)


def frame(site: Site, caller: Caller, game_id: str, index: int) -> Frame:
    with site.read() as connection:
        game = _watchable(connection, caller, game_id, site.now()).game
    return frame_of(game.deal, _line(site, caller, game), index)


def replay_record(site: Site, caller: Caller, game_id: str) -> str:
    with site.read() as connection:
        game = _watchable(connection, caller, game_id, site.now()).game
    return record_text(game.deal, _line(site, caller, game))


def deal_again(site: Site, caller: Caller, game_id: str) -> Dealt:
    """The same cards as practice, from one's own game or from one that can be watched."""

    def again(connection: Connection, now: datetime) -> StoredGame:
        stored = _watchable(connection, caller, game_id, now, "Dealing it again")
        # Another player's replay shows every card, so that is no first play either.
        return replace(practice(connection, stored.game.deal, now, Kind.REPEAT), rival=stored.id)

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


def _line(site: Site, caller: Caller, game: Game) -> list[Move]:
    site.limiter.count(Limit.READS, caller.address, cost=1 + game.moves // 100)
    return game.line


def _watchable(
    connection: Connection, caller: Caller, game_id: str, now: datetime, what: str = "The replay"
) -> StoredGame:
    stored = _visible(connection, find_player(connection, caller), game_id, now)
    if stored is None:
        raise NotFoundError("There is no such game, or its player has not shared it.")
    require_unsealed(stored, now, what)
    return stored


def _visible(
    connection: Connection, player: Player | None, game_id: str, now: datetime
) -> StoredGame | None:
    stored = games.by_id(connection, game_id) if is_id(game_id) else None
    if stored and (stored.listed or stored.shared or (player and player.id == stored.player_id)):
        return settled(stored, now)
    return None


def _result(connection: Connection, caller: Caller, stored: StoredGame, now: datetime) -> Result:
    player = find_player(connection, caller)
    ids = [stored.rival] if stored.rival else []
    if player:
        ids += games.ids_on_deal(connection, player.id, stored.game.deal, _MOST_COMPARED)
    others = (_visible(connection, player, id, now) for id in dict.fromkeys(ids) if id != stored.id)
    return Result(
        game=view_of(player, stored, now),
        outcome=_outcome(connection, player, stored),
        public=stored.listed,
        shared=stored.shared,
        others=[_outcome(connection, player, other) for other in others if other],
    )


def _outcome(connection: Connection, viewer: Player | None, stored: StoredGame) -> Outcome:
    game = stored.game
    return Outcome(
        id=stored.id,
        player=players.name_of(connection, stored.player_id),
        own=viewer is not None and viewer.id == stored.player_id,
        kind=stored.kind,
        status=game.status,
        assisted=game.assisted,
        home=game.view.home,
        moves=game.moves,
        seconds=stored.play_ms // 1000,
        dealt_at=stored.dealt_at,
    )
