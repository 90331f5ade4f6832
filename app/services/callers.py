"""Who is asking: guests, accounts, and the tokens that they are known by."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from app.services.errors import NotSignedInError
from app.services.limits import Limit
from app.services.preferences import NEWCOMER, LevelChoice, Preferences, stored_preferences
from app.services.refusals import NotSignedIn
from app.services.site import Site
from app.store import matches, players
from app.store.database import Connection
from app.store.values import Player


@dataclass(frozen=True, slots=True)
class Caller:
    token: str = field(default="", repr=False)
    address: str = ""
    welcome: bool = False  # if unknown, may become a guest by playing (true on pages)
    # Is told their preferences whenever those are read, which saves asking for their language.
    on_recognised: Callable[[Preferences], None] | None = field(default=None, compare=False)

    @property
    def token_hash(self) -> str:
        return hashed(self.token)

    def recognised_as(self, player: Player | None) -> None:
        if self.on_recognised:
            self.on_recognised(preferences_of(player))


@dataclass(frozen=True, slots=True)
class Viewer:
    """The caller, as every page sees them."""

    known: bool = False  # a stored guest or an account
    name: str | None = None
    preferences: Preferences = NEWCOMER
    account_id: int | None = None
    matches_to_play: int = 0
    in_doubt: bool = False  # they have a token, but the database cannot say whose


def hashed(secret: str) -> str:
    """For tokens and recovery codes, which are too random to need a slow hash."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def viewer(site: Site, caller: Caller) -> Viewer:
    if not caller.token:
        return Viewer()
    with site.read() as connection:
        player = find_player(connection, caller)
        if player is None or player.name is None:
            return Viewer(known=player is not None, preferences=preferences_of(player))
        to_play = matches.count_to_play(connection, player.id, site.now())
    return Viewer(True, player.name, preferences_of(player), player.id, to_play)


def preferences_of(player: Player | None) -> Preferences:
    return stored_preferences(player.preferences) if player else NEWCOMER


def preferences_behind(site: Site, token: str) -> Preferences:
    if not token:
        return NEWCOMER
    with site.read() as connection:
        return preferences_of(find_player(connection, Caller(token)))


def find_player(connection: Connection, caller: Caller, *, lock: bool = False) -> Player | None:
    player = players.by_token(connection, caller.token_hash, lock=lock) if caller.token else None
    caller.recognised_as(player)
    return player


def require_player(connection: Connection, caller: Caller, *, lock: bool = False) -> Player:
    player = find_player(connection, caller, lock=lock)
    if player is None:
        raise NotSignedInError(NotSignedIn())
    return player


def player_or_visitor(
    connection: Connection, caller: Caller, *, lock: bool = False
) -> Player | None:
    """None for a newcomer to the pages. The API has no such visitors: it wants a valid token."""
    return (find_player if caller.welcome else require_player)(connection, caller, lock=lock)


def admit(site: Site, connection: Connection, caller: Caller) -> tuple[Player, str | None]:
    """The caller's player, locked; or, if they are welcome, a new guest and its token."""
    if player := player_or_visitor(connection, caller, lock=True):
        return player, None
    site.limiter.count(Limit.GUESTS, caller.address)
    guest = add_player(site, connection, caller)
    return guest, issue_token(site, connection, guest.id)


def add_player(site: Site, connection: Connection, caller: Caller) -> Player:
    """Someone who begins on the pages is a newcomer. A program gets no easy deal unasked."""
    preferences = NEWCOMER if caller.welcome else Preferences()
    return players.add_guest(connection, site.now(), preferences.stored())


def issue_token(site: Site, connection: Connection, player_id: int) -> str:
    token = secrets.token_urlsafe(32)
    players.add_token(connection, player_id, hashed(token), site.now())
    return token


def new_guest(site: Site, address: str) -> str:
    with site.write() as connection:
        site.limiter.count(Limit.GUESTS, address)
        return issue_token(site, connection, add_player(site, connection, Caller()).id)


def save_preferences(site: Site, caller: Caller, preferences: Preferences) -> str | None:
    """Changes those that were given, and keeps the rest. Returns a token if this made a guest."""
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        changes = preferences.model_dump(exclude_unset=True)
        chosen = preferences_of(player).model_copy(update=changes)
        players.set_preferences(connection, player.id, chosen.stored())
    return token


def choose_level(site: Site, caller: Caller, level: LevelChoice) -> None:
    with site.write() as connection:
        _change(connection, require_player(connection, caller, lock=True).id, level=level)


def hand_on_choices(connection: Connection, guest: Player, account_id: int) -> None:
    """A level or a language that a guest chose goes with them. What they were given does not."""
    chosen = preferences_of(guest)
    if chosen.level and chosen.level != "newcomer":
        _change(connection, account_id, level=chosen.level)
    if chosen.language:
        _change(connection, account_id, language=chosen.language)


def _change(connection: Connection, player_id: int, **changes: str) -> None:
    before = stored_preferences(players.preferences_of(connection, player_id))
    players.set_preferences(connection, player_id, before.model_copy(update=changes).stored())
