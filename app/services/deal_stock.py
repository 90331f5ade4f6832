"""Fair and hard deals that were found ahead of time, so that nobody waits for the search."""

from math import ceil

from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.services import practice
from app.services.demand import MOST_HOUSE_SHELVES, Shelf
from app.services.site import AskSolver, Site
from app.solver import jobs, versions
from app.solver.odds import odds
from app.store import stocked_deals
from app.store.database import Connection
from app.store.stocked_deals import Label

_HOUSE_DEPTH = 2
# Where the coach wins more often than this, hard deals are too rare to look for unasked.
_NEARLY_ALWAYS = 0.8
_CANDIDATES_IN_A_TURN = 10


def has(site: Site, shelf: Shelf) -> bool:
    if not site.settings.deal_stock:
        return False
    with site.read() as connection:
        return stocked_deals.has(connection, _label(shelf))


def take(connection: Connection, shelf: Shelf) -> int | None:
    return stocked_deals.take(connection, _label(shelf))


def put(site: Site, shelf: Shelf, number: int) -> None:
    with site.write() as connection:
        stocked_deals.add(connection, _label(shelf), number, site.now())
        if shelf.house_rules:
            stocked_deals.trim_house_rules(connection, keep=MOST_HOUSE_SHELVES * _HOUSE_DEPTH)


def try_candidate(ask: AskSolver, shelf: Shelf) -> int | None:
    """One to a job, which keeps each job short and gives everyone who is waiting a turn."""
    numbers = [practice.random_number()]
    found = ask(jobs.first_winnable, shelf.variant, shelf.rules, numbers, hard=shelf.hard)
    return found[0] if found else None


def refill(site: Site, ask: AskSolver) -> bool:
    """Gives the neediest shelf a turn, to find one deal at most. False if none is in need."""
    shelf = neediest(site)
    if shelf is None:
        return False
    for _ in range(_CANDIDATES_IN_A_TURN):
        number = try_candidate(ask, shelf)
        site.demand.note_search(shelf, found=number is not None)
        if number is not None:
            put(site, shelf, number)
            break
    return True


def neediest(site: Site) -> Shelf | None:
    """The first that is short of deals, unless players have just emptied one of the usual ones."""
    size = site.settings.deal_stock
    if not size:
        return None
    usual, dealt, hopeless = _usual_depths(size), site.demand.lately(), site.demand.hopeless()
    with site.read() as connection:
        held = stocked_deals.counts(connection)

    def is_short(shelf: Shelf) -> bool:
        deepest = min(size, _HOUSE_DEPTH) if shelf.house_rules else size
        return held[_label(shelf)] < min(deepest, usual.get(shelf, 0) + dealt.get(shelf, 0))

    short = [shelf for shelf in usual | dealt if shelf not in hopeless and is_short(shelf)]
    emptied = [s for s in short if s in usual and s in dealt and not held[_label(s)]]
    return next(iter(emptied or short), None)


def discard_outdated(site: Site) -> None:
    with site.write() as connection:
        stocked_deals.remove_outdated(connection, _version())


def _usual_depths(size: int) -> dict[Shelf, int]:
    """What is kept while nobody asks, in the order in which it is found."""
    depths = {}
    for variant in VARIANTS.values():
        is_main, measured = variant is FORTY_THIEVES, odds(variant.key)
        depths[Shelf(variant, variant.rules, hard=False)] = ceil(size / 2) if is_main else 1
        if measured.coach_wins <= _NEARLY_ALWAYS * measured.coach_deals:
            depths[Shelf(variant, variant.rules, hard=True)] = ceil(size / 10) if is_main else 1
    return depths


def _label(shelf: Shelf) -> Label:
    return Label(shelf.variant.key, shelf.house_rules, shelf.level.value, _version())


def _version() -> str:
    return f"{versions.COACH} {versions.SOLVER}"
