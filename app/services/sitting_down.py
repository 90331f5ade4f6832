"""Storing a table that has only been shown so far, once however often it is asked.

A newcomer whose answer is lost has no cookie, and no game to look a batch up in. So the request
leaves a receipt, in the transaction that makes the guest and the game.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import NamedTuple

from app.engine.variants import parse_variant
from app.services import play, practice, receipts
from app.services.callers import Caller, admit, find_player
from app.services.dealing import add_game
from app.services.play import MoveRequest
from app.services.site import Site
from app.store.database import Connection
from app.store.values import Player, StoredGame


class Seat(NamedTuple):
    game_id: str
    token: str | None = None  # if sitting down made the caller a guest


def at_deal(
    site: Site,
    caller: Caller,
    request_id: str,
    variant: str,
    number: str,
    rules: str,
    first: MoveRequest | None,
) -> Seat:
    """The `first` move is not played here, but nothing is stored if it would be refused."""
    cards = practice.numbered(parse_variant(variant), number, rules)

    def store(connection: Connection, player: Player, now: datetime) -> StoredGame:
        fresh = replace(practice.new_game(connection, cards, now), player_id=player.id)
        if first:
            play.judged(player, fresh, first, now)
        return add_game(site, connection, player, fresh)

    return sit_down(site, caller, request_id, f"{variant} {number} {rules}", store)


def sit_down(
    site: Site,
    caller: Caller,
    request_id: str,
    table: str,
    store: Callable[[Connection, Player, datetime], StoredGame],
) -> Seat:
    """A `request_id` must be too random to guess, since it gets a newcomer's token again."""
    now, secret = site.now(), ascii(["seat", request_id, table]).encode()
    with site.write() as connection:
        if request_id and find_player(connection, caller, lock=True):
            # Its first answer may have brought the cookie, and then broken off.
            as_newcomer = receipts.read(connection, secret, now)
            if as_newcomer and (seat := Seat(*as_newcomer.split())).token == caller.token:
                return seat
            secret += caller.token_hash.encode()
        if request_id and (kept := receipts.reserve(connection, secret, now)):
            return Seat(*kept.split())
        player, token = admit(site, connection, caller)
        seat = Seat(store(connection, player, now).id, token)
        if request_id:
            text = f"{seat.game_id} {token or ''}"
            receipts.fill(connection, secret, text, token or caller.token, now)
    return seat
