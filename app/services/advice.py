"""Hints, chances and verdicts. Each marks the game as assisted, but only if it has an answer."""

from dataclasses import replace

from app.engine.position import Position
from app.services import findings
from app.services.callers import Caller
from app.services.errors import NotAllowedError
from app.services.games.access import own_game, require_consent, require_current
from app.services.games.seals import require_unsealed
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.refusals import ChanceOnlyInPractice, Help
from app.services.site import Site
from app.services.ways import terms_of
from app.solver import jobs
from app.solver.results import Hint, Solution, Verdict
from app.store import games
from app.store.values import StoredGame

VERDICT_SECONDS = 1.2


def hint(
    site: Site, caller: Caller, game_id: str, version: int, *, confirm: bool = False
) -> tuple[Hint, GameView]:
    stored = _open_game(site, caller, game_id, version)
    require_consent(stored, Help.HINT, confirmed=confirm)
    with site.limiter.charging(Limit.HINTS, stored.player_id):
        answer = site.ask_coach(jobs.hint, stored.game.view)
    return answer, _after_help(site, caller, game_id, version, helped=answer.move is not None)


def chance(site: Site, caller: Caller, game_id: str, version: int) -> tuple[float, GameView]:
    stored = _open_game(site, caller, game_id, version)
    if not terms_of(stored).shows_chance:
        raise NotAllowedError(ChanceOnlyInPractice())
    with site.limiter.charging(Limit.HINTS, stored.player_id):
        answer = site.ask_coach(jobs.chance, stored.game.view)
    return answer, _after_help(site, caller, game_id, version, helped=True)


def verdict(
    site: Site, caller: Caller, game_id: str, version: int, *, confirm: bool = False
) -> tuple[Solution, GameView]:
    stored = _open_game(site, caller, game_id, version)
    if terms_of(stored).seals_verdicts:
        require_unsealed(stored, site.now())
    require_consent(stored, Help.VERDICT, confirmed=confirm)
    solution = solve(site, caller, stored.game.position)
    helped = solution.verdict is not Verdict.UNKNOWN
    return solution, _after_help(site, caller, game_id, version, helped=helped)


def solve(site: Site, caller: Caller, position: Position) -> Solution:
    """For a position whose every card the caller may know."""
    key = findings.key_of(position)
    solution = findings.recall(site, [key], VERDICT_SECONDS).get(key)
    if solution is None:
        with site.limiter.charging(Limit.SEARCHES, caller.address):
            solution = site.ask_solver(jobs.solve, position, VERDICT_SECONDS)
        findings.keep(site, key, solution, VERDICT_SECONDS)
    return solution


def _open_game(site: Site, caller: Caller, game_id: str, version: int) -> StoredGame:
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
    require_current(player, stored, version, now)
    return stored


def _after_help(
    site: Site, caller: Caller, game_id: str, version: int, *, helped: bool
) -> GameView:
    """The board is as it was, so the version stays: a move made with it is still the one meant."""
    now = site.now()
    with site.write() as connection:
        player, stored = own_game(connection, caller, game_id, now, lock=True)
        require_current(player, stored, version, now)
        if helped and stored.game.assisted:
            games.log_help(connection, game_id)
        elif helped:
            before, stored = stored, replace(stored, game=stored.game.helped())
            games.save(connection, before, stored)
    return view_of(player, stored, now)
