"""The win-rate leaderboard, and the public profiles that it links to."""

from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from app.engine.variants import VARIANTS, Variant
from app.services.callers import Caller, find_player
from app.services.clubs.access import club_of
from app.services.errors import NotFoundError
from app.services.games.seals import summary_as_of
from app.services.names import name_key
from app.services.paging import Page, page_of, page_of_list
from app.services.refusals import NoSuchPlayer
from app.services.site import Site
from app.store import club_boards, games, players, standings, summaries
from app.store.clubs import Club
from app.store.database import Connection
from app.store.values import GameSummary, Period, Player, Standing

_ANY_NUMBER = 2**31 - 1


@dataclass(frozen=True, slots=True)
class Leaderboard:
    ranked: Page[Standing]
    provisional: Page[Standing]
    min_games: int
    own: Standing | None  # the caller's row, wherever it lies
    open_game: str | None  # the caller's unfinished ranked game
    club: Club | None  # if the rows and their places are of its members alone


@dataclass(frozen=True, slots=True)
class Profile:
    name: str
    joined: datetime
    standings: list[Standing]  # for all time
    min_games: int
    games: Page[GameSummary]  # ranked ones, the newest first


def leaderboard(
    site: Site,
    caller: Caller,
    variant: Variant,
    period: Period,
    page: int = 1,
    club_id: str | None = None,
) -> Leaderboard:
    if period is Period.THIRTY_DAYS:
        _age_out_games(site, variant)
    least = site.settings.leaderboard_min_games
    with site.read() as connection:
        player = find_player(connection, caller)
        club = None if club_id is None else club_of(connection, player, club_id)
        if club and player:
            rows = club_boards.win_rates(connection, club.id, variant.key, period)
            ranked, provisional, own = _among_members(rows, player, least, page)
        else:
            ranked, provisional = (
                page_of(page, partial(standings.page, connection, variant.key, period, games_in))
                for games_in in (range(least, _ANY_NUMBER), range(least))
            )
            own = _own_row(connection, player.id, variant, period, least) if player else None
        unfinished = games.open_ranked(connection, player.id, variant.key) if player else None
    return Leaderboard(ranked, provisional, least, own, unfinished.id if unfinished else None, club)


def profile(site: Site, name: str, page: int = 1) -> Profile:
    now, least = site.now(), site.settings.leaderboard_min_games
    with site.read() as connection:
        account = players.account_named(connection, name_key(name))
        if account is None:
            raise NotFoundError(NoSuchPlayer(name))
        rows = standings.of_player(connection, account.id, Period.ALL_TIME)
        rows.sort(key=lambda row: list(VARIANTS).index(row.variant))
        played = page_of(page, partial(summaries.ranked, connection, account.id))
        return Profile(
            account.name,
            account.created_at,
            [_placed(connection, account.id, row, Period.ALL_TIME, least) for row in rows],
            least,
            replace(played, rows=[summary_as_of(game, now) for game in played.rows]),
        )


def _among_members(
    rows: list[Standing], player: Player, least: int, page: int
) -> tuple[Page[Standing], Page[Standing], Standing | None]:
    enough = (row for row in rows if row.games >= least)
    ranked = [replace(row, place=place) for place, row in enumerate(enough, 1)]
    provisional = [row for row in rows if row.games < least]
    own = next((row for row in ranked + provisional if row.name == player.name), None)
    return page_of_list(page, ranked), page_of_list(page, provisional), own


def _own_row(
    connection: Connection, player_id: int, variant: Variant, period: Period, least: int
) -> Standing | None:
    rows = standings.of_player(connection, player_id, period)
    own = next((row for row in rows if row.variant == variant.key), None)
    return _placed(connection, player_id, own, period, least) if own else None


def _placed(
    connection: Connection, player_id: int, row: Standing, period: Period, least: int
) -> Standing:
    """A provisional player has no place."""
    if row.games < least:
        return row
    among = range(least, _ANY_NUMBER)
    return replace(row, place=standings.place_of(connection, player_id, row, period, among))


def _age_out_games(site: Site, variant: Variant) -> None:
    now = site.now()
    while True:
        with site.read() as connection:
            if not standings.any_stale(connection, variant.key, now):
                return
        with site.write() as connection:  # a batch at a time, so that moves get their turn
            standings.recount_stale(connection, variant.key, now)
