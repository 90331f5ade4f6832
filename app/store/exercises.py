"""The games in which exercises are played, and how each player has done at each exercise."""

from dataclasses import asdict

from sqlalchemy import Connection, delete, insert, select, update

from app.domain.exercises import Result
from app.store import exercise_text
from app.store.schema import IS_EXERCISE, exercise_results, games
from app.store.values import StoredGame

_RESULTS = select(*(exercise_results.c[name] for name in Result.__dataclass_fields__))


def results(connection: Connection, player_id: int, mode: str | None = None) -> list[Result]:
    """In the order in which they were begun."""
    query = _RESULTS.where(exercise_results.c.player_id == player_id)
    if mode:
        query = query.filter_by(mode=mode)
    query = query.order_by(exercise_results.c.begun_at, exercise_results.c.key)
    return [Result(*row) for row in connection.execute(query)]


def result(connection: Connection, player_id: int, mode: str, key: str) -> Result | None:
    row = connection.execute(_RESULTS.filter_by(player_id=player_id, mode=mode, key=key)).first()
    return Result(*row) if row else None


def keep(connection: Connection, player_id: int, result: Result) -> None:
    """The player must be locked."""
    change = update(exercise_results).filter_by(
        player_id=player_id, mode=result.mode, key=result.key
    )
    if not connection.execute(change, asdict(result)).rowcount:
        connection.execute(insert(exercise_results), {"player_id": player_id, **asdict(result)})


def latest_game_id(connection: Connection, player_id: int, mode: str, key: str) -> str | None:
    query = select(games.c.serial, games.c.id, games.c.exercise).where(IS_EXERCISE)
    query = query.filter_by(player_id=player_id, mode=mode)
    rows = sorted(connection.execute(query), reverse=True)
    return next((row.id for row in rows if exercise_text.key_in(row.exercise) == key), None)


def save(connection: Connection, stored: StoredGame) -> None:
    """The game's exercise, with all that has been learnt of it, and whether it is led."""
    assert stored.exercise
    text = exercise_text.written(stored.exercise, led=stored.led)
    connection.execute(update(games).where(games.c.id == stored.id), {"exercise": text})


def keep_latest_games(connection: Connection, player_id: int, count: int) -> None:
    query = select(games.c.played_at, games.c.serial).where(
        IS_EXERCISE, games.c.player_id == player_id
    )
    if old := [row.serial for row in sorted(connection.execute(query))[:-count]]:
        connection.execute(delete(games).where(games.c.serial.in_(old)))


def has_real_games(connection: Connection, player_id: int, count: int) -> bool:
    """At least so many."""
    query = select(games.c.serial).where(~IS_EXERCISE, games.c.player_id == player_id)
    return connection.execute(query.offset(count - 1).limit(1)).first() is not None
