"""A player's figures as they stood after some game, so that only later games need be read.

Any row may be deleted. Whatever changes the figures of a game that one may cover must drop it.
"""

from sqlalchemy import Connection, delete, insert, select

from app.store.schema import checkpoints, games, players
from app.store.values import Checkpoint

_MOST_KEPT = 3  # so that a change to a recent game need not start the count from nothing


def latest(connection: Connection, player_id: int, form: int) -> Checkpoint | None:
    query = select(checkpoints.c.through, checkpoints.c.form, checkpoints.c.figures).where(
        checkpoints.c.player_id == player_id, checkpoints.c.form == form
    )
    row = connection.execute(query.order_by(checkpoints.c.through.desc()).limit(1)).first()
    return Checkpoint(*row) if row else None


def add(connection: Connection, player_id: int, checkpoint: Checkpoint) -> None:
    """The player must be locked. It takes the place of any that are as late, or old."""
    own, through = checkpoints.c.player_id == player_id, checkpoints.c.through
    earlier = select(through).where(own, through < checkpoint.through)
    kept = earlier.order_by(through.desc()).limit(_MOST_KEPT - 1)
    connection.execute(delete(checkpoints).where(own, through.not_in(kept)))
    row = {"through": checkpoint.through, "form": checkpoint.form, "figures": checkpoint.figures}
    connection.execute(insert(checkpoints), {"player_id": player_id, **row})


def drop_covering(connection: Connection, player_id: int, game_id: str) -> None:
    """The player must be locked."""
    serial = select(games.c.serial).where(games.c.id == game_id).scalar_subquery()
    covering = (checkpoints.c.player_id == player_id, checkpoints.c.through >= serial)
    connection.execute(delete(checkpoints).where(*covering))


def drop_all(connection: Connection, player_id: int) -> None:
    """The player must be locked."""
    connection.execute(delete(checkpoints).where(checkpoints.c.player_id == player_id))


def lock_owner(connection: Connection, player_id: int) -> bool:
    """Keeps the player's games still until the transaction ends. False if there is no player."""
    query = select(players.c.id).where(players.c.id == player_id)
    return connection.scalar(query.with_for_update(key_share=True)) is not None
