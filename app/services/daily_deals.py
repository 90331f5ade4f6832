"""Choosing each day's deal: the first of its seeded candidates that the coach wins."""

import hmac
import logging
import threading
from datetime import date
from math import inf

from app.engine.deals import LAST_DEAL, Deal, numbered_deal
from app.engine.variants import VARIANTS, Variant
from app.services import days
from app.services.errors import NotReadyError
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
        message = "The daily deal is still being chosen. Please try again in a moment."
        raise NotReadyError(message, error.retry_after) from None
    with site.write() as connection:
        return dailies.add(connection, chosen)


def looks_like_an_open_one(site: Site, deal: Deal) -> bool:
    """Judged by the cards dealt face up. Were unseen ones compared, a guess could be tested."""
    now = site.now()
    with site.read() as connection:
        still_open = dailies.between(connection, days.first_open_day(now), days.today(now))
    for daily in still_open:
        rules = VARIANTS[daily.variant].rules
        face_up = slice(rules.columns * rules.hidden, rules.columns * rules.depth)
        if (
            numbered_deal(VARIANTS[daily.variant], daily.number).cards[face_up]
            == deal.cards[face_up]
        ):
            return True
    return False


def keep_prepared(site: Site, stop: threading.Event) -> None:
    """Runs beside the server, so that today's and tomorrow's deals are there before anyone asks."""
    pause = 0
    while not stop.wait(pause):
        pause = _CHECK_SECONDS
        today = days.today(site.now())
        try:
            for day in (today, today + days.ONE_DAY):
                for variant in VARIANTS.values():
                    of_day(site, variant, day)
        except NotReadyError:
            pause = _RETRY_SECONDS
        except Exception:
            logger.exception("Could not prepare the daily deals")


def _choose(site: Site, secret: str, variant: Variant, day: date) -> Daily:
    for start in range(0, _MOST_CANDIDATES, _BATCH):
        numbers = [candidate(secret, variant, day, start + index) for index in range(_BATCH)]
        if found := site.ask_solver(
            jobs.first_winnable, variant, variant.rules, numbers, hard=False, seconds=inf
        ):
            number, moves = found
            return Daily(variant.key, day, number, " ".join(map(str, moves)))
    raise RuntimeError(f"The coach won none of {_MOST_CANDIDATES} deals of {variant.name}.")
