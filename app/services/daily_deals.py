"""Choosing each day's deal: the first of its seeded candidates that the coach wins."""

import hmac
import logging
import threading
from datetime import date

from app.domain import days
from app.engine.deals import LAST_DEAL, numbered_deal
from app.engine.position import opening
from app.engine.variants import VARIANTS, Variant
from app.services import coach_games, findings
from app.services.errors import NotReadyError
from app.services.refusals import DailyBeingChosen
from app.services.site import Site
from app.solver import jobs
from app.store import dailies
from app.store.values import Daily

logger = logging.getLogger(__name__)

# Candidates go to the solver a few at a time, so that a hint never queues behind many.
_BATCH = 4
_MOST_CANDIDATES = 2000
_RETRY_SECONDS = 5
_CHECK_SECONDS = 600


def candidate(secret: str, variant: Variant, day: date, index: int) -> int:
    digest = hmac.digest(secret.encode(), f"{variant.key} {day} {index}".encode(), "sha256")
    return int.from_bytes(digest) % LAST_DEAL + 1


def of_day(site: Site, variant: Variant, day: date) -> Daily:
    """Chosen when first wanted, and stored, so that not even a better coach can change it."""
    with site.read() as connection:
        if stored := dailies.on_day(connection, variant.key, day):
            return stored
        secret = dailies.secret(connection)
    try:
        chosen = _choose(site, secret, variant, day)
    except NotReadyError as error:
        raise NotReadyError(DailyBeingChosen(), error.retry_after) from None
    with site.write() as connection:
        return dailies.add(connection, chosen)


def prepare(site: Site, variant: Variant, day: date) -> None:
    """The deal, and the present coach's game on it, by which a copied attempt is known."""
    deal = numbered_deal(variant, of_day(site, variant, day).number)
    coach_games.played_from(site, opening(deal))


def keep_prepared(site: Site, stop: threading.Event) -> None:
    """Runs beside the server, so that today's and tomorrow's deals are there before anyone asks."""
    pause = 0
    while not stop.wait(pause):
        pause = _CHECK_SECONDS
        today = days.today(site.now())
        try:
            for day in (today, today + days.ONE_DAY):
                for variant in VARIANTS.values():
                    prepare(site, variant, day)
        except NotReadyError:
            pause = _RETRY_SECONDS
        except Exception:
            logger.exception("Could not prepare the daily deals")


def _choose(site: Site, secret: str, variant: Variant, day: date) -> Daily:
    for start in range(0, _MOST_CANDIDATES, _BATCH):
        numbers = [candidate(secret, variant, day, start + index) for index in range(_BATCH)]
        if found := site.ask_solver(
            jobs.first_winnable, variant, variant.rules, numbers, hard=False
        ):
            number, moves = found
            dealt = opening(numbered_deal(variant, number))
            coach_games.keep(site, dealt, moves, variant.rules.pack_size)
            return Daily(variant.key, day, number, findings.written(moves))
    raise RuntimeError(f"The coach won none of {_MOST_CANDIDATES} deals of {variant.name}.")
