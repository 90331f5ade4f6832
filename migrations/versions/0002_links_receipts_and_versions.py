"""Links that can be withdrawn, receipts of forms, versions of findings, and look-alikes."""

import sqlalchemy as sa
from alembic import op

from app.domain.copies import likeness
from app.engine.position import opening
from app.engine.snapshot import unpack_deal
from app.services.names import name_look

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    _links()
    _likenesses()
    _name_looks()
    op.add_column(
        "games", sa.Column("copied", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("analyses", sa.Column("solver", sa.Text, nullable=False, server_default=""))
    op.create_table(
        "coach_games",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("coach", sa.Text, nullable=False),
        sa.Column("moves", sa.Text, nullable=False),
        sa.Column("home", sa.Integer, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "receipts",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("token_hash", sa.Text, sa.ForeignKey("tokens.hash", ondelete="CASCADE")),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("answer", sa.LargeBinary),
        sa.Index("receipts_by_token", "token_hash"),
        sa.Index("receipts_by_age", "created_at"),
    )


def _links() -> None:
    """An ended game that is private may have been shared once, so its id is not used again."""
    op.add_column("games", sa.Column("link", sa.Text))
    op.execute("UPDATE games SET link = id WHERE shared OR status = 'playing'")
    op.execute("CREATE UNIQUE INDEX games_by_link ON games (link) WHERE link != id")


def _likenesses() -> None:
    op.add_column("games", sa.Column("likeness", sa.BigInteger))
    connection = op.get_bind()
    ranked = "SELECT serial, variant, pack FROM games WHERE mode = 'ranked' AND status = 'playing'"
    for serial, variant, pack in connection.execute(sa.text(ranked)).all():
        view = opening(unpack_deal(variant, "", pack, None)).view
        connection.execute(
            sa.text("UPDATE games SET likeness = :likeness WHERE serial = :serial"),
            {"likeness": likeness(view), "serial": serial},
        )
    guarded = "WHERE likeness IS NOT NULL AND status = 'playing'"
    op.execute(f"CREATE INDEX guarded_by_likeness ON games (likeness) {guarded}")
    op.execute(f"CREATE INDEX guarded_by_player ON games (player_id) {guarded}")


def _name_looks() -> None:
    """Accounts whose names already read alike all stay. The oldest holds the look."""
    op.add_column("players", sa.Column("name_look", sa.Text))
    connection = op.get_bind()
    accounts = "SELECT id, name FROM players WHERE name IS NOT NULL ORDER BY id DESC"
    holders = {name_look(name): id for id, name in connection.execute(sa.text(accounts))}
    for look, id in holders.items():
        connection.execute(
            sa.text("UPDATE players SET name_look = :look WHERE id = :id"), {"look": look, "id": id}
        )
    op.create_index("players_by_look", "players", ["name_look"], unique=True)
