"""Dealing new games: practice, ranked and daily."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Literal

from app.engine.deals import LAST_DEAL, Deal, numbered_deal, parse_deal_number
from app.engine.game import Game
from app.engine.reader import Record, read_record
from app.engine.rules import with_house_rules
from app.engine.variants import Variant, parse_variant
from app.services import daily_deals, days
from app.services.callers import Caller, admit, find_player, require_player
from app.services.errors import (
    InvalidError,
    NotAllowedError,
    NotReadyError,
    UnconfirmedError,
    refusing_bad_input,
)
from app.services.game_view import GameView
from app.services.games import new_id, resign_for, view_of
from app.services.limits import Limit
from app.services.site import Site
from app.solver import jobs
from app.store import dailies, games, players, standings
from app.store.database import Connection
from app.store.values import Kind, Mode, Player, StoredGame

Winnable = Literal["fair", "hard"]

_WINNABLE_SECONDS = 6
_OPEN_DAILY = "That deal is a daily. It opens for practice when its day closes."


@dataclass(frozen=True, slots=True)
class DealRequest:
    variant: str
    mode: Mode = Mode.PRACTICE
    deal: str | None = None
    rules: str = ""
    layout: str | None = None
    winnable: Winnable | None = None
    confirm: bool = False


@dataclass(frozen=True, slots=True)
class Dealt:
    game: GameView
    token: str | None = None  # if this made the caller a guest
    created: bool = True


def deal(site: Site, caller: Caller, request: DealRequest) -> Dealt:
    if not caller.welcome:
        with site.read() as connection:  # before any work is done for a stranger
            require_player(connection, caller)
    with refusing_bad_input():
        variant = parse_variant(request.variant)
    choices = [
        choice for choice in (request.deal, request.layout, request.winnable) if choice is not None
    ]
    if request.mode is not Mode.PRACTICE and (choices or request.rules.strip()):
        raise InvalidError(f"A {request.mode} game has the server's deal and the standard rules.")
    if len(choices) > 1:
        raise InvalidError("Choose just one of a deal number, a layout and a winnable deal.")

    if request.mode is Mode.RANKED:
        return _deal_ranked(site, caller, variant, request.confirm)
    if request.mode is Mode.DAILY:
        return _deal_daily(site, caller, variant)
    if request.layout is not None:
        record = read_typed(site, caller, request.layout, variant, request.rules)
        return deal_record(site, caller, record)
    if request.winnable:
        return _deal_winnable(site, caller, variant, request.rules, request.winnable)
    number = str(random_number()) if request.deal is None else request.deal
    return deal_practice(
        site,
        caller,
        lambda connection, now: numbered_practice(
            connection, variant.key, number, request.rules, now
        ),
    )


def read_typed(
    site: Site, caller: Caller, text: str | bytes, variant: Variant | None, rules: str = ""
) -> Record:
    site.limiter.count(Limit.IMPORTS, caller.address, cost=1 + len(text) // 10_000)
    with refusing_bad_input():
        record = read_record(text, variant, rules)
    if daily_deals.looks_like_an_open_one(site, record.game.deal):
        raise NotAllowedError(_OPEN_DAILY)
    return record


def deal_record(site: Site, caller: Caller, record: Record, *, to_play: bool = True) -> Dealt:
    """A record's moves are not the player's, so a game that holds any counts nowhere."""

    def imported(connection: Connection, now: datetime) -> StoredGame:
        stored = practice(connection, record.game.deal, now)
        return resumed(stored, record.game, record.log, Kind.IMPORTED) if record.log else stored

    return deal_practice(site, caller, imported, record.log, to_play=to_play)


def deal_practice(
    site: Site,
    caller: Caller,
    make: Callable[[Connection, datetime], StoredGame],
    log: str = "",
    *,
    to_play: bool = True,
) -> Dealt:
    """Stores the game that `make` gives, for the caller, in the same transaction."""
    now = site.now()
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        stored = add_game(site, connection, player, make(connection, now), log, to_play=to_play)
    return Dealt(view_of(player, stored, now), token)


def random_number() -> int:
    """For practice, where a number is no secret and should be short enough to tell a friend."""
    return secrets.randbelow(999_999_999) + 1


def secret_number() -> int:
    """For ranked games: any number at all, so that the cards in view cannot give it away."""
    return secrets.randbelow(LAST_DEAL) + 1


def numbered_practice(
    connection: Connection, variant: str, number: str, rules: str, now: datetime
) -> StoredGame:
    with refusing_bad_input():
        known = parse_variant(variant)
        dealt = numbered_deal(
            known, parse_deal_number(number), with_house_rules(known.rules, rules)
        )
    return practice(connection, dealt, now)


def practice(
    connection: Connection, dealt: Deal, now: datetime, kind: Kind = Kind.STANDARD
) -> StoredGame:
    """A practice game that nobody owns yet."""
    daily = dailies.numbered(connection, dealt.number) if dealt.number else None
    if daily and not days.is_closed(daily.day, now):
        raise NotAllowedError(_OPEN_DAILY)
    if dealt.house_rules:
        kind = Kind.HOUSE_RULES
    elif dealt.number is None:
        kind = Kind.TYPED
    elif daily and kind is Kind.STANDARD:
        kind = Kind.WINNABLE
    return _unowned(dealt, Mode.PRACTICE, kind, now)


def resumed(stored: StoredGame, game: Game, log: str, kind: Kind) -> StoredGame:
    """A new game that starts with moves already made."""
    return replace(stored, game=game, kind=kind, begun=True, version=len(log.split()))


def add_game(
    site: Site,
    connection: Connection,
    player: Player,
    stored: StoredGame,
    log: str = "",
    *,
    to_play: bool = True,
) -> StoredGame:
    """A game that is only to be watched does not take the place of the one being played."""
    site.limiter.count(Limit.GAMES, player.id)
    stored = replace(stored, id=new_id(), player_id=player.id)
    games.add(connection, stored, log)
    if to_play:
        players.set_current_game(connection, player.id, stored.id)
    return stored


def _unowned(dealt: Deal, mode: Mode, kind: Kind, now: datetime) -> StoredGame:
    begun = mode is not Mode.PRACTICE
    return StoredGame("", 0, Game.start(dealt), mode, kind, now, now, now, begun=begun)


def _deal_ranked(site: Site, caller: Caller, variant: Variant, confirm: bool) -> Dealt:
    now = site.now()
    with site.write() as connection:
        player = find_player(connection, caller, lock=True)
        if player is None or player.name is None:
            raise NotAllowedError("Ranked games need an account: just a name and a password.")
        if unfinished := games.open_ranked(connection, player.id, variant.key, lock=True):
            if not confirm:
                raise UnconfirmedError(
                    f"You have an open ranked game of {variant.name}. "
                    "Dealing another resigns it, and it stays on the leaderboard as not won.",
                    unfinished.id,
                )
            resign_for(connection, unfinished)
        dealt = numbered_deal(variant, secret_number())
        ranked = replace(_unowned(dealt, Mode.RANKED, Kind.STANDARD, now), listed=True)
        stored = add_game(site, connection, player, ranked)
        standings.recount(connection, player.id, variant.key, now)
    return Dealt(view_of(player, stored, now))


def _deal_daily(site: Site, caller: Caller, variant: Variant) -> Dealt:
    now = site.now()
    day = days.today(now)
    daily = daily_deals.of_day(site, variant, day)
    with site.write() as connection:
        player, token = admit(site, connection, caller)
        if begun := games.daily_attempt(connection, player.id, variant.key, day):
            return Dealt(view_of(player, begun, now), created=False)
        attempt = _unowned(numbered_deal(variant, daily.number), Mode.DAILY, Kind.DAILY, now)
        attempt = replace(attempt, day=day, listed=player.name is not None)
        stored = add_game(site, connection, player, attempt)
    return Dealt(view_of(player, stored, now), token)


def _deal_winnable(
    site: Site, caller: Caller, variant: Variant, house_rules: str, winnable: Winnable
) -> Dealt:
    with refusing_bad_input():
        rules = with_house_rules(variant.rules, house_rules)
    site.limiter.count(Limit.SEARCHES, caller.address, cost=_WINNABLE_SECONDS)
    numbers = [random_number() for _ in range(1000)]
    found = site.ask_solver(
        jobs.first_winnable,
        variant,
        rules,
        numbers,
        hard=winnable == "hard",
        seconds=_WINNABLE_SECONDS,
    )
    if found is None:
        raise NotReadyError(
            f"No {winnable} deal turned up in time. Try again, or choose other rules."
        )
    dealt = numbered_deal(variant, found[0], rules)
    return deal_practice(
        site, caller, lambda connection, now: practice(connection, dealt, now, Kind.WINNABLE)
    )
