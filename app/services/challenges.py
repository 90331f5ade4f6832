"""Challenges: links at which a friend plays one's deal knowing no more of it than one did."""

from dataclasses import dataclass, replace
from datetime import datetime

from app.domain.kinds import Kind
from app.domain.terms import Seal, SecretUntilEnded, Terms
from app.engine.game import Status
from app.engine.rules import Rules
from app.engine.variants import Variant
from app.reason import N_, Reason
from app.services import dealing, practice
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt
from app.services.errors import InvalidError, NotFoundError
from app.services.games.access import own_game
from app.services.games.ids import is_id, new_id
from app.services.games.seals import as_of, require_unsealed
from app.services.refusals import ShareAfterEnd
from app.services.replays import Outcome, can_be_a_challenge, outcome_of
from app.services.site import Site
from app.store import challenges
from app.store.database import Connection
from app.store.values import Player, StoredGame

TERMS = Terms(
    "challenge",
    N_("Challenge"),
    for_guests=True,
    stake=None,
    seal=Seal.UNTIL_ENDED,
    why_sealed=SecretUntilEnded(),
    kind=Kind.CHALLENGE,
)


class NoSuchChallenge(Reason, code="no-such-game"): ...


class NeedsLink(Reason, code="conflicting-choices"): ...


class NotAWholeGame(Reason, code="nothing-to-do"): ...


@dataclass(frozen=True, slots=True)
class Challenge:
    """No field can hold a card, or the deal's number."""

    variant: Variant
    rules: Rules
    house_rules: str
    to_beat: Outcome
    own_try: Outcome | None


def set_link(site: Site, caller: Caller, game_id: str, *, shared: bool) -> str | None:
    """A link that has been withdrawn never works again."""
    now = site.now()
    with site.write() as connection:
        _, stored = own_game(connection, caller, game_id, now, lock=True)
        link = challenges.link_of(connection, game_id)
        if not shared:
            if link:
                challenges.remove(connection, link)
            return None
        require_unsealed(stored, now)
        if stored.status is Status.PLAYING:
            raise InvalidError(ShareAfterEnd())
        if not can_be_a_challenge(stored):
            raise InvalidError(NotAWholeGame())
        if link is None:
            challenges.add(connection, game_id, link := new_id())
        return link


def look(site: Site, caller: Caller, link: str) -> Challenge:
    with site.read() as connection:
        player, theirs = find_player(connection, caller), _game_at(connection, link, site.now())
        tried = challenges.try_of(connection, player.id, link, theirs) if player else None
        deal = theirs.game.deal
        return Challenge(
            deal.variant,
            deal.rules,
            deal.house_rules,
            to_beat=outcome_of(connection, player, theirs, link),
            own_try=outcome_of(connection, player, tried, tried.id) if tried else None,
        )


def accept(site: Site, caller: Caller, link: str) -> Dealt:
    """Each player has one try, to which this brings them back."""

    def own_try(connection: Connection, player: Player, now: datetime) -> StoredGame:
        theirs = _game_at(connection, link, now)
        if tried := challenges.try_of(connection, player.id, link, theirs):
            return tried
        fresh = practice.new_game(connection, theirs.game.deal, now, level=theirs.level)
        return replace(fresh, mode=TERMS.mode, kind=TERMS.kind, level=None, rival=link)

    return dealing.hand_out(site, caller, own_try)


def _game_at(connection: Connection, link: str, now: datetime) -> StoredGame:
    stored = challenges.game_at(connection, link) if is_id(link) else None
    if stored is None:
        raise NotFoundError(NoSuchChallenge())
    return as_of(stored, now)
