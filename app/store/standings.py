"""The leaderboard. Its rows are only ever recounted from games, never added to."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Connection, delete, func, select

from app import wilson
from app.store.database import upsert
from app.store.schema import IS_RANKED, IS_RANKED_WIN, STANDINGS_ORDER, games, players, standings
from app.store.values import Period, Standing

_WINDOW = timedelta(days=30)
_ROWS = select(
    players.c.name, standings.c.variant, standings.c.games, standings.c.wins, standings.c.score
).join_from(standings, players)


def recount(connection: Connection, player_id: int, variant: str, now: datetime) -> None:
    for period in Period:
        _recount(connection, [player_id], variant, period, now)


def any_stale(connection: Connection, variant: str, now: datetime) -> bool:
    query = select(standings.c.player_id).where(_stale(variant, now)).limit(1)
    return connection.scalar(query) is not None


def recount_stale(connection: Connection, variant: str, now: datetime) -> None:
    """Recounts some of the 30-day rows that a game has aged out of; `any_stale` tells of more."""
    # Rows are locked before counting, so that a win being saved meanwhile has the last word.
    query = select(standings.c.player_id).where(_stale(variant, now))
    stale = connection.scalars(query.order_by(standings.c.player_id).limit(200).with_for_update())
    _recount(connection, list(stale), variant, Period.THIRTY_DAYS, now)


def page(
    connection: Connection, variant: str, period: Period, games_in: range, offset: int, limit: int
) -> list[Standing]:
    """The board, in order, among players whose number of games is in `games_in`."""
    query = _ROWS.where(_board(variant, period, games_in)).order_by(*STANDINGS_ORDER)
    rows = connection.execute(query.offset(offset).limit(limit))
    return [Standing(*row, place=place) for place, row in enumerate(rows, offset + 1)]


def of_player(connection: Connection, player_id: int, period: Period) -> list[Standing]:
    """Without their places."""
    query = _ROWS.where(standings.c.player_id == player_id, standings.c.period == period.value)
    return [Standing(*row) for row in connection.execute(query)]


def place_of(
    connection: Connection, player_id: int, row: Standing, period: Period, games_in: range
) -> int:
    ahead = (
        (standings.c.score > row.score)
        | (standings.c.games > row.games)
        | ((standings.c.games == row.games) & (standings.c.player_id < player_id))
    )
    query = select(func.count()).where(
        _board(row.variant, period, games_in), standings.c.score >= row.score, ahead
    )
    return connection.execute(query).scalar_one() + 1


def _board(variant: str, period: Period, games_in: range) -> ColumnElement[bool]:
    return (
        (standings.c.variant == variant)
        & (standings.c.period == period.value)
        & standings.c.games.between(games_in.start, games_in.stop - 1)
    )


def _stale(variant: str, now: datetime) -> ColumnElement[bool]:
    return (standings.c.variant == variant) & (standings.c.stale_at <= now)


def _recount(
    connection: Connection, player_ids: list[int], variant: str, period: Period, now: datetime
) -> None:
    # Two queries, since each can then be answered from its index without reading a game.
    whose = [games.c.player_id.in_(player_ids), games.c.variant == variant]
    if period is Period.THIRTY_DAYS:
        whose.append(games.c.dealt_at > now - _WINDOW)
    counts = select(games.c.player_id, func.count()).where(*whose).group_by(games.c.player_id)
    wins = dict(connection.execute(counts.where(IS_RANKED_WIN)).all())
    dealt = counts.add_columns(func.min(games.c.dealt_at)).where(IS_RANKED)
    rows = [
        {
            "player_id": player_id,
            "variant": variant,
            "period": period.value,
            "games": played,
            "wins": wins.get(player_id, 0),
            "score": wilson.interval(wins.get(player_id, 0), played)[0],
            "stale_at": oldest + _WINDOW if period is Period.THIRTY_DAYS else None,
        }
        for player_id, played, oldest in connection.execute(dealt)
    ]
    if gone := set(player_ids) - {row["player_id"] for row in rows}:
        board = (standings.c.variant == variant, standings.c.period == period.value)
        connection.execute(delete(standings).where(*board, standings.c.player_id.in_(gone)))
    if rows:
        insert = upsert(connection, standings)
        fresh = {name: insert.excluded[name] for name in ("games", "wins", "score", "stale_at")}
        key = standings.primary_key.columns
        connection.execute(insert.on_conflict_do_update(index_elements=key, set_=fresh), rows)
