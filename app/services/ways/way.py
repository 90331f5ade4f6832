"""What a way to play supplies: its terms, and any of a few hooks."""

from collections.abc import Callable
from datetime import datetime
from typing import ClassVar

from app.domain.exercises import Exercise
from app.domain.terms import Terms
from app.engine.deals import numbered_deal
from app.engine.game import Game, Status
from app.engine.variants import Variant
from app.engine.view import View
from app.services import dealing
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.site import Site
from app.services.ways import WAYS
from app.store.database import Connection
from app.store.values import Player, StoredGame


class MustWaitError(Exception):
    """Weighing a move is slow. The `work` is done outside any transaction, and then the move."""

    def __init__(self, work: Callable[[Site], Exercise]) -> None:
        self.work = work


class Way:
    """Defining a subclass is all it takes to offer it, in the API and in the form for a game."""

    terms: ClassVar[Terms]

    def __init_subclass__(cls) -> None:
        if hasattr(cls, "terms"):  # or else it is only a base for others
            WAYS[cls.terms.mode] = cls()

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        """The caller may deal on these terms. By default they get a secret deal of their own."""

        def secret(_connection: Connection, _player: Player, now: datetime) -> StoredGame:
            deal = numbered_deal(variant, dealing.secret_number())
            return dealing.new_game(self.terms, deal, now)

        return dealing.hand_out(site, caller, secret)

    def weigh(self, stored: StoredGame, game: Game) -> Exercise | None:
        """Its exercise, with whatever is learnt of the move that leads to `game`, which is about
        to be saved. It must be quick, or else raise MustWaitError."""
        return stored.exercise

    def follows_up(self, connection: Connection, stored: StoredGame) -> bool:
        """Whether `after_saving` is to run: by default, at the deal and at the end. It is asked at
        every move, and perhaps outside a transaction, so it must be quick and write nothing."""
        return stored.version == 0 or stored.status is not Status.PLAYING

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        """Runs in the transaction that saves the game."""
        return stored

    def unfinished(
        self, connection: Connection, player_id: int, now: datetime
    ) -> StoredGame | None:
        """A game that the player should be brought back to, rather than dealt another."""
        return None

    def secret_openings(self, connection: Connection, now: datetime) -> list[View]:
        """Deals that nobody may type in, besides those of sealed games being played."""
        return []

    def before_merging(self, connection: Connection, guest_id: int, account_id: int) -> None:
        """A guest's games are about to join an account's."""
