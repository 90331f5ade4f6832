"""The daily: one deal for everyone, one attempt each, and a board that closes with the day."""

from dataclasses import replace
from datetime import datetime

from app.domain import days
from app.domain.kinds import Kind
from app.domain.terms import (
    Board,
    DayHasClosed,
    DaysResultIsFixed,
    Played,
    Seal,
    SecretUntilDayCloses,
    Terms,
)
from app.engine.deals import numbered_deal
from app.engine.game import Status
from app.engine.moves import Stock
from app.engine.position import opening
from app.engine.variants import VARIANTS, Variant
from app.engine.view import View
from app.reason import N_
from app.services import daily_deals, dealing
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.games.saving import resign_for
from app.services.site import Site
from app.services.ways.way import Way
from app.solver.shadowing import shadows_coach
from app.store import dailies, games, merging
from app.store.database import Connection
from app.store.values import Player, StoredGame


def _close_of_its_day(attempt: Played) -> datetime:
    assert attempt.day
    return days.closes_at(attempt.day)


class Daily(Way):
    terms = Terms(
        "daily",
        N_("Daily"),
        long_name=N_("Daily of %(day)s"),
        for_guests=True,
        stake=DaysResultIsFixed(),
        closes_at=_close_of_its_day,
        why_closed=DayHasClosed(),
        seal=Seal.UNTIL_CLOSED,
        why_sealed=SecretUntilDayCloses(),
        kind=Kind.DAILY,
        board=Board(N_("Leaderboard"), "/daily?variant={variant}&day={day}"),
    )

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        day = days.today(site.now())
        deal = numbered_deal(variant, daily_deals.of_day(site, variant, day).number)

        def attempt(connection: Connection, player: Player, now: datetime) -> StoredGame:
            begun = games.daily_attempt(connection, player.id, variant.key, day)
            return begun or replace(dealing.new_game(self.terms, deal, now), day=day)

        return dealing.hand_out(site, caller, attempt)

    def follows_up(self, connection: Connection, stored: StoredGame) -> bool:
        """Whether the attempt has just been seen to repeat the hints."""
        game = stored.game
        drew = game.entry.startswith(Stock.DRAW)
        if game.assisted or not (game.view.won or drew):
            return False
        assert stored.day
        start = opening(game.deal)
        hinted = daily_deals.hinted_lines(connection, game.deal.variant, stored.day, start)
        return any(shadows_coach(start, game.line, line) for line in hinted)

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        """Anyone can take hints as a guest, so an attempt that repeats them has had help."""
        copied = replace(stored, game=stored.game.copied(), copied=True)
        games.save(connection, stored, copied)
        return copied

    def unfinished(
        self, connection: Connection, player_id: int, now: datetime
    ) -> StoredGame | None:
        return games.open_daily(connection, player_id, days.first_open_day(now))

    def secret_openings(self, connection: Connection, now: datetime) -> list[View]:
        still_open = dailies.between(connection, days.first_open_day(now), days.today(now))
        return [
            opening(numbered_deal(VARIANTS[daily.variant], daily.number)).view
            for daily in still_open
        ]

    def before_merging(self, connection: Connection, guest_id: int, account_id: int) -> None:
        """The account's own attempt stands."""
        for game_id in merging.second_attempts(connection, guest_id, account_id):
            attempt = games.by_id(connection, game_id, lock=True)
            if attempt and attempt.status is Status.PLAYING:
                resign_for(connection, attempt)
            merging.set_aside(connection, game_id)
