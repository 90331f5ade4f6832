"""What a server gets ready before anyone asks: the dailies, winnable deals, and weekly matches."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from app.domain import days
from app.engine.variants import VARIANTS
from app.services import daily_deals, deal_stock
from app.services.clubs import weekly
from app.services.errors import NotReadyError
from app.services.site import AskSolver, Site
from app.solver.pool import SolverBusyError, SolverState
from app.solver.spare import SpareProcess

logger = logging.getLogger(__name__)

_ROUND_SECONDS = 600
_IDLE_SECONDS = 60
_RETRY_SECONDS = 30
_GLANCE_SECONDS = 0.25
_WEEKLY_SECONDS = 30


@contextmanager
def in_background(site: Site) -> Iterator[None]:
    stop, spare = threading.Event(), SpareProcess()
    threading.Thread(target=_keep_up, args=(site, spare, stop), daemon=True).start()
    threading.Thread(target=_open_weekly_matches, args=(site, stop), daemon=True).start()
    try:
        yield
    finally:
        stop.set()
        spare.close()
        site.demand.grown.set()


def prepare_dailies(site: Site, ask: AskSolver) -> None:
    """Those that can be played come first. Tomorrow's take turns with the stock."""
    now = site.now()
    today, first_open = days.today(now), days.first_open_day(now)
    for variant in VARIANTS.values():
        daily_deals.prepare(site, variant, today, ask)
        if first_open < today and daily_deals.stored(site, variant, first_open):
            daily_deals.prepare(site, variant, first_open, ask)
    for variant in VARIANTS.values():
        deal_stock.refill(site, ask)
        daily_deals.prepare(site, variant, today + days.ONE_DAY, ask)


def _open_weekly_matches(site: Site, stop: threading.Event) -> None:
    """Apart from the rest, which wait for the solver."""
    while not stop.is_set():
        try:
            with suppress(NotReadyError):
                weekly.open_those_due(site)
        except Exception:
            logger.exception("Could not open the clubs' weekly matches")
        stop.wait(_WEEKLY_SECONDS)


def _keep_up(site: Site, spare: SpareProcess, stop: threading.Event) -> None:
    pause, has_tidied = 0.0, False
    while not stop.wait(pause):
        # Any sooner, the spare process might be the one to compile, and hints would wait for it.
        if site.solver.state is not SolverState.READY:
            pause = _GLANCE_SECONDS
            continue
        try:
            # Only once, or during an upgrade old and new servers would keep undoing each other.
            if not has_tidied:
                deal_stock.discard_outdated(site)
                has_tidied = True
            prepare_dailies(site, spare.run)
            _mind_the_stock(site, spare, stop)
            pause = 0
        except (NotReadyError, SolverBusyError):
            pause = _RETRY_SECONDS
        except Exception:
            logger.exception("Could not prepare the dailies and the stock of deals")
            pause = _ROUND_SECONDS
            spare.rest()


def _mind_the_stock(site: Site, spare: SpareProcess, stop: threading.Event) -> None:
    """Until it is time to look at the dailies again."""
    round_ends = monotonic() + _ROUND_SECONDS
    while monotonic() < round_ends and not stop.is_set():
        site.demand.grown.clear()
        if not (deal_stock.refill(site, spare.run) or site.demand.grown.wait(_IDLE_SECONDS)):
            spare.rest()
