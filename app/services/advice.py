"""Hints and verdicts. Either marks the game as assisted, but only once there is an answer."""

from dataclasses import replace

from app.engine.position import Position
from app.services import findings
from app.services.callers import Caller
from app.services.game_view import GameView
from app.services.games import (
    own_game,
    require_consent,
    require_current,
    require_unsealed,
    view_of,
)
from app.services.limits import Limit
from app.services.site import Site
from app.solver import jobs
from app.solver.results import Hint, Solution
from app.store import games
from app.store.values import StoredGame

VERDICT_SECONDS = 1.2


def hint(
    site: Site, caller: Caller, game_id: str, version: int, *, confirm: bool = False
) -> tuple[Hint, GameView]:
    stored = _open_game(site, caller, game_id, version)
    require_consent(stored, confirm, "A hint")
    site.limiter.count(Limit.HINTS, stored.player_id)
    answer = site.ask_coach(jobs.hint, stored.game.view)
    return answer, _mark_assisted(site, caller, game_id, version)


def verdict(
    site: Site, caller: Caller, game_id: str, version: int, *, confirm: bool = False
) -> tuple[Solution, GameView]:
    stored = _open_game(site, caller, game_id, version)
    if stored.day:  # a winning line would give away a deal that others have yet to play
        require_unsealed(stored, site.now(), "The solver's view of a daily")
    require_consent(stored, confirm, "Asking the solver")
    solution = solve(site, caller, stored.game.position)
    return solution, _mark_assisted(site, caller, game_id, version)


def solve(site: Site, caller: Caller, position: Position) -> Solution:
    """For a position whose every card the caller may know."""
    key = findings.key_of(position)
    solution = findings.recall(site, [key], VERDICT_SECONDS).get(key)
    if solution is None:
        site.limiter.count(Limit.SEARCHES, caller.address)
        solution = site.ask_solver(jobs.solve, position, VERDICT_SECONDS)
        findings.keep(site, key, solution, VERDICT_SECONDS)
    return solution


def _open_game(site: Site, caller: Caller, game_id: str, version: int) -> StoredGame:
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
    require_current(player, stored, version, now)
    return stored


def _mark_assisted(site: Site, caller: Caller, game_id: str, version: int) -> GameView:
    """The board is as it was, so the version stays: a move made with it is still the one meant."""
    now = site.now()
    with site.write() as connection:
        player, stored = own_game(connection, caller, game_id, now, lock=True)
        require_current(player, stored, version, now)
        if not stored.game.assisted:
            before, stored = stored, replace(stored, game=stored.game.helped())
            games.save(connection, before, stored)
    return view_of(player, stored, now)
