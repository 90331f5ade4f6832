"""Dealing a game that is known to be winnable: from the stock, the shipped lists, or a search."""

from contextlib import suppress
from datetime import datetime
from time import monotonic

from app.domain.levels import Level
from app.engine.deals import numbered_deal
from app.engine.rules import with_house_rules
from app.engine.variants import Variant
from app.services import deal_stock, dealing, levels, practice
from app.services.callers import Caller, find_player
from app.services.dealing import Dealt
from app.services.demand import Shelf
from app.services.errors import InvalidError, NotReadyError, refusing_bad_input
from app.services.limits import Limit
from app.services.refusals import NoWinnableDeal
from app.services.site import Site
from app.store.database import Connection
from app.store.values import Player, StoredGame

SEARCH_COST = 6  # a fair or hard deal that is ready costs 1
_MOST_CANDIDATES = 400
_LONGEST_WAIT = 50  # seconds: less than browsers and proxies allow
_HURRIED_WAIT = 8


class _NoneLeftError(Exception):
    """Another request has just taken the last deal."""


def deal(
    site: Site,
    caller: Caller,
    variant: Variant,
    house_rules: str,
    level: Level,
    *,
    hurried: bool = False,
) -> Dealt:
    with refusing_bad_input():
        rules = with_house_rules(variant.rules, house_rules)
    # Only a patient player's search might find a rare hard deal, and no search finds an easy one.
    if (hurried or level is Level.EASY) and (reason := levels.why_not(variant, rules, level)):
        raise InvalidError(reason)
    if level is Level.EASY:
        return _shipped(site, caller, variant, level)
    shelf = Shelf(variant, rules, level is Level.HARD)
    with site.limiter.charging(Limit.SEARCHES, caller.address):
        dealt = (
            _from_stock(site, caller, shelf)
            or _from_reserve(site, caller, shelf)
            or _by_searching(site, caller, shelf, _HURRIED_WAIT if hurried else _LONGEST_WAIT)
        )
    if dealt is None:  # this search was made, so it stays charged
        raise NotReadyError(NoWinnableDeal(shelf.hard))
    site.demand.note_deal(shelf)
    return dealt


def _shipped(site: Site, caller: Caller, variant: Variant, level: Level) -> Dealt:
    """It is chosen while the player is locked, so two requests at once get different deals."""

    def chosen(connection: Connection, player: Player, now: datetime) -> StoredGame:
        number = levels.shipped_number(connection, player, variant, level)
        if number is None:
            raise _NoneLeftError
        return practice.new_game(connection, numbered_deal(variant, number), now)

    return dealing.hand_out(site, caller, chosen)


def _from_stock(site: Site, caller: Caller, shelf: Shelf) -> Dealt | None:
    """It leaves its shelf in the transaction that stores the game, so a refusal wastes none."""

    def taken(connection: Connection, _: Player, now: datetime) -> StoredGame:
        number = deal_stock.take(connection, shelf)
        if number is None:
            raise _NoneLeftError
        return _new_game(connection, shelf, number, now)

    if deal_stock.has(site, shelf):
        with suppress(_NoneLeftError):
            return dealing.hand_out(site, caller, taken)
    return None


def _from_reserve(site: Site, caller: Caller, shelf: Shelf) -> Dealt | None:
    """Every player can have each of its few deals once, so no crowd can empty it."""
    if shelf.house_rules:
        return None
    with site.read() as connection:
        player = find_player(connection, caller)
        has_one = levels.shipped_number(connection, player, shelf.variant, shelf.level)
    if has_one:
        with suppress(_NoneLeftError):
            return _shipped(site, caller, shelf.variant, shelf.level)
    return None


def _by_searching(site: Site, caller: Caller, shelf: Shelf, seconds: float) -> Dealt | None:
    give_up = monotonic() + seconds
    with site.limiter.charging(Limit.SEARCHES, caller.address, SEARCH_COST - 1):
        for _ in range(_MOST_CANDIDATES):
            if number := deal_stock.try_candidate(site.ask_solver, shelf):
                break
            if restocked := _from_stock(site, caller, shelf):
                return restocked
            if monotonic() > give_up:
                return None
        else:
            return None
    return dealing.hand_out(
        site, caller, lambda connection, _, now: _new_game(connection, shelf, number, now)
    )


def _new_game(connection: Connection, shelf: Shelf, number: int, now: datetime) -> StoredGame:
    cards = numbered_deal(shelf.variant, number, shelf.rules)
    return practice.new_game(connection, cards, now, level=shelf.level)
