"""A player's own figures, worked out afresh from their games."""

from collections.abc import Sequence
from dataclasses import dataclass

from app import wilson
from app.domain.kinds import SHOWN_APART, Kind
from app.engine.game import Status
from app.engine.variants import VARIANTS, Variant
from app.services.callers import Caller, player_or_visitor
from app.services.games.seals import summary_as_of
from app.services.paging import Page, page_of
from app.services.site import Site
from app.store import summaries
from app.store.values import GameSummary


@dataclass(frozen=True, slots=True)
class Figures:
    played: int
    won: int
    won_clean: int
    won_assisted: int
    win_rate: float | None
    interval: tuple[float, float] | None  # Wilson, 95%
    current_streak: int
    best_streak: int
    best_seconds: int | None  # this and the fewest moves are among clean wins
    fewest_moves: int | None
    average_home: float | None


@dataclass(frozen=True, slots=True)
class Statistics:
    standard: Figures
    games: list[GameSummary]  # those behind `standard`, in dealing order
    by_variant: dict[str, Figures]  # standard games, of every variant played
    apart: dict[Kind, Figures]


def statistics(site: Site, caller: Caller, variant: Variant | None = None) -> Statistics:
    """For one variant, or for all. A visitor to the page who has never played has no games."""
    now = site.now()
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        begun = summaries.begun(connection, player.id) if player else []
        newest = summaries.newest_id(connection, player.id) if player else None
    games = [summary_as_of(game, now) for game in begun]

    def among(kind: Kind, key: str | None) -> list[GameSummary]:
        return [game for game in games if game.kind is kind and key in (None, game.variant)]

    chosen = variant.key if variant else None
    standard = among(Kind.STANDARD, chosen)
    return Statistics(
        standard=figures(standard, newest),
        games=standard,
        by_variant={
            key: figures(played, newest)
            for key in VARIANTS
            if (played := among(Kind.STANDARD, key))
        },
        apart={
            kind: figures(played, newest) for kind in SHOWN_APART if (played := among(kind, chosen))
        },
    )


def history(site: Site, caller: Caller, number: int) -> Page[GameSummary]:
    """The games that the caller has begun, the newest first."""
    now = site.now()
    with site.read() as connection:
        player = player_or_visitor(connection, caller)
        if player is None:
            return Page([], number, more=False)
        return page_of(
            number,
            lambda offset, limit: [
                summary_as_of(game, now)
                for game in summaries.history(connection, player.id, offset, limit)
            ],
        )


def figures(games: Sequence[GameSummary], newest_id: str | None) -> Figures:
    wins = [game for game in games if game.status is Status.WON]
    clean = [game for game in wins if not game.assisted]
    streak = best_streak = 0
    for game in games:
        if game.status is Status.WON:
            streak += 1
        elif game.status is Status.RESIGNED or game.id != newest_id:  # lost, or left for another
            streak = 0
        best_streak = max(best_streak, streak)
    return Figures(
        played=len(games),
        won=len(wins),
        won_clean=len(clean),
        won_assisted=len(wins) - len(clean),
        win_rate=len(wins) / len(games) if games else None,
        interval=wilson.interval(len(wins), len(games)) if games else None,
        current_streak=streak,
        best_streak=best_streak,
        best_seconds=min((game.play_ms // 1000 for game in clean), default=None),
        fewest_moves=min((game.moves for game in clean), default=None),
        average_home=sum(game.home for game in games) / len(games) if games else None,
    )
