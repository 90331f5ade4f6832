"""Choosing each day's deal: the first of its seeded candidates that the coach wins."""

import hmac
import threading
from concurrent.futures import Future
from datetime import date
from functools import lru_cache

from app.engine.deals import LAST_DEAL, numbered_deal
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.engine.variants import Variant
from app.services import coach_games, findings
from app.services.errors import NotReadyError
from app.services.refusals import DailyBeingChosen
from app.services.site import AskSolver, Site
from app.solver import jobs
from app.store import dailies
from app.store.database import Connection
from app.store.values import Daily

_MOST_CANDIDATES = 2000

# Players who come for a deal that is still being chosen all wait for the same search.
_searches: dict[tuple[Site, str, date], Future[Daily]] = {}
_searches_lock = threading.Lock()

_read_solution = lru_cache(maxsize=32)(findings.read_moves)  # it is wanted at every draw


def candidate(secret: str, variant: Variant, day: date, index: int) -> int:
    digest = hmac.digest(secret.encode(), f"{variant.key} {day} {index}".encode(), "sha256")
    return int.from_bytes(digest) % LAST_DEAL + 1


def stored(site: Site, variant: Variant, day: date) -> Daily | None:
    with site.read() as connection:
        return dailies.on_day(connection, variant.key, day)


def of_day(site: Site, variant: Variant, day: date) -> Daily:
    """Chosen when first wanted, and stored, so that not even a better coach can change it."""
    if daily := stored(site, variant, day):
        return daily
    key, mine = (site, variant.key, day), Future[Daily]()
    with _searches_lock:
        search = _searches.setdefault(key, mine)
    if search is mine:
        try:
            mine.set_result(_stored_or_chosen(site, variant, day, site.ask_solver))
        except Exception as error:
            mine.set_exception(error)
        finally:
            del _searches[key]
    try:
        return search.result()
    except NotReadyError as error:
        raise NotReadyError(DailyBeingChosen(), error.retry_after) from None


def prepare(site: Site, variant: Variant, day: date, ask: AskSolver) -> None:
    """The deal, and the present coach's game on it, by which a copied attempt is known."""
    start = opening(numbered_deal(variant, _stored_or_chosen(site, variant, day, ask).number))
    with site.read() as connection:
        known = coach_games.recall(connection, start)
    if known is None:
        played = ask(jobs.coach_game, start)
        coach_games.keep(site, start, played.moves, played.home)


def hinted_lines(
    connection: Connection, variant: Variant, day: date, start: Position
) -> list[tuple[Move, ...]]:
    """The games that hints may have given away: the present coach's, and that of the coach which
    chose the deal. They differ after an upgrade."""
    daily = dailies.on_day(connection, variant.key, day)
    present = coach_games.recall(connection, start)
    lines = [present.moves] if present else []
    if daily and (first := _read_solution(daily.solution)) not in lines:
        lines.append(first)
    return lines


def _stored_or_chosen(site: Site, variant: Variant, day: date, ask: AskSolver) -> Daily:
    if daily := stored(site, variant, day):
        return daily
    chosen = _choose(site, variant, day, ask)
    with site.write() as connection:
        return dailies.add(connection, chosen)


def _choose(site: Site, variant: Variant, day: date, ask: AskSolver) -> Daily:
    with site.read() as connection:
        secret = dailies.secret(connection)
    for index in range(_MOST_CANDIDATES):
        numbers = [candidate(secret, variant, day, index)]  # one to a job, which keeps it short
        if found := ask(jobs.first_winnable, variant, variant.rules, numbers, hard=False):
            number, moves = found
            dealt = opening(numbered_deal(variant, number))
            coach_games.keep(site, dealt, moves, variant.rules.pack_size)
            return Daily(variant.key, day, number, findings.written(moves))
    raise RuntimeError(f"The coach won none of {_MOST_CANDIDATES} deals of {variant.name}.")
