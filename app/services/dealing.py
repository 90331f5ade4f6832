"""Dealing a new game, on any terms. What differs between the modes is in `ways`."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime

from app.domain.copies import likeness
from app.domain.kinds import Kind
from app.domain.levels import Level
from app.domain.terms import Seal, Terms
from app.engine.deals import LAST_DEAL, Deal
from app.engine.game import Game
from app.engine.variants import parse_variant
from app.reason import Verbatim
from app.services.callers import Caller, admit, player_or_visitor
from app.services.errors import InvalidError, NotAllowedError, refusing_bad_input
from app.services.games.ids import new_id
from app.services.games.saving import tell_its_way
from app.services.games.view import GameView, thorough_view_of
from app.services.limits import Limit
from app.services.matches.refusals import NeedsMatchMode
from app.services.refusals import NeedsAccount, ServerChoosesCards, UnknownMode
from app.services.site import Site
from app.services.ways import every_way, terms_of
from app.store import games, players
from app.store.database import Connection
from app.store.values import Player, StoredGame

USUAL_MODE = "practice"


@dataclass(frozen=True, slots=True)
class DealRequest:
    variant: str
    mode: str = USUAL_MODE
    deal: str | None = None
    rules: str = ""
    layout: str | None = None
    winnable: Level | None = None
    match: str | None = None  # its id
    hurried: bool = False  # the player has not been told to expect a long search
    confirm: bool = False  # resign whichever game is in the way
    resign: str = ""  # or only the one with this id

    @property
    def choices(self) -> list[str]:
        return [choice for choice in (self.deal, self.layout, self.winnable) if choice is not None]


@dataclass(frozen=True, slots=True)
class Dealt:
    game: GameView
    token: str | None = None  # if this made the caller a guest
    created: bool = True


def deal(site: Site, caller: Caller, request: DealRequest) -> Dealt:
    with site.read() as connection:  # before any work is done for a stranger
        player = player_or_visitor(connection, caller)
    way = every_way().get(request.mode)
    if way is None:
        raise InvalidError(UnknownMode(tuple(map(Verbatim, every_way()))))
    with refusing_bad_input():
        variant = parse_variant(request.variant)
    if not way.terms.own_cards and (request.choices or request.rules.strip()):
        raise InvalidError(ServerChoosesCards())
    if request.match is not None and way.terms.kind is not Kind.MATCH:
        raise InvalidError(NeedsMatchMode())
    _require_welcome(way.terms, player)
    return way.deal(site, caller, variant, request)


def secret_number() -> int:
    """Any number at all, so that the cards in view cannot give it away."""
    return secrets.randbelow(LAST_DEAL) + 1


def new_game(terms: Terms, deal: Deal, now: datetime) -> StoredGame:
    """A game that nobody owns yet."""
    begun = terms.stake is not None
    return StoredGame("", 0, Game.start(deal), terms.mode, terms.kind, now, now, now, begun=begun)


def hand_out(
    site: Site,
    caller: Caller,
    make: Callable[[Connection, Player, datetime], StoredGame],
    log: str = "",
    *,
    to_play: bool = True,
) -> Dealt:
    """Gives the caller the game from `make`, in one transaction: a new one, or one of their own."""
    now = site.now()
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        stored = make(connection, player, now)
        if created := not stored.id:
            stored = add_game(site, connection, player, stored, log, to_play=to_play)
    return Dealt(thorough_view_of(site, player, stored, now), token, created)


def add_game(
    site: Site,
    connection: Connection,
    player: Player,
    stored: StoredGame,
    log: str = "",
    *,
    to_play: bool = True,
) -> StoredGame:
    """A game that is only to be watched does not take the place of the one being played."""
    terms, game_id = terms_of(stored), new_id()
    _require_welcome(terms, player)  # a sign-in may have ended since it was last looked at
    site.limiter.count(Limit.GAMES, player.id)
    listed = terms.board is not None and terms.board.public and player.name is not None
    stored = replace(stored, id=game_id, link=game_id, player_id=player.id, listed=listed)
    has_secrets = terms.seal is not Seal.NONE
    games.add(connection, stored, log, likeness(stored.game.view) if has_secrets else None)
    if to_play:
        players.set_current_game(connection, player.id, game_id)
    return tell_its_way(connection, stored, stored.dealt_at)


def _require_welcome(terms: Terms, player: Player | None) -> None:
    if not terms.for_guests and (player is None or player.name is None):
        raise NotAllowedError(NeedsAccount())
