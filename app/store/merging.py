"""Handing a guest's games to an account."""

from sqlalchemy import Connection, exists, select, update

from app.domain.kinds import Kind
from app.store import checkpoints, fresh_starts
from app.store.games import spoils_its_deal
from app.store.schema import IS_ATTEMPT, games, players


def second_attempts(connection: Connection, guest_id: int, account_id: int) -> list[str]:
    """The ids of the guest's daily attempts that the account has made too."""
    own = games.alias()
    made_too = exists().where(
        own.c.player_id == account_id,
        own.c.kind == Kind.DAILY.value,
        own.c.variant == games.c.variant,
        own.c.day == games.c.day,
    )
    query = select(games.c.id).where(games.c.player_id == guest_id, IS_ATTEMPT, made_too)
    return list(connection.scalars(query))


def set_aside(connection: Connection, game_id: str) -> None:
    connection.execute(update(games).where(games.c.id == game_id), {"kind": Kind.SET_ASIDE.value})


def move_games(connection: Connection, guest_id: int, account_id: int) -> None:
    """The account takes the games, and resumes whichever of the two played last."""
    fresh_starts.hand_over(connection, guest_id, account_id)
    checkpoints.drop_all(connection, account_id)
    _mark_repeats(connection, guest_id, other_id=account_id)
    _mark_repeats(connection, account_id, other_id=guest_id)
    connection.execute(
        update(games).where(games.c.player_id == guest_id), {"player_id": account_id}
    )
    latest = (
        select(games.c.id)
        .join(players, players.c.current_game == games.c.id)
        .where(players.c.id.in_([guest_id, account_id]))
        .order_by(games.c.played_at.desc(), games.c.serial.desc())
    )
    current = connection.scalar(latest.limit(1))
    connection.execute(update(players).where(players.c.id == account_id), {"current_game": current})


def _mark_repeats(connection: Connection, player_id: int, other_id: int) -> None:
    """Both may have had one deal; only the earlier had it first. A game on a board stays there."""
    earlier = games.alias()
    spoiled = exists().where(
        earlier.c.player_id == other_id,
        earlier.c.fingerprint == games.c.fingerprint,
        earlier.c.serial < games.c.serial,
        spoils_its_deal(earlier),
    )
    first_plays = update(games).where(
        games.c.player_id == player_id,
        games.c.kind == Kind.STANDARD.value,
        games.c.begun,
        ~games.c.listed,
    )
    connection.execute(first_plays.where(spoiled), {"kind": Kind.REPEAT.value})
