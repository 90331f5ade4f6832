"""A finished game with every card in view: how long it could be won, and how the coach plays it.

Each request makes at most one search, and every finding is stored by position. So hindsight has no
state of its own: any server can carry it on, and it stops when the player looks away.
"""

from dataclasses import dataclass
from itertools import accumulate

from app.domain.kinds import Kind
from app.engine.deals import Deal
from app.engine.game import Game, Status
from app.engine.moves import Move
from app.engine.position import Position, apply, opening
from app.engine.reader import Record
from app.engine.view import View
from app.services import coach_games, findings, practice
from app.services.callers import Caller
from app.services.dealing import Dealt
from app.services.errors import InvalidError, NotAllowedError
from app.services.games.access import own_game
from app.services.games.seals import require_unsealed
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.refusals import NothingLeftToPlay, ReviewAfterEnd
from app.services.site import Site
from app.solver import jobs
from app.solver.hindsight import Timeline
from app.solver.results import CoachGame, Solution, Verdict
from app.store.values import StoredGame

SEARCH_SECONDS = 0.5


@dataclass(frozen=True, slots=True)
class TurningPoint:
    """The last position known to be winnable."""

    index: int
    view: View
    played: Move | None  # None if the game ended here
    winning: Move


@dataclass(frozen=True, slots=True)
class Hindsight:
    game: GameView
    timeline: Timeline
    searches_done: int
    searches_left: int
    turning_point: TurningPoint | None
    coach: CoachGame | None


def look_back(site: Site, caller: Caller, game_id: str, *, search: bool) -> Hindsight:
    """What is known so far, after one more search if `search` is set and one is wanted."""
    stored, shown = _finished_game(site, caller, game_id)
    study = _Study(site, stored.game)
    if search and study.searches_left():
        with site.limiter.charging(Limit.SEARCHES, caller.address):
            study.search()
    return Hindsight(
        shown,
        study.timeline(),
        searches_done=len(study.found) + (study.coach is not None),
        searches_left=study.searches_left(),
        turning_point=study.turning_point(),
        coach=study.coach,
    )


def coach_game(site: Site, caller: Caller, game_id: str) -> tuple[GameView, Deal, CoachGame]:
    """The coach plays blind, but its game may show cards that the player never reached."""
    stored, shown = _finished_game(site, caller, game_id)
    start = opening(stored.game.deal)
    with site.read() as connection:
        played = coach_games.recall(connection, start)
    if played is None:
        with site.limiter.charging(Limit.SEARCHES, caller.address):
            played = coach_games.played_from(site, start)
    return shown, stored.game.deal, played


def play_on(site: Site, caller: Caller, game_id: str, index: int) -> Dealt:
    """An assisted practice game that starts after the first `index` moves of a finished one."""
    original, _ = _finished_game(site, caller, game_id)
    finished, imported = original.game, original.kind is Kind.IMPORTED
    helped = Game.start(finished.deal).helped()
    log = "".join(f"{entry} " for entry in (helped.entry, *finished.line[:index]))
    game = Game.from_log(finished.deal, log)
    if game.status is Status.WON:
        raise InvalidError(NothingLeftToPlay())
    return practice.resume(site, caller, Record(game, log), imported=imported)


def _finished_game(site: Site, caller: Caller, game_id: str) -> tuple[StoredGame, GameView]:
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
    require_unsealed(stored, now)
    if stored.game.status is Status.PLAYING:
        raise NotAllowedError(ReviewAfterEnd())
    site.limiter.count(Limit.READS, caller.address, cost=1 + stored.game.moves // 25)
    return stored, view_of(player, stored, now)


class _Study:
    """A game's positions, and what has been found out about them."""

    def __init__(self, site: Site, game: Game) -> None:
        self.site, self.line = site, game.line
        self.positions: list[Position] = list(
            accumulate(self.line, apply, initial=opening(game.deal))
        )
        self.keys = [findings.key_of(position) for position in self.positions]
        known = findings.recall(site, self.keys, SEARCH_SECONDS)
        with site.read() as connection:
            self.coach = coach_games.recall(connection, self.positions[0])
        self.found = {index: known[key] for index, key in enumerate(self.keys) if key in known}
        if game.status is Status.WON:
            self.found[len(self.line)] = Solution(Verdict.WINNABLE, (), 0)
        self._learn_from_coach()
        self._follow_winning_line()

    def timeline(self) -> Timeline:
        verdicts = {index: solution.verdict for index, solution in self.found.items()}
        return Timeline(len(self.line), verdicts)

    def searches_left(self) -> int:
        return self.timeline().searches_left() + (self.coach is None)

    def search(self) -> None:
        site, index = self.site, self.timeline().next_to_search()
        if self.coach is None:
            self.coach = coach_games.played_from(site, self.positions[0])
            self._learn_from_coach()
        elif index is not None:
            rest = self.line[index:]
            found = site.ask_solver(jobs.probe, self.positions[index], rest, SEARCH_SECONDS)
            for later, solution in found.items():
                self._keep(index + later, solution)
        self._follow_winning_line()

    def turning_point(self) -> TurningPoint | None:
        index = self.timeline().last_winnable
        if index < 0 or not self.found[index].moves:
            return None
        played = self.line[index] if index < len(self.line) else None
        return TurningPoint(index, self.positions[index].view, played, self.found[index].moves[0])

    def _learn_from_coach(self) -> None:
        """Its win shows that the deal was winnable. Its loss shows nothing."""
        if self.coach and self.coach.won and self.timeline().last_winnable < 0:
            self.found[0] = Solution(Verdict.WINNABLE, self.coach.moves, 0)

    def _keep(self, index: int, solution: Solution) -> None:
        findings.keep(self.site, self.keys[index], solution, SEARCH_SECONDS)
        self.found[index] = solution

    def _follow_winning_line(self) -> None:
        """A finding from elsewhere may begin with the very moves that were played."""
        index = self.timeline().last_winnable
        if index < 0:
            return
        moves = self.found[index].moves
        while moves and self.line[index : index + 1] == [moves[0]]:
            index, moves = index + 1, moves[1:]
        self.found[index] = Solution(Verdict.WINNABLE, moves, 0)
