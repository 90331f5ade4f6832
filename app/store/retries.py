"""The mistakes that a player's reviews have confirmed, each whole, as an exercise."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, select, update

from app.domain.exercises import Exercise
from app.engine.snapshot import pack_text, unpack_deal
from app.store import exercise_text
from app.store.database import upsert
from app.store.schema import games, players, retries

_NEWEST_FIRST = retries.c.due_at.desc(), retries.c.game_id, retries.c.move


@dataclass(frozen=True, slots=True)
class Retry:
    game_id: str
    move: int
    played_at: datetime
    exercise: Exercise
    round: int  # from 1: how many times it has been offered
    due_at: datetime | None  # None once it has stopped coming back

    @property
    def key(self) -> str:
        """Each round has its own result."""
        return f"{self.game_id}-{self.move}-{self.round}"


def lock_owner(connection: Connection, game_id: str) -> int | None:
    """A review outlasts its request, so its player may have signed in since, or gone."""
    query = select(players.c.id).join(games, games.c.player_id == players.c.id)
    locking = query.where(games.c.id == game_id).with_for_update(of=players)
    return connection.scalars(locking).first()


def add(connection: Connection, player_id: int, retry: Retry) -> None:
    """Unless it is there already."""
    deal = retry.exercise.deal
    row = {
        "player_id": player_id,
        "game_id": retry.game_id,
        "move": retry.move,
        "played_at": retry.played_at,
        "round": retry.round,
        "due_at": retry.due_at,
        "variant": deal.variant.key,
        "house_rules": deal.house_rules,
        "pack": pack_text(deal),
        "exercise": exercise_text.written(retry.exercise, led=False),
    }
    connection.execute(upsert(connection, retries).values(row).on_conflict_do_nothing())


def find(connection: Connection, player_id: int, game_id: str, move: int) -> Retry | None:
    row = connection.execute(select(retries).where(*_row(player_id, game_id, move))).first()
    return _retry(row) if row else None


def moves_kept(connection: Connection, player_id: int, game_id: str) -> set[int]:
    of_the_game = retries.c.player_id == player_id, retries.c.game_id == game_id
    return set(connection.scalars(select(retries.c.move).where(*of_the_game)))


def waiting(connection: Connection, player_id: int) -> list[Retry]:
    """Those that are due, or will be."""
    query = select(retries).where(retries.c.player_id == player_id, retries.c.due_at.is_not(None))
    return list(map(_retry, connection.execute(query.order_by(*_NEWEST_FIRST))))


def every(connection: Connection, player_id: int) -> list[Retry]:
    query = select(retries).where(retries.c.player_id == player_id)
    return list(
        map(_retry, connection.execute(query.order_by(retries.c.played_at, retries.c.move)))
    )


def reschedule(connection: Connection, player_id: int, retry: Retry) -> None:
    change = update(retries).where(*_row(player_id, retry.game_id, retry.move))
    connection.execute(change, {"round": retry.round, "due_at": retry.due_at})


def hand_over(connection: Connection, guest_id: int, account_id: int) -> None:
    change = update(retries).where(retries.c.player_id == guest_id)
    connection.execute(change.values(player_id=account_id))


def _row(player_id: int, game_id: str, move: int) -> tuple[ColumnElement[bool], ...]:
    return retries.c.player_id == player_id, retries.c.game_id == game_id, retries.c.move == move


def _retry(row: Row[*tuple[Any, ...]]) -> Retry:
    deal = unpack_deal(row.variant, row.house_rules, row.pack, None)
    exercise, _ = exercise_text.read(row.exercise, deal)
    retry = Retry(row.game_id, row.move, row.played_at, exercise, row.round, row.due_at)
    return replace(retry, exercise=replace(exercise, key=retry.key))
