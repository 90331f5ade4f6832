"""Practice games, which many services deal: by number, typed, again, or from a review."""

import secrets
from dataclasses import replace
from datetime import datetime

from app.domain import days
from app.domain.kinds import Kind
from app.domain.levels import Level
from app.domain.terms import Seal, Terms
from app.engine.deals import Deal, numbered_deal, parse_deal_number
from app.engine.reader import Record
from app.engine.rules import with_house_rules
from app.engine.variants import Variant
from app.reason import N_
from app.services import dealing
from app.services.callers import Caller
from app.services.dealing import Dealt
from app.services.errors import NotAllowedError, refusing_bad_input
from app.services.refusals import DealIsOpenDaily
from app.services.site import Site
from app.solver import shipped
from app.store import dailies
from app.store.database import Connection
from app.store.values import Player, StoredGame

TERMS = Terms(
    dealing.USUAL_MODE,
    N_("Practice"),
    for_guests=True,
    own_cards=True,
    stake=None,
    seal=Seal.NONE,
    kind=Kind.STANDARD,
)


def random_number() -> int:
    """No secret, and short enough to tell a friend."""
    return secrets.randbelow(999_999_999) + 1


def numbered(variant: Variant, number: str, house_rules: str) -> Deal:
    with refusing_bad_input():
        rules = with_house_rules(variant.rules, house_rules)
        return numbered_deal(variant, parse_deal_number(number), rules)


def deal(site: Site, caller: Caller, cards: Deal) -> Dealt:
    return dealing.hand_out(
        site, caller, lambda connection, _, now: new_game(connection, cards, now)
    )


def resume(
    site: Site, caller: Caller, record: Record, *, imported: bool, to_play: bool = True
) -> Dealt:
    """A game that starts with moves already made. If they are not the player's, it is imported."""

    def begun(connection: Connection, _: Player, now: datetime) -> StoredGame:
        stored = new_game(connection, record.game.deal, now, Kind.REPEAT)
        kind = Kind.IMPORTED if imported else stored.kind
        version = len(record.log.split())
        return replace(stored, game=record.game, kind=kind, begun=True, version=version)

    return dealing.hand_out(site, caller, begun, record.log, to_play=to_play)


def new_game(
    connection: Connection,
    cards: Deal,
    now: datetime,
    kind: Kind = Kind.STANDARD,
    level: Level | None = None,
) -> StoredGame:
    """A practice game that nobody owns yet. The cards may put it in another kind than `kind`."""
    daily = dailies.numbered(connection, cards.number) if cards.number else None
    if daily and not days.is_closed(daily.day, now):
        raise NotAllowedError(DealIsOpenDaily())
    if cards.is_position:
        kind = Kind.POSITION
    elif cards.house_rules:
        kind = Kind.HOUSE_RULES
    elif cards.number is None:
        kind = Kind.TYPED
    else:
        level = level or shipped.level_of(cards.variant.key, cards.number)
        # In any game: a pack that suits Forty Thieves suits Josephine too.
        if kind is Kind.STANDARD and (level or daily or shipped.in_any_game(cards.number)):
            kind = Kind.WINNABLE
    day = (
        daily.day
        if daily and daily.variant == cards.variant.key and not cards.house_rules
        else None
    )
    return replace(dealing.new_game(TERMS, cards, now), kind=kind, level=level, day=day)
