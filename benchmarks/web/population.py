"""A busy site's database. All of it grows with the number of games: players, boards and days'
boards. Only the viewer, whose pages are measured, has the same games at every size."""

import random
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from itertools import cycle, islice
from typing import Any

from sqlalchemy import Connection, insert, select

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.engine.game import Game, Status
from app.engine.moves import Command
from app.engine.variants import VARIANTS
from app.services.callers import hashed
from app.services.games.ids import new_id
from app.store import games, players, schema, standings
from app.store.database import Database
from app.store.values import StoredGame
from benchmarks.web.lines import coached_lines

VIEWER_TOKEN = "the-viewer"

_VIEWER, _VIEWER_GAMES = 1, 300
_GAMES_PER_PLAYER = 20
_ACCOUNT_EVERY = 2
_DAYS = 100
Row = dict[str, Any]


def populate(database: Database, total: int) -> None:
    now, chance = datetime.now(UTC), random.Random(40)
    ids = range(1, total // _GAMES_PER_PLAYER + 1)
    with database.write() as connection:
        connection.execute(insert(schema.players), [_player(id, now) for id in ids])
        tokens = [VIEWER_TOKEN, *(f"token-{id}" for id in ids[1:])]
        connection.execute(
            insert(schema.tokens),
            [
                {"hash": hashed(token), "player_id": id, "created_at": now}
                for id, token in zip(ids, tokens, strict=True)
            ],
        )
        rows = _games(_patterns(connection, now), total, ids, now, chance)
        while batch := list(islice(rows, 5000)):
            connection.execute(insert(schema.games), batch)
        if not database.file:
            connection.exec_driver_sql("ANALYZE")
        for id in ids[::_ACCOUNT_EVERY]:
            standings.recount(connection, id, "forty-thieves", now)
        if not database.file:
            connection.exec_driver_sql(f"SELECT setval('players_id_seq', {len(ids)})")


def settle(database: Database) -> None:
    with database.read() as connection:
        if database.file:
            connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")
        else:  # as autovacuum would have
            connection.exec_driver_sql("VACUUM ANALYZE")
            connection.exec_driver_sql("CHECKPOINT")


def one_history(database: Database, total: int) -> None:
    """The viewer alone, with so many games, each under another number."""
    now, chance = datetime.now(UTC), random.Random(40)
    with database.write() as connection:
        connection.execute(insert(schema.players), _player(_VIEWER, now))
        players.add_token(connection, _VIEWER, hashed(VIEWER_TOKEN), now)
        rows = [
            row | {"id": f"{chance.getrandbits(48):012x}", "number": str(number)}
            for number, row in enumerate(islice(cycle(_patterns(connection, now)), total), 1)
        ]
        connection.execute(insert(schema.games), rows)


def mixed_history(database: Database, total: int) -> None:
    """The viewer alone, at ten games a day: a daily, five ranked, and four of any other kind."""
    now, chance = datetime.now(UTC), random.Random(40)
    with database.write() as connection:
        connection.execute(insert(schema.players), _player(_VIEWER, now))
        players.add_token(connection, _VIEWER, hashed(VIEWER_TOKEN), now)
        patterns, rows = _patterns(connection, now), []
        for number in range(total):
            when = now - timedelta(days=(total - number) // 10 + 1)
            row = chance.choice(patterns) | {
                "id": f"{chance.getrandbits(48):012x}",
                "fingerprint": chance.getrandbits(63),
                "accuracy": chance.uniform(50, 100),
                **dict.fromkeys(("dealt_at", "played_at", "best_at"), when),
            }
            if number % 10 == 0:
                row.update(mode="daily", kind="daily", day=when.date(), listed=True)
            elif number % 2:
                row.update(mode="ranked", listed=True)
            else:  # only their summaries are read, so the cards need not fit the game
                row.update(variant=chance.choice(list(VARIANTS)), kind="winnable")
                row.update(level=chance.choice(list(Level)).value)
            rows.append(row)
        connection.execute(insert(schema.games), rows)
        standings.recount(connection, _VIEWER, "forty-thieves", now)
    if not database.file:
        with database.read() as connection:
            connection.exec_driver_sql("VACUUM ANALYZE")  # as autovacuum would have


def one_move_from_a_ranked_win(database: Database) -> tuple[str, str]:
    """Gives the viewer such a game, at version 1. Returns its id, and the move."""
    line = next(line for line in coached_lines() if line.end.status is Status.WON)
    log, now = f"{line.log.rsplit(maxsplit=1)[0]} ", datetime.now(UTC)
    game = Game.from_log(line.end.deal, log)
    stored = StoredGame(new_id(), _VIEWER, game, "ranked", Kind.STANDARD, now, now, now)
    with database.write() as connection:
        games.add(connection, replace(stored, listed=True, begun=True, version=1), log)
        players.set_current_game(connection, _VIEWER, stored.id)
    return stored.id, line.moves[-1]


def _is_account(id: int) -> bool:
    return id % _ACCOUNT_EVERY == _VIEWER


def _player(id: int, now: datetime) -> Row:
    name = f"player {id}" if _is_account(id) else None
    names = dict.fromkeys(("name", "name_key", "password_hash", "recovery_hash"), name)
    return {"id": id, **names, "preferences": "{}", "created_at": now}


def _patterns(connection: Connection, now: datetime) -> list[Row]:
    """The rows of some real, finished games, which all the rest are copies of."""
    for line in coached_lines():
        stored = StoredGame(
            line.number, _VIEWER, line.end, "practice", Kind.STANDARD, now, now, now
        )
        if line.end.status is Status.PLAYING:
            stored = replace(stored, game=line.end.play(Command.RESIGN))
        games.add(connection, replace(stored, begun=True, play_ms=400_000), line.log)
    columns = [column for column in schema.games.c if column.name != "serial"]
    return [row._asdict() for row in connection.execute(select(*columns))]


def _games(
    patterns: list[Row], total: int, ids: range, now: datetime, chance: random.Random
) -> Iterator[Row]:
    """The worst case for the boards: everyone plays the one variant whose pages are measured."""
    attempts = set()
    for number in range(total):
        own = number % (total // _VIEWER_GAMES) == 0
        # A few players play a great deal, and most hardly at all.
        player = _VIEWER if own else ids[1 + int(chance.random() ** 2 * (len(ids) - 1))]
        when = now - timedelta(days=_DAYS * (1 - number / total))
        pattern = number // (total // _VIEWER_GAMES) if own else chance.randrange(len(patterns))
        row = patterns[pattern % len(patterns)] | {
            "id": f"{chance.getrandbits(48):012x}",
            "player_id": player,
            "fingerprint": chance.getrandbits(63),
            **dict.fromkeys(("dealt_at", "played_at", "best_at"), when),
        }
        if (own or chance.random() < 0.25) and (player, when.date()) not in attempts:
            attempts.add((player, when.date()))
            row.update(mode="daily", kind="daily", day=when.date(), listed=_is_account(player))
        elif _is_account(player) and (own or chance.random() < 0.7):
            row.update(mode="ranked", listed=True)
        yield row
