"""Keeping the mistakes that a review confirms, so that they can come back as exercises."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import reduce
from typing import Any

from app.domain.exercises import Exercise, StopWell, whole_turn
from app.domain.puzzles.gains import gain_of
from app.domain.puzzles.goals import BetterEnding, BetterTurn
from app.domain.unseen import reshuffled
from app.engine.autoplay import up_to_the_finish
from app.engine.deals import Deal
from app.engine.position import apply, opening, starting_from
from app.services.errors import NotReadyError
from app.services.site import Site
from app.solver import jobs
from app.solver.review.report import Mistake
from app.store import retries
from app.store.database import Connection
from app.store.retries import Retry
from app.store.values import StoredGame

MOST_WAITING = 12  # or they would be a chore, and the page would grow with the player's games


def keep(site: Site, stored: StoredGame, mistakes: Sequence[Mistake]) -> None:
    """Those of a complete review. One that needs a busy coach is kept when it is next opened."""
    if not mistakes:
        return
    with site.read() as connection:
        kept = retries.moves_kept(connection, stored.player_id, stored.id)
    new = []
    for mistake in mistakes:
        with suppress(NotReadyError):
            if mistake.move not in kept and (exercise := _exercise(site, stored, mistake)):
                new.append(
                    Retry(stored.id, mistake.move, stored.played_at, exercise, 1, site.now())
                )
    if not new:
        return
    with site.write() as connection:
        if owner := retries.lock_owner(connection, stored.id):
            for retry in new:
                retries.add(connection, owner, retry)
            let_the_oldest_go(connection, owner)


def let_the_oldest_go(connection: Connection, player_id: int) -> None:
    for retry in retries.waiting(connection, player_id)[MOST_WAITING:]:
        retries.reschedule(connection, player_id, replace(retry, due_at=None))


def _exercise(site: Site, stored: StoredGame, mistake: Mistake) -> Exercise | None:
    """Its unseen cards are shuffled once and for all, so it holds no secret of the game's."""
    game = stored.game
    position = reduce(apply, game.line[: mistake.move], opening(game.deal))
    deal = starting_from(game.deal.variant, reshuffled(position))
    moment: dict[str, Any] = {
        "game": stored.id,
        "played": tuple(map(str, mistake.played)),
        "better": tuple(map(str, mistake.better)),
        "chance": mistake.chance,
        "better_chance": mistake.better_chance,
    }
    if position.view.is_ending and not position.view.unseen_count:
        return _ending(site, deal, BetterEnding(**moment))
    (stopped,) = StopWell.like(deal, mistake.played).stops
    stops, line = StopWell.like(deal, mistake.better).stops, whole_turn(deal, mistake.better)
    gain, count = gain_of(deal, mistake.played, mistake.better)
    goal = BetterTurn(
        stops=stops, stopped=stopped, gain=gain, count=count, length=len(line), **moment
    )
    return Exercise("", deal, goal, line)


def _ending(site: Site, deal: Deal, goal: BetterEnding) -> Exercise | None:
    """The review has only the first moves of the win."""
    start = opening(deal)
    game = site.ask_solver(jobs.coach_game, start)
    line = tuple(up_to_the_finish(start, game.moves))
    return Exercise("", deal, replace(goal, length=len(line)), line) if game.won else None
