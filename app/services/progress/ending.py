"""An ended game, set beside the player's others, the coach's, a rival's and the day's."""

from dataclasses import dataclass
from datetime import datetime

from app.domain.kinds import Kind
from app.engine.game import Status
from app.engine.position import opening
from app.engine.variants import VARIANTS, Variant
from app.reason import Reason
from app.services import coach_games, daily, lessons, replays
from app.services.callers import Caller
from app.services.errors import NotAllowedError
from app.services.games.access import own_game
from app.services.games.seals import is_sealed, summary_as_of
from app.services.matches.after_deal import AfterDeal, after_deal
from app.services.progress.book import Alike, Best, Book, firsts_of, likeness_of
from app.services.progress.counting import book_of
from app.services.refusals import ReviewAfterEnd
from app.services.replays import Outcome
from app.services.site import Site
from app.solver.results import CoachGame
from app.store import exercises, fresh_starts, summaries
from app.store.values import GameSummary

_FEWEST_TO_BEAT = 3  # other games, before the most cards home is any news


class Milestone(Reason): ...


class FirstWin(Milestone):
    of: str  # a key of `firsts_of`
    game: Variant


class MostHome(Milestone): ...


class Fastest(Milestone): ...


class FewestMoves(Milestone): ...


class FastestAndFewest(Milestone): ...


@dataclass(frozen=True, slots=True)
class Usual:
    """The player's other games that are like this one."""

    games: int
    home: float
    winning_moves: float | None


@dataclass(frozen=True, slots=True)
class Comparison:
    now: datetime
    game: GameSummary
    milestone: Milestone | None
    usual: Usual | None
    coach: CoachGame | None  # if it is known already, and not sealed
    rival: Outcome | None
    daily: daily.DaysResult | None
    match: AfterDeal | None
    is_guest: bool
    has_done_a_lesson: bool

    @property
    def against_rival(self) -> int:
        """1 if ahead, -1 if behind: by cards home, and between wins by help and then by moves."""
        assert self.rival
        own, other = _score(self.game), _score(self.rival)
        return (own > other) - (own < other)


def comparison(site: Site, caller: Caller, game_id: str) -> Comparison:
    """It never waits for the solver."""
    now = site.now()
    with site.read() as connection:
        player, stored = own_game(connection, caller, game_id, now)
    if stored.status is Status.PLAYING:
        raise NotAllowedError(ReviewAfterEnd())
    book, start = book_of(site, player.id), opening(stored.game.deal)
    with site.read() as connection:
        game = summary_as_of(summaries.by_id(connection, game_id), now)
        fresh_start = fresh_starts.of_player(connection, player.id)
        is_counted = game.begun and game.kind.counts
        is_counted &= fresh_start is None or fresh_start.counts(game)
        alike = book.alike.get(likeness_of(game) or "") if is_counted else None
        is_attempt = game.kind is Kind.DAILY
        return Comparison(
            now,
            game,
            milestone=_first_win(book, game) or (_best(alike, game) if alike else None),
            usual=_usual(alike, game) if alike else None,
            coach=None if is_sealed(stored, now) else coach_games.recall(connection, start),
            rival=replays.rival_of(connection, player, stored, now),
            daily=daily.result_of(connection, player.id, game, book, now) if is_attempt else None,
            match=after_deal(connection, player, stored.seat, now) if stored.seat else None,
            is_guest=player.name is None,
            has_done_a_lesson=any(
                result.solved for result in exercises.results(connection, player.id, lessons.MODE)
            ),
        )


def _first_win(book: Book, game: GameSummary) -> FirstWin | None:
    firsts = (of for of, key in firsts_of(game).items() if _holds(game, book.first_wins.get(key)))
    return next((FirstWin(of, VARIANTS[game.variant]) for of in firsts), None)


def _best(alike: Alike, game: GameSummary) -> Milestone | None:
    if alike.won < 2 or game.status is not Status.WON:
        has_beaten_some = alike.played > _FEWEST_TO_BEAT and game.home > 0
        return MostHome() if has_beaten_some and _holds(game, alike.most_home) else None
    if _holds(game, alike.fastest):
        return FastestAndFewest() if _holds(game, alike.fewest_moves) else Fastest()
    return FewestMoves() if _holds(game, alike.fewest_moves) else None


def _holds(game: GameSummary, best: Best | None) -> bool:
    return best is not None and best[1] == game.serial


def _usual(alike: Alike, game: GameSummary) -> Usual | None:
    if not (others := alike.played - 1):
        return None
    won = game.status is Status.WON
    wins, moves = alike.won - won, alike.winning_moves - game.moves * won
    return Usual(others, (alike.home - game.home) / others, moves / wins if wins else None)


def _score(game: GameSummary | Outcome) -> tuple[int, bool, int]:
    won = game.status is Status.WON
    return game.home, won and not game.assisted, -game.moves * won
