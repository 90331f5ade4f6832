"""Games seen from outside or after the end: results, records, replays, sharing, dealing again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from app.domain.kinds import Kind
from app.domain.terms import Seal
from app.engine.deals import Deal
from app.engine.game import Game, Status
from app.engine.moves import Move
from app.engine.position import apply, opening
from app.engine.view import View
from app.engine.writer import record_text
from app.services import dealing, practice
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt
from app.services.errors import InvalidError, NotFoundError
from app.services.games.access import own_game
from app.services.games.ids import is_id, new_id
from app.services.games.seals import as_of, require_unsealed
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.refusals import NotShared, ShareAfterEnd
from app.services.site import Site
from app.services.ways import terms_of
from app.store import challenges, games, players
from app.store.database import Connection
from app.store.values import Player, StoredGame

_MOST_COMPARED = 5
_MOST_TRIES = 10


@dataclass(frozen=True, slots=True)
class Frame:
    """One position of a line of play."""

    index: int  # moves made
    total: int
    view: View
    before: View | None
    last_move: Move | None
    from_position: bool  # the line began in the middle of a game


@dataclass(frozen=True, slots=True)
class Outcome:
    """How one game on a deal went."""

    address: str  # of its replay, for this viewer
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
    link: str | None  # the address at which its owner has shared it
    opens_at: datetime | None  # if it is sealed until it closes
    can_be_a_challenge: bool
    challenge: str | None  # its link, for its owner
    others: list[Outcome]  # to compare with: the game that it deals again, and the caller's own
    tries: Sequence[Outcome] = ()  # the latest at its challenge, for its owner


def record(site: Site, caller: Caller, game_id: str) -> str:
    now = site.now()
    with site.read() as connection:
        _, stored = own_game(connection, caller, game_id, now)
    require_unsealed(stored, now)
    return record_text(stored.game.deal, _line(site, caller, stored.game))


def own_result(site: Site, caller: Caller, game_id: str) -> Result:
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
        found = _result(connection, caller, stored, game_id, now)
        link = challenges.link_of(connection, game_id)
        tries = challenges.latest_tries(connection, link, _MOST_TRIES) if link else []
        # With no address: a friend's game is not theirs to watch.
        outcomes = [outcome_of(connection, player, each, "") for each in tries]
        return replace(found, challenge=link, tries=outcomes)


def watched_result(site: Site, caller: Caller, address: str) -> Result:
    now = site.now()
    with site.read() as connection:
        stored = _watchable(connection, caller, address, now)
        return _result(connection, caller, stored, address, now)


def watched_line(site: Site, caller: Caller, address: str) -> tuple[Deal, list[Move]]:
    with site.read() as connection:
        game = _watchable(connection, caller, address, site.now()).game
    return game.deal, _line(site, caller, game)


def frame(site: Site, caller: Caller, address: str, index: int) -> Frame:
    return frame_of(*watched_line(site, caller, address), index)


def replay_record(site: Site, caller: Caller, address: str) -> str:
    return record_text(*watched_line(site, caller, address))


def deal_again(site: Site, caller: Caller, address: str) -> Dealt:
    """The same cards as practice, from one's own game or from one that can be watched."""

    def again(connection: Connection, _: Player, now: datetime) -> StoredGame:
        stored = _watchable(connection, caller, address, now)
        # Another player's replay shows every card, so that is no first play either.
        repeat = practice.new_game(connection, stored.game.deal, now, Kind.REPEAT, stored.level)
        return replace(repeat, rival=address)

    return dealing.hand_out(site, caller, again)


def share(site: Site, caller: Caller, game_id: str, *, shared: bool) -> None:
    """An address that has been withdrawn never works again."""
    now = site.now()
    with site.write() as connection:
        _, stored = own_game(connection, caller, game_id, now, lock=True)
        require_unsealed(stored, now)
        if shared and stored.status is Status.PLAYING:
            raise InvalidError(ShareAfterEnd())
        if shared and stored.origin and (tried := games.by_id(connection, stored.origin.game)):
            require_unsealed(tried, now)  # its replay would show that game's cards
        if shared != stored.shared:
            games.set_link(connection, game_id, (stored.link or new_id()) if shared else None)


def can_be_a_challenge(stored: StoredGame) -> bool:
    return stored.kind.counts and not stored.game.deal.is_position


def rival_of(
    connection: Connection, player: Player, stored: StoredGame, now: datetime
) -> Outcome | None:
    """The game that this one deals again, for as long as the player may see it."""
    address = stored.rival or ""
    rival = _visible(connection, player, address, now)
    return outcome_of(connection, player, rival, address) if rival else None


def frame_of(deal: Deal, line: Sequence[Move], index: int) -> Frame:
    index = min(index, len(line))
    before, position = None, opening(deal)
    for move in line[:index]:
        before, position = position.view, apply(position, move)
    last_move = line[index - 1] if index else None
    return Frame(index, len(line), position.view, before, last_move, deal.is_position)


def _line(site: Site, caller: Caller, game: Game) -> list[Move]:
    site.limiter.count(Limit.READS, caller.address, cost=1 + game.moves // 100)
    return game.line


def _watchable(connection: Connection, caller: Caller, address: str, now: datetime) -> StoredGame:
    stored = _visible(connection, find_player(connection, caller), address, now)
    if stored is None:
        raise NotFoundError(NotShared())
    require_unsealed(stored, now)
    return stored


def _visible(
    connection: Connection, player: Player | None, address: str, now: datetime
) -> StoredGame | None:
    """`address` is a game's id, or the link that it is shared by, or that of its challenge."""
    if not is_id(address):
        return None
    stored = games.by_id(connection, address) or games.by_new_link(connection, address)
    if stored and (_opens_by_id(player, stored) or (stored.shared and stored.link == address)):
        return as_of(stored, now)
    if player and (challenger := challenges.game_at(connection, address)):
        tried = challenges.try_of(connection, player.id, address, challenger)
        if tried and tried.status is not Status.PLAYING:
            return as_of(challenger, now)
    return None


def _opens_by_id(viewer: Player | None, stored: StoredGame) -> bool:
    return stored.listed or (viewer is not None and viewer.id == stored.player_id)


def _result(
    connection: Connection, caller: Caller, stored: StoredGame, address: str, now: datetime
) -> Result:
    player = find_player(connection, caller)
    addresses = [stored.rival] if stored.rival else []
    if player:
        addresses += games.ids_on_deal(connection, player.id, stored.game.deal, _MOST_COMPARED)
    others = {
        other.id: outcome_of(connection, player, other, each)
        for each in addresses
        if (other := _visible(connection, player, each, now)) and other.id != stored.id
    }
    terms = terms_of(stored)
    closes_at = terms.closes_at
    return Result(
        game=view_of(player, stored, now),
        outcome=outcome_of(connection, player, stored, address),
        public=stored.listed,
        link=stored.link if stored.shared else None,
        opens_at=closes_at(stored) if closes_at and terms.seal is Seal.UNTIL_CLOSED else None,
        can_be_a_challenge=can_be_a_challenge(stored),
        challenge=None,
        others=list(others.values()),
    )


def outcome_of(
    connection: Connection, viewer: Player | None, stored: StoredGame, address: str
) -> Outcome:
    """It names no address but the one by which the viewer came, unless the game is their own."""
    game, own = stored.game, viewer is not None and viewer.id == stored.player_id
    return Outcome(
        address=stored.id if own else address,
        player=players.name_of(connection, stored.player_id),
        own=own,
        kind=stored.kind,
        status=game.status,
        assisted=game.assisted,
        home=game.view.home,
        moves=game.moves,
        seconds=stored.play_ms // 1000,
        dealt_at=stored.dealt_at,
    )
