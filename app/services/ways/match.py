"""A match's deals: the same for all its players, one attempt at each, in order."""

from dataclasses import replace
from datetime import datetime

from app.domain.kinds import Kind
from app.domain.matches import Seat
from app.domain.terms import Board, Played, Seal, Terms
from app.engine.deals import numbered_deal
from app.engine.game import Status
from app.engine.variants import VARIANTS, Variant
from app.reason import N_
from app.services import dealing
from app.services.callers import Caller
from app.services.dealing import DealRequest, Dealt
from app.services.errors import InvalidError
from app.services.matches import refusals
from app.services.matches.access import open_to
from app.services.matches.closing import close_if_finished
from app.services.site import Site
from app.services.ways.way import Way
from app.store import games, matches
from app.store.database import Connection
from app.store.matches import Match
from app.store.values import Player, StoredGame

MOST_PLAYERS = 1000  # by a link; a club has its own limit


def _close_of_its_match(game: Played) -> datetime:
    assert game.seat
    return game.seat.closes_at or game.dealt_at


class MatchPlay(Way):
    terms = Terms(
        "match",
        N_("Match"),
        long_name=N_("Match, deal %(deal)s"),
        deal_next=N_("Next deal"),
        stake=refusals.MatchResultIsFixed(),
        closes_at=_close_of_its_match,
        why_closed=refusals.MatchHasClosed(),
        seal=Seal.UNTIL_CLOSED,
        why_sealed=refusals.SecretUntilMatchCloses(),
        kind=Kind.MATCH,
        board=Board(N_("The match"), "/matches/{match}", public=False),
    )

    def deal(self, site: Site, caller: Caller, variant: Variant, request: DealRequest) -> Dealt:
        if (match_id := request.match) is None:
            raise InvalidError(refusals.NeedsMatch())

        def in_turn(connection: Connection, player: Player, _now: datetime) -> StoredGame:
            _, match = open_to(connection, caller, match_id, lock=True)
            if match.variant != variant.key:
                raise InvalidError(refusals.MatchIsOfOtherGame(VARIANTS[match.variant]))
            # It may have closed while this waited for its lock.
            return self._open_or_next(connection, player, match, site.now())

        return dealing.hand_out(site, caller, in_turn)

    def after_saving(self, connection: Connection, stored: StoredGame, now: datetime) -> StoredGame:
        assert stored.seat
        if stored.status is Status.PLAYING or not close_if_finished(
            connection, stored.seat.match, now
        ):
            return stored
        return replace(stored, seat=replace(stored.seat, closes_at=now))

    def unfinished(
        self, connection: Connection, player_id: int, now: datetime
    ) -> StoredGame | None:
        ids = matches.latest_game_ids(connection, player_id, now, only_open=True)
        return games.last_played_of(connection, ids) if ids else None

    def _open_or_next(
        self, connection: Connection, player: Player, match: Match, now: datetime
    ) -> StoredGame:
        own = matches.entries(connection, match, now, player.id)
        if own and not own[-1].finished and (begun := games.by_id(connection, own[-1].game_id)):
            return begun
        if match.is_closed(now) or len(own) == match.deals:
            raise InvalidError(refusals.NoDealLeft(closed=len(own) < match.deals))
        is_joining = not (own or match.club_id)
        if is_joining and matches.count_players(connection, match.id) >= MOST_PLAYERS:
            raise InvalidError(refusals.MatchIsFull(MOST_PLAYERS))
        drawn = matches.deals_of(connection, match.id)[len(own)]
        deal = numbered_deal(VARIANTS[match.variant], drawn.number)
        seat = Seat(match.id, drawn.deal, match.closes_at)
        return replace(dealing.new_game(self.terms, deal, now), seat=seat)
