"""Asking for a review: it starts the work, waits a moment, and gives what is known by then."""

from dataclasses import dataclass

from app.engine.game import Status
from app.reason import Reason
from app.services.callers import Caller
from app.services.errors import NotAllowedError, NotReadyError
from app.services.games.access import own_game
from app.services.games.seals import is_sealed, require_unsealed, summary_as_of
from app.services.games.view import GameView, view_of
from app.services.limits import Limit
from app.services.puzzles import mistakes
from app.services.refusals import ReviewAfterEnd, SameDealStillOpen
from app.services.replays import Frame, frame_of
from app.services.reviews import work
from app.services.reviews.conclusion import accuracy_to_show
from app.services.reviews.story import Story, story_of
from app.services.reviews.work import Reviewing, Stage
from app.services.site import Site
from app.services.ways import terms_of
from app.solver.review.report import Point, Review
from app.store import summaries
from app.store.database import Connection
from app.store.values import StoredGame

_WAIT_SECONDS = 0.9


@dataclass(frozen=True, slots=True)
class Reviewed:
    game: GameView
    story: Story
    delay: Reason | None  # why the work is held up, if it is


@dataclass(frozen=True, slots=True)
class Accuracy:
    judged: bool = False
    figure: float | None = None
    all_helped: bool = False


def review(site: Site, caller: Caller, game_id: str, *, patient: bool = True) -> Reviewed:
    """It waits for the graph. Once that is known, a `patient` caller waits for the rest."""
    stored, game = ended_game(site, caller, game_id)
    found, delay = _work_towards(Stage.COMPLETE, site, caller, stored, patient=patient)
    subject = work.subject_of(stored)
    helped = work.helped_in(site, stored) if found.judged else ()
    story = story_of(found, subject.start, subject.line, helped, won=game.view.won)
    if found.judged:
        work.keep_accuracy(site, stored, story.accuracy_to_show)
    if found.complete:  # it may have been worked out for another game, or long ago
        mistakes.keep(site, stored, found.mistakes)
    return Reviewed(game, story, delay)


def accuracy(site: Site, caller: Caller, game_id: str) -> Accuracy:
    """The work goes no further than judging the turns."""
    stored, _ = ended_game(site, caller, game_id)
    found, _ = _work_towards(Stage.JUDGED, site, caller, stored, patient=True)
    if not found.judged:
        return Accuracy()
    helped = work.helped_in(site, stored)
    figure = accuracy_to_show(found, helped)
    work.keep_accuracy(site, stored, figure)
    all_helped = bool(found.choices) and found.accuracy(helped) is None
    return Accuracy(True, figure, all_helped=all_helped)


def position(site: Site, caller: Caller, game_id: str, move: int) -> tuple[Frame, Point | None]:
    """The table as the player saw it, and the last point of the graph at or before it."""
    stored, _ = ended_game(site, caller, game_id)
    site.limiter.count(Limit.READS, caller.address, cost=min(move, stored.game.moves) // 100)
    subject = work.subject_of(stored)
    earlier = [point for point in work.recall(site, subject).chances if point.move <= move]
    latest = max(earlier, key=lambda point: point.move, default=None)
    return frame_of(stored.game.deal, subject.line, move), latest


def ended_game(site: Site, caller: Caller, game_id: str) -> tuple[StoredGame, GameView]:
    """The one check that a game may be reviewed. It may still be sealed."""
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
        if stored.status is Status.PLAYING:
            raise NotAllowedError(ReviewAfterEnd())
        if not terms_of(stored).has_review:
            require_unsealed(stored, now)
        if is_sealed(stored, now) and _is_being_played(site, connection, stored):
            raise NotAllowedError(SameDealStillOpen())
    site.limiter.count(Limit.READS, caller.address, cost=1 + stored.game.moves // 500)
    return stored, view_of(player, stored, now)


def _is_being_played(site: Site, connection: Connection, stored: StoredGame) -> bool:
    """A guest's ended daily can join an account whose own attempt is open."""
    return any(
        other.number == stored.game.deal.number
        and summary_as_of(other, site.now()).status is Status.PLAYING
        for other in summaries.open_with_secrets(connection, stored.player_id)
    )


def _work_towards(
    goal: Stage, site: Site, caller: Caller, stored: StoredGame, *, patient: bool
) -> tuple[Review, Reason | None]:
    so_far = work.recall(site, work.subject_of(stored))
    stage = Stage.of(so_far)
    if stage >= goal:
        return so_far, None

    def begin() -> Reviewing:
        # Only new work is counted, so that waiting and reloading cost nothing.
        site.limiter.count(Limit.REVIEWS, caller.address)
        return Reviewing(site, stored, so_far, goal)

    try:
        task = site.background.join_or_add((stored.id, goal), begin)
    except NotReadyError as error:
        return so_far, error.reason
    assert isinstance(task, Reviewing)
    awaited = goal if patient and stage >= Stage.GRAPHED else Stage.GRAPHED
    site.background.watch(task, lambda: task.stage >= awaited, _WAIT_SECONDS)
    return max(so_far, task.review, key=lambda each: (Stage.of(each), each.progress)), task.delay
