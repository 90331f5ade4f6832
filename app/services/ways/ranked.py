"""Ranked games: a secret deal that counts on the leaderboard from the moment it is dealt."""

from datetime import datetime

from app.domain.kinds import Kind
from app.domain.terms import Board, NotWonOnLeaderboard, Seal, SecretUntilEnded, Terms
from app.engine.deals import numbered_deal
from app.engine.game import Status
from app.engine.variants import Variant
from app.reason import N_
from app.services import dealing
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.errors import UnconfirmedError
from app.services.games.saving import resign_for
from app.services.refusals import RankedGameIsOpen
from app.services.site import Site
from app.services.ways.way import Way
from app.store import games, standings
from app.store.database import Connection
from app.store.values import Player, StoredGame


class Ranked(Way):
    terms = Terms(
        "ranked",
        N_("Ranked"),
        deal_next=N_("Next ranked game"),
        stake=NotWonOnLeaderboard(),
        seal=Seal.UNTIL_ENDED,
        why_sealed=SecretUntilEnded(),
        seals_verdicts=False,
        kind=Kind.STANDARD,
        board=Board(N_("Leaderboard"), "/leaderboard?variant={variant}"),
    )

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        def in_turn(connection: Connection, player: Player, now: datetime) -> StoredGame:
            if unfinished := games.open_ranked(connection, player.id, variant.key, lock=True):
                if not (request.confirm or request.resign == unfinished.id):
                    raise UnconfirmedError(RankedGameIsOpen(variant), unfinished.id)
                resign_for(connection, unfinished)
            deal = numbered_deal(variant, dealing.secret_number())
            return dealing.new_game(self.terms, deal, now)

        return dealing.hand_out(site, caller, in_turn)

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        if stored.version == 0 or stored.status is Status.WON:
            standings.recount(connection, stored.player_id, stored.game.deal.variant.key, now)
        return stored

    def unfinished(
        self, connection: Connection, player_id: int, now: datetime
    ) -> StoredGame | None:
        return games.open_ranked(connection, player_id)
