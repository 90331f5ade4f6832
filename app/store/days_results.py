"""How the field did in a daily, where an attempt stands in it, and past dailies played later."""

from collections.abc import Mapping
from datetime import date

from sqlalchemy import Connection, case, func, select, tuple_

from app.domain.kinds import Kind
from app.engine.deals import Deal
from app.engine.variants import Variant
from app.store.games import fingerprint
from app.store.schema import IS_ON_DAYS_BOARD, games
from app.store.values import Field

_TIE_BREAKS = (games.c.best_moves, games.c.best_at, games.c.serial)
_PLAYED_LATER = [kind.value for kind in Kind if kind.counts and kind is not Kind.DAILY]


def field(connection: Connection, variant: Variant, day: date) -> Field:
    winners = func.count(case((games.c.best_home == variant.rules.pack_size, 1)))
    query = select(func.count(), winners, func.sum(games.c.best_home))
    on_board = (IS_ON_DAYS_BOARD, games.c.variant == variant.key, games.c.day == day)
    players, won, home = connection.execute(query.where(*on_board)).one()
    return Field(players, won, home / players if players else None)


def place_of(connection: Connection, attempt_id: str) -> tuple[int, bool]:
    """And whether the attempt is on the board. If not, this is the place that it would have."""
    own = select(games.c.variant, games.c.day, games.c.listed, games.c.best_home, *_TIE_BREAKS)
    variant, day, listed, home, *tie_breaks = connection.execute(
        own.where(games.c.id == attempt_id)
    ).one()
    ahead = select(func.count()).where(
        IS_ON_DAYS_BOARD,
        games.c.variant == variant,
        games.c.day == day,
        games.c.best_home >= home,
        (games.c.best_home > home) | (tuple_(*_TIE_BREAKS) < tuple(tie_breaks)),
    )
    return connection.execute(ahead).scalar_one() + 1, listed


def played_later(
    connection: Connection, player_id: int, deals: Mapping[date, Deal]
) -> dict[date, int]:
    """The most cards home in the player's practice on each of these days' deals."""
    prints = {day: fingerprint(deal) for day, deal in deals.items()}
    query = select(games.c.fingerprint, func.max(games.c.home)).where(
        games.c.player_id == player_id,
        games.c.fingerprint.in_(prints.values()),
        games.c.kind.in_(_PLAYED_LATER),
        games.c.house_rules == "",
        games.c.begun,
    )
    home = {row[0]: row[1] for row in connection.execute(query.group_by(games.c.fingerprint))}
    return {day: home[print_] for day, print_ in prints.items() if print_ in home}
