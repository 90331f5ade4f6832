"""Dealing a game that is known to be winnable: from the stock, or else by searching."""

from contextlib import suppress
from datetime import datetime
from time import monotonic

from app.domain.kinds import Kind
from app.engine.deals import numbered_deal
from app.engine.rules import with_house_rules
from app.engine.variants import Variant
from app.services import deal_stock, dealing, practice
from app.services.callers import Caller
from app.services.dealing import Dealt, Winnable
from app.services.demand import Shelf
from app.services.errors import NotReadyError, refusing_bad_input
from app.services.limits import Limit
from app.services.refusals import NoWinnableDeal
from app.services.site import Site
from app.store.database import Connection
from app.store.values import Player, StoredGame

SEARCH_COST = 6  # a deal from the stock costs 1
_MOST_CANDIDATES = 400
_LONGEST_WAIT = 50  # seconds: less than browsers and proxies allow


class _ShelfEmptiedError(Exception):
    """Someone else has just taken its last deal."""


def deal(site: Site, caller: Caller, variant: Variant, house_rules: str, level: Winnable) -> Dealt:
    with refusing_bad_input():
        shelf = Shelf(variant, with_house_rules(variant.rules, house_rules), level == "hard")
    with site.limiter.charging(Limit.SEARCHES, caller.address):
        dealt = _from_stock(site, caller, shelf) or _by_searching(site, caller, shelf)
    if dealt is None:  # this search was made, so it stays charged
        raise NotReadyError(NoWinnableDeal(shelf.hard))
    site.demand.note_deal(shelf)
    return dealt


def _from_stock(site: Site, caller: Caller, shelf: Shelf) -> Dealt | None:
    """It leaves its shelf in the transaction that stores the game, so a refusal wastes none."""

    def taken(connection: Connection, _: Player, now: datetime) -> StoredGame:
        number = deal_stock.take(connection, shelf)
        if number is None:
            raise _ShelfEmptiedError
        cards = numbered_deal(shelf.variant, number, shelf.rules)
        return practice.new_game(connection, cards, now, Kind.WINNABLE)

    if deal_stock.has(site, shelf):
        with suppress(_ShelfEmptiedError):
            return dealing.hand_out(site, caller, taken)
    return None


def _by_searching(site: Site, caller: Caller, shelf: Shelf) -> Dealt | None:
    give_up = monotonic() + _LONGEST_WAIT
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
    cards = numbered_deal(shelf.variant, number, shelf.rules)
    return practice.deal(site, caller, cards, Kind.WINNABLE)
