"""Working a review out in the background. Each step is stored, so any server can take the next."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from enum import IntEnum
from functools import lru_cache
from hashlib import blake2b

from app.domain.unseen import as_seen
from app.engine import steps
from app.engine.deals import Deal
from app.engine.moves import Move
from app.engine.position import Position, opening
from app.services import findings
from app.services.background import Task
from app.services.errors import NotReadyError
from app.services.puzzles import mistakes
from app.services.reviews import storing
from app.services.reviews.conclusion import accuracy_to_show
from app.services.reviews.helped import helped_positions
from app.services.site import Site
from app.solver import jobs, versions
from app.solver.pool import SolverFailing, SolverState, SolverWarmingUp
from app.solver.review.report import Review
from app.store import games, reviews
from app.store.values import ReviewRow, StoredGame

_CLAIM = timedelta(seconds=5)  # how long a server that is killed holds a review up


class Stage(IntEnum):
    NOTHING = 0
    GRAPHED = 1
    JUDGED = 2
    COMPLETE = 3

    @classmethod
    def of(cls, review: Review) -> "Stage":
        if review.complete:
            return cls.COMPLETE
        return cls.JUDGED if review.judged else cls.GRAPHED if review.chances else cls.NOTHING


@dataclass(frozen=True, slots=True)
class Subject:
    """What is reviewed. Games that differ only in cards that were never seen have the same one."""

    key: str
    start: Position
    line: tuple[Move, ...]


def subject_of(stored: StoredGame) -> Subject:
    return _subject(stored.game.deal, stored.game.done)


def recall(site: Site, subject: Subject) -> Review:
    return storing.read(_row(site, subject).state)


def helped_in(site: Site, stored: StoredGame) -> frozenset[int]:
    if not stored.game.assisted:
        return frozenset()
    with site.read() as connection:
        log, unlogged = games.log_of(connection, stored.id)
    return helped_positions(stored.game.deal, log, unlogged=unlogged)


def keep_accuracy(site: Site, stored: StoredGame, accuracy: float | None) -> None:
    """An ended game never changes, so only a new coach can change this."""
    if accuracy != stored.accuracy:
        with site.write() as connection:
            games.set_accuracy(connection, stored, accuracy)


class Reviewing(Task):
    def __init__(self, site: Site, stored: StoredGame, so_far: Review, goal: Stage) -> None:
        super().__init__(stored.player_id)
        self.review = so_far
        self._site, self._stored, self._goal = site, stored, goal
        self._subject = subject_of(stored)

    @property
    def stage(self) -> Stage:
        return Stage.of(self.review)

    def step(self) -> bool:
        row = _row(self._site, self._subject)
        review = storing.read(row.state)
        later = self._advance(row, review) if Stage.of(review) < self._goal else review
        review = later or review
        if review.judged and not self.review.judged:
            accuracy = accuracy_to_show(review, helped_in(self._site, self._stored))
            keep_accuracy(self._site, self._stored, accuracy)
        if review.complete:
            mistakes.keep(self._site, self._stored, review.mistakes)
        self.review = review
        self.finished = self.stage >= self._goal
        return later is not None

    def _advance(self, row: ReviewRow, so_far: Review) -> Review | None:
        """None if it is another's turn."""
        site, subject, now = self._site, self._subject, self._site.now()
        if not site.solver.warm_up():
            is_failing = site.solver.state is SolverState.FAILING
            raise NotReadyError(SolverFailing() if is_failing else SolverWarmingUp())
        with site.write() as connection:
            if not reviews.claim(connection, row, now, now + _CLAIM):
                return None
        try:
            review = site.ask_solver(jobs.review_step, subject.start, subject.line, so_far)
        except Exception:
            with suppress(NotReadyError), site.write() as connection:
                reviews.release(connection, row, None)
            raise
        with site.write() as connection:
            reviews.release(connection, row, storing.written(review))
        return review


def _row(site: Site, subject: Subject) -> ReviewRow:
    with site.read() as connection:
        found = reviews.find(connection, subject.key)
    return found or ReviewRow(subject.key, 0, storing.written(Review()))


@lru_cache(maxsize=64)
def _subject(deal: Deal, done: str) -> Subject:
    line = tuple(steps.moves_of(done))
    start = as_seen(opening(deal), line)
    text = f"{versions.REVIEW} {findings.key_of(start)} {findings.written(line)}"
    return Subject(blake2b(text.encode(), digest_size=16).hexdigest(), start, line)
