"""Loading and saving whole games."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from datetime import date
from hashlib import blake2b
from typing import Any

from sqlalchemy import ColumnElement, Connection, FromClause, bindparam, insert, select, update

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.domain.matches import Seat
from app.engine.deals import Deal
from app.engine.game import HELP, Best, Game, Status
from app.engine.snapshot import pack_position, pack_text, unpack_deal, unpack_position
from app.engine.variants import VARIANTS
from app.store import checkpoints, exercise_text
from app.store.players import PLAYER
from app.store.schema import (
    HAS_NEW_LINK,
    IS_ATTEMPT,
    IS_OPEN,
    IS_RANKED,
    SEAT,
    games,
    players,
    tokens,
)
from app.store.values import Origin, Player, StoredGame

_UNREAD = ("serial", "fingerprint", "home", "log", "likeness", "help_unlogged")
_APART = (*_UNREAD, "match_id", "match_deal")
_GAME = [*(column for column in games.c if column.name not in _APART), *SEAT]
_NAMES = [column.name for column in _GAME]

_OWN_GAME = (
    select(*PLAYER, *_GAME)
    .select_from(tokens.join(players).join(games))
    .where(tokens.c.hash == bindparam("hash"), games.c.id == bindparam("game_id"))
)
# The player first. The game is locked too, so that it is read as it stands after any wait.
_LOCK_OWN_GAME = _OWN_GAME.with_for_update(of=(players, games), key_share=True)
_SAVE = (
    update(games)
    .where(games.c.id == bindparam("game_id"), games.c.version == bindparam("loaded_version"))
    .values(log=games.c.log + bindparam("entry"))
)
_SAME_PLAYER = (
    select(players.c.id)
    .join_from(tokens, players)
    .where(
        tokens.c.hash == bindparam("hash"),
        players.c.current_game == bindparam("game_id"),
        players.c.name.is_not_distinct_from(bindparam("was_named")),
        players.c.preferences == bindparam("was_preferring"),
    )
    .with_for_update(of=players, key_share=True)
)
# Whatever can change about an open game, without changing its version, must be checked here.
_SAVE_IF_UNCHANGED = _SAVE.where(
    games.c.player_id == _SAME_PLAYER.scalar_subquery(),
    games.c.assisted == bindparam("was_assisted"),
    games.c.kind == bindparam("was_kind"),  # a merge can make it a repeat
    games.c.played_at == bindparam("was_played_at"),  # after a restore, a version can come twice
    SEAT[-1].is_not_distinct_from(bindparam("was_closing_at")),
)
_LOG_HELP = (
    update(games)
    .where(games.c.id == bindparam("game_id"), ~games.c.log.endswith(f"{HELP} "))
    .values(log=games.c.log + f"{HELP} ")
)


def add(
    connection: Connection, stored: StoredGame, log: str = "", likeness: int | None = None
) -> None:
    deal = stored.game.deal
    connection.execute(
        insert(games),
        {
            "id": stored.id,
            "player_id": stored.player_id,
            "variant": deal.variant.key,
            "house_rules": deal.house_rules,
            "number": None if deal.number is None else str(deal.number),
            "fingerprint": fingerprint(deal),
            "pack": pack_text(deal),
            "mode": stored.mode,
            "kind": stored.kind.value,
            "level": stored.level and stored.level.value,
            "day": stored.day,
            "rival": stored.rival,
            "match_id": stored.seat and stored.seat.match,
            "match_deal": stored.seat and stored.seat.deal,
            "listed": stored.listed,
            "shared": stored.shared,
            "link": stored.link,
            "likeness": likeness,
            "dealt_at": stored.dealt_at,
            "log": log,
            "origin": stored.origin and json.dumps(asdict(stored.origin)),
            "exercise": stored.exercise and exercise_text.written(stored.exercise, led=stored.led),
            **_state(stored),
        },
    )


def save(connection: Connection, before: StoredGame, after: StoredGame) -> None:
    """Appends the last action to the log, and stores its result in the same statement."""
    if connection.execute(_SAVE, _changes(before, after)).rowcount != 1:
        raise RuntimeError("A game was saved without being locked first.")
    if after.game.assisted and not before.game.assisted:  # a hint need not make a game current
        checkpoints.drop_covering(connection, after.player_id, after.id)


def save_if_unchanged(
    connection: Connection, token_hash: str, player: Player, before: StoredGame, after: StoredGame
) -> bool:
    """Saves a game that was read without a lock, in one statement, which locks its player first.
    Both must still be as they were read, and it must be the current game of that token's player."""
    values = _changes(before, after) | {
        "hash": token_hash,
        "was_named": player.name,
        "was_preferring": player.preferences,
        "was_assisted": before.game.assisted,
        "was_kind": before.kind.value,
        "was_played_at": before.played_at,
        "was_closing_at": before.seat and before.seat.closes_at,
    }
    return connection.execute(_SAVE_IF_UNCHANGED, values).rowcount == 1


def log_help(connection: Connection, game_id: str) -> None:
    """More help in a game that is already assisted. Asking again at once adds nothing."""
    connection.execute(_LOG_HELP, {"game_id": game_id})


def log_of(connection: Connection, game_id: str) -> tuple[str, bool]:
    """The log, and whether the game may have had help that it leaves out."""
    query = select(games.c.log, games.c.help_unlogged).where(games.c.id == game_id)
    row = connection.execute(query).first()
    return (row.log, row.help_unlogged) if row else ("", False)


def set_accuracy(connection: Connection, stored: StoredGame, accuracy: float | None) -> None:
    checkpoints.lock_owner(connection, stored.player_id)
    connection.execute(update(games).where(games.c.id == stored.id), {"accuracy": accuracy})
    checkpoints.drop_covering(connection, stored.player_id, stored.id)


def own_game(
    connection: Connection, token_hash: str, game_id: str, *, lock: bool = False
) -> tuple[Player, StoredGame] | None:
    """A game and its player, if this token is theirs."""
    query = _LOCK_OWN_GAME if lock else _OWN_GAME
    row = connection.execute(query, {"hash": token_hash, "game_id": game_id}).first()
    return (Player(*row[: len(PLAYER)]), _stored(row[len(PLAYER) :])) if row else None


def by_id(connection: Connection, game_id: str, *, lock: bool = False) -> StoredGame | None:
    return _latest(connection, games.c.id == game_id, lock=lock)


def last_played_of(connection: Connection, ids: Sequence[str]) -> StoredGame | None:
    return _latest(connection, games.c.id.in_(ids))


def by_new_link(connection: Connection, link: str) -> StoredGame | None:
    return _latest(connection, HAS_NEW_LINK, games.c.link == link)


def open_ranked(
    connection: Connection, player_id: int, variant: str | None = None, *, lock: bool = False
) -> StoredGame | None:
    conditions = [games.c.player_id == player_id, IS_RANKED, IS_OPEN]
    if variant:
        conditions.append(games.c.variant == variant)
    return _latest(connection, *conditions, lock=lock)


def daily_attempt(
    connection: Connection, player_id: int, variant: str, day: date
) -> StoredGame | None:
    mine = (games.c.player_id == player_id, games.c.variant == variant, games.c.day == day)
    return _latest(connection, IS_ATTEMPT, *mine)


def open_daily(connection: Connection, player_id: int, since: date) -> StoredGame | None:
    # Naming every variant lets the index skip the player's past attempts.
    mine = (games.c.player_id == player_id, games.c.variant.in_(VARIANTS), games.c.day >= since)
    return _latest(connection, IS_ATTEMPT, IS_OPEN, *mine)


def with_logs(connection: Connection, ids: Sequence[str]) -> dict[str, tuple[StoredGame, str]]:
    rows = connection.execute(select(*_GAME, games.c.log).where(games.c.id.in_(ids)))
    return {row.id: (_stored(row[:-1]), row.log) for row in rows}


def set_link(connection: Connection, game_id: str, link: str | None) -> None:
    """Shares the game at this address, or withdraws it."""
    shared = {"shared": link is not None, "link": link}
    connection.execute(update(games).where(games.c.id == game_id), shared)


def spoils_its_deal(game: FromClause) -> ColumnElement[bool]:
    """Whether a game has shown more of its cards than their layout, so that another is a repeat."""
    foreknown = game.c.kind.in_([Kind.WINNABLE.value, Kind.REPEAT.value])
    return game.c.begun | game.c.assisted | (game.c.status != Status.PLAYING.value) | foreknown


def played_before(connection: Connection, stored: StoredGame) -> bool:
    query = select(games.c.serial).where(
        games.c.player_id == stored.player_id,
        games.c.fingerprint == fingerprint(stored.game.deal),
        games.c.id != stored.id,
        spoils_its_deal(games),
    )
    return connection.scalar(query.limit(1)) is not None


def ids_on_deal(connection: Connection, player_id: int, deal: Deal, limit: int) -> list[str]:
    """The player's latest begun games on these cards and rules, in dealing order."""
    query = select(games.c.serial, games.c.id).where(
        games.c.player_id == player_id,
        games.c.fingerprint == fingerprint(deal),
        games.c.house_rules == deal.house_rules,
        games.c.begun,
    )
    return [row.id for row in sorted(connection.execute(query))[-limit:]]


def fingerprint(deal: Deal) -> int:
    digest = blake2b(f"{deal.variant.key} {pack_text(deal)}".encode(), digest_size=8).digest()
    return int.from_bytes(digest, signed=True)


def _latest(
    connection: Connection, *conditions: ColumnElement[bool], lock: bool = False
) -> StoredGame | None:
    # Sorted here: an ORDER BY would tempt the database to walk all of the player's games.
    query = select(*_GAME).where(*conditions)
    rows = connection.execute(query.with_for_update() if lock else query)
    return max(map(_stored, rows), key=lambda stored: stored.played_at, default=None)


def _changes(before: StoredGame, after: StoredGame) -> dict[str, object]:
    values = _state(after)
    if after.kind is not before.kind:
        values["kind"] = after.kind.value
    if after.copied:
        values["copied"] = True
    values.update(game_id=before.id, loaded_version=before.version, entry=f"{after.game.entry} ")
    return values


def _state(stored: StoredGame) -> dict[str, object]:
    game = stored.game
    return {
        "begun": stored.begun,
        "version": stored.version,
        "status": game.status.value,
        "assisted": game.assisted,
        "home": game.view.home,
        "moves": game.moves,
        "best_home": game.best.home,
        "best_moves": game.best.moves,
        "best_at": stored.best_at,
        "play_ms": stored.play_ms,
        "played_at": stored.played_at,
        "position": pack_position(game.position),
        "held": bytes(sorted(game.held)),
        "done": game.done,
        "undone": game.undone,
        "batches": stored.batches,
    }


def _stored(values: Sequence[Any]) -> StoredGame:
    row = dict(zip(_NAMES, values, strict=True))
    number = None if row["number"] is None else int(row["number"])
    deal = unpack_deal(row["variant"], row["house_rules"], row["pack"], number)
    game = Game(
        deal,
        unpack_position(deal, row["position"]),
        Best(row["best_home"], row["best_moves"]),
        moves=row["moves"],
        done=row["done"],
        undone=row["undone"],
        held=frozenset(row["held"]),
        assisted=row["assisted"],
        resigned=row["status"] == Status.RESIGNED,
    )
    exercise, led = exercise_text.read(row["exercise"], deal) if row["exercise"] else (None, False)
    return StoredGame(
        id=row["id"],
        player_id=row["player_id"],
        game=game,
        mode=row["mode"],
        kind=Kind(row["kind"]),
        dealt_at=row["dealt_at"],
        played_at=row["played_at"],
        best_at=row["best_at"],
        day=row["day"],
        rival=row["rival"],
        seat=row["match_id"] and Seat(row["match_id"], row["match_deal"], row["closes_at"]),
        listed=row["listed"],
        shared=row["shared"],
        link=row["link"],
        copied=row["copied"],
        begun=row["begun"],
        version=row["version"],
        play_ms=row["play_ms"],
        accuracy=row["accuracy"],
        batches=row["batches"],
        level=row["level"] and Level(row["level"]),
        steps_up=row["steps_up"],
        origin=_origin(**json.loads(row["origin"])) if row["origin"] else None,
        exercise=exercise,
        led=led,
    )


def _origin(game: str, move: int, reshuffled: bool, played: list[str], better: list[str]) -> Origin:
    return Origin(game, move, reshuffled, tuple(played), tuple(better))
