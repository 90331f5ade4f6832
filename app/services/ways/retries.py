"""Try this again: the mistakes that a player's own reviews have confirmed."""

import re
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial

from app.domain.exercises import Exercise, StoppedWorse
from app.domain.puzzles.goals import BetterTurn
from app.engine.autoplay import up_to_the_finish
from app.engine.game import Game
from app.engine.moves import parse_move
from app.engine.position import opening
from app.reason import N_
from app.services.callers import Caller, find_player
from app.services.errors import TryLaterError
from app.services.exercises.series import exercise_terms
from app.services.limits import Limit
from app.services.puzzles.mistakes import let_the_oldest_go
from app.services.puzzles.watching import FinishingSeries, needs_a_search, with_finding
from app.services.reviews.asking import ended_game
from app.services.site import Site
from app.services.ways.way import MustWaitError
from app.solver import jobs, retrying
from app.solver.results import Verdict
from app.store import exercises, retries
from app.store.database import Connection
from app.store.retries import Retry
from app.store.values import StoredGame

ROUNDS, REST = 3, timedelta(days=2)
_KEY = re.compile(r"(?P<game>[0-9A-Za-z]{12})-(?P<move>0|[1-9][0-9]{0,5})-(?P<round>[1-9])")
_SEARCH_SECONDS = 0.3
_JUDGING_COST, _SEARCH_COST = 20, 5  # in hints


class Retries(FinishingSeries):
    terms = exercise_terms("retry", N_("Try this again"))
    path = "/puzzles/again/{key}"

    def find(self, site: Site, caller: Caller, key: str) -> Exercise | None:
        """An earlier round still opens, for Back. One that is not yet due does not."""
        with site.read() as connection:
            player = find_player(connection, caller)
            retry = _named(connection, player.id, key) if player else None
        is_resting = retry and retry.due_at and retry.due_at > site.now()
        if retry is None or int(key[-1]) > retry.round - bool(is_resting):
            return None
        ended_game(site, caller, retry.game_id)  # it shows the cards that the review shows
        return replace(retry.exercise, key=key)

    def weigh(self, stored: StoredGame, game: Game) -> Exercise | None:
        exercise = stored.exercise
        assert exercise
        if not isinstance(exercise.goal, BetterTurn):
            if needs_a_search(exercise, game):
                raise MustWaitError(partial(_searched, stored, exercise, game))
        elif isinstance(
            exercise.goal.why_missed(opening(exercise.deal).view, game.view), StoppedWorse
        ):
            raise MustWaitError(partial(_judged, stored, exercise, game))
        return exercise

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        stored = super().after_saving(connection, stored, now)
        assert stored.exercise
        player_id, key = stored.player_id, stored.exercise.key
        result = exercises.result(connection, player_id, stored.mode, key)
        retry = _named(connection, player_id, key) if result and result.solved else None
        if result and retry and retry.due_at and retry.key == key:
            is_over = result.first_try or retry.round == ROUNDS
            again = replace(retry, round=retry.round + 1, due_at=now + REST)
            retries.reschedule(
                connection, player_id, replace(retry, due_at=None) if is_over else again
            )
        return stored

    def before_merging(self, connection: Connection, guest_id: int, account_id: int) -> None:
        super().before_merging(connection, guest_id, account_id)
        retries.hand_over(connection, guest_id, account_id)
        let_the_oldest_go(connection, account_id)


def _named(connection: Connection, player_id: int, key: str) -> Retry | None:
    match = _KEY.fullmatch(key)
    return retries.find(connection, player_id, match["game"], int(match["move"])) if match else None


def _judged(stored: StoredGame, exercise: Exercise, game: Game, site: Site) -> Exercise:
    """A stop that is not the coach's own. If the coach is busy, the move is refused."""
    goal, start = exercise.goal, opening(exercise.deal).view
    assert isinstance(goal, BetterTurn)
    played, better = (tuple(map(parse_move, line)) for line in (goal.played, goal.better))
    with site.limiter.charging(Limit.HINTS, stored.player_id, _JUDGING_COST):
        is_good = site.ask_solver(retrying.is_as_good, start, game.line, played, better)
    return replace(exercise, goal=goal.with_stop(game.view)) if is_good else exercise


def _searched(stored: StoredGame, exercise: Exercise, game: Game, site: Site) -> Exercise:
    """An ending. If the solver cannot say, the player plays on."""
    try:
        with site.limiter.charging(Limit.HINTS, stored.player_id, _SEARCH_COST):
            found = site.ask_solver(jobs.solve, game.position, _SEARCH_SECONDS)
    except TryLaterError:
        return exercise
    if found.verdict is Verdict.UNKNOWN:
        return exercise
    line = up_to_the_finish(game.position, found.moves) if found.moves else None
    return with_finding(exercise, stored.game, game, line)
