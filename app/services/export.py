"""All of a player's data, to take away. Sealed games keep their secrets here too.

An export is a stream of text, made a batch of games at a time, so that its size costs no memory.
Whatever would refuse it does so before the stream is returned.
"""

import csv
import io
import json
from collections.abc import Callable, Iterator
from datetime import datetime
from textwrap import indent
from typing import Any, TypeVar

from app.domain.exercises import Result
from app.domain.kinds import Kind
from app.engine.writer import record_text
from app.services.callers import Caller, preferences_of, require_player
from app.services.games.seals import is_sealed, summary_as_of
from app.services.limits import Limit
from app.services.names import name_key
from app.services.site import Site
from app.store import (
    challenges,
    clubs,
    exercises,
    fresh_starts,
    games,
    matches,
    players,
    retries,
    summaries,
)
from app.store.clubs import Club
from app.store.database import Connection
from app.store.matches import Match
from app.store.retries import Retry
from app.store.values import GameSummary, Player, StoredGame

T = TypeVar("T")

_BATCH = 100
_CSV_COLUMNS = (
    *("id", "variant", "rules", "mode", "kind", "day", "deal", "status", "assisted"),
    *("home", "moves", "seconds", "dealt_at", "played_at", "accuracy", "level"),
    *("match", "match_deal"),
)


def as_json(site: Site, caller: Caller) -> Iterator[str]:
    player = _exporter(site, caller)
    with site.read() as connection:
        account = players.account_named(connection, name_key(player.name or ""))
        results = exercises.results(connection, player.id)
        fresh_start = fresh_starts.of_player(connection, player.id)
        mistakes = retries.every(connection, player.id)
        own_clubs = [
            _club(connection, club, player) for club in clubs.of_player(connection, player.id)
        ]
        own_matches = matches.made_or_played_by(connection, player.id)
    about = {
        "name": player.name,
        "joined": account.created_at.isoformat() if account else None,
        "fresh_start": fresh_start and fresh_start.made_at.isoformat(timespec="seconds"),
        "preferences": preferences_of(player).model_dump(),
        "exercises": list(map(_exercise, results)),
        "try_again": list(map(_retry, mistakes)),
        "clubs": own_clubs,
        "matches": [_match(match, player) for match in own_matches],
    }
    return _json_parts(site, player, about)


def as_csv(site: Site, caller: Caller) -> Iterator[str]:
    """No cell holds text that a player typed, so none can be taken for a formula."""
    return _csv_parts(site, _exporter(site, caller))


def _exporter(site: Site, caller: Caller) -> Player:
    with site.limiter.charging(Limit.EXPORTS, caller.address), site.read() as connection:
        return require_player(connection, caller)


def _json_parts(site: Site, player: Player, about: dict[str, Any]) -> Iterator[str]:
    now, comma = site.now(), ""
    yield _json(about).removesuffix("\n}") + ',\n  "games": ['

    def with_cards(connection: Connection, batch: list[GameSummary]) -> list[str]:
        whole = games.with_logs(connection, [summary.id for summary in batch])
        links = challenges.links_of(connection, list(whole))
        return [
            _json({**_whole(game, *whole[game.id], now), "challenge": links.get(game.id)})
            for game in batch
            if game.id in whole
        ]

    for batch in filter(None, _batches(site, player, with_cards)):
        yield comma + "\n" + indent(",\n".join(batch), "    ")
        comma = ","
    yield "\n  ]\n}\n"


def _csv_parts(site: Site, player: Player) -> Iterator[str]:
    now = site.now()
    yield ",".join(_CSV_COLUMNS) + "\r\n"
    for rows in _batches(site, player, lambda _, batch: [_row(game, now) for game in batch]):
        output = io.StringIO()
        csv.DictWriter(output, _CSV_COLUMNS, extrasaction="ignore").writerows(rows)
        yield output.getvalue()


def _batches(
    site: Site, player: Player, make: Callable[[Connection, list[GameSummary]], T]
) -> Iterator[T]:
    """No connection is held while a slow download takes a batch."""
    last = 0
    while True:
        with site.read() as connection:
            batch = summaries.after(connection, player.id, last, _BATCH)
            if not batch:
                return
            made = make(connection, [game for game in batch if game.kind is not Kind.EXERCISE])
        yield made
        last = batch[-1].serial


def _row(summary: GameSummary, now: datetime) -> dict[str, Any]:
    game = summary_as_of(summary, now)
    return {
        "id": game.id,
        "variant": game.variant,
        "rules": game.house_rules,
        "mode": game.mode,
        "kind": game.kind.value,
        "day": game.day and str(game.day),
        "deal": None if game.number is None else str(game.number),
        "status": game.status.value,
        "assisted": game.assisted,
        "shared": game.shared,
        "home": game.home,
        "moves": game.moves,
        "seconds": game.play_ms // 1000,
        "dealt_at": game.dealt_at.isoformat(timespec="seconds"),
        "played_at": game.played_at.isoformat(timespec="seconds"),
        "accuracy": game.accuracy,
        "level": game.level,
        "match": game.seat and game.seat.match,
        "match_deal": game.seat and game.seat.deal,
    }


def _whole(summary: GameSummary, stored: StoredGame, log: str, now: datetime) -> dict[str, Any]:
    record = None if is_sealed(summary, now) else record_text(stored.game.deal, stored.game.line)
    origin = stored.origin and {"game": stored.origin.game, "move": stored.origin.move}
    return {
        **_row(summary, now),
        "record": record,
        "log": log.strip(),
        "tries_again": origin,
        "rival": stored.rival,
    }


def _exercise(result: Result) -> dict[str, Any]:
    return {
        "mode": result.mode,
        "key": result.key,
        "begun_at": result.begun_at.isoformat(timespec="seconds"),
        "solved_at": result.solved_at and result.solved_at.isoformat(timespec="seconds"),
        "first_try": result.first_try,
        "shown": result.shown,
    }


def _retry(retry: Retry) -> dict[str, Any]:
    due_at = retry.due_at and retry.due_at.isoformat(timespec="seconds")
    return {"game": retry.game_id, "move": retry.move, "round": retry.round, "due_at": due_at}


def _club(connection: Connection, club: Club, player: Player) -> dict[str, Any]:
    """Nothing of its other members; nor its invitation, since an export may be passed on."""
    member = clubs.member(connection, club.id, player.id)
    return {
        "id": club.id,
        "name": club.name,
        "owns_it": club.owner_id == player.id,
        "joined": member and member.joined_at.isoformat(timespec="seconds"),
    }


def _match(match: Match, player: Player) -> dict[str, Any]:
    return {
        "id": match.id,
        "club": match.club_id,
        "made_it": match.maker_id == player.id,
        "variant": match.variant,
        "deals": match.deals,
        "opens_at": match.opens_at.isoformat(timespec="seconds"),
        "closes_at": match.closes_at.isoformat(timespec="seconds"),
    }


def _json(value: object) -> str:
    return json.dumps(value, indent=2, ensure_ascii=False)
