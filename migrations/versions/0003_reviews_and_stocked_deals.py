"""Reviews, each game's accuracy, games that are tried again, and a stock of winnable deals."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("games", sa.Column("accuracy", sa.Double))
    op.add_column("games", sa.Column("origin", sa.Text))
    op.add_column(
        "games", sa.Column("help_unlogged", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.execute("UPDATE games SET help_unlogged = assisted WHERE assisted")
    op.create_table(
        "reviews",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("steps", sa.Integer, nullable=False),
        sa.Column("claimed_until", sa.BigInteger),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
    )
    op.create_table(
        "stocked_deals",
        sa.Column("id", sa.BigInteger().with_variant(sa.Integer(), "sqlite"), primary_key=True),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("house_rules", sa.Text, nullable=False),
        sa.Column("level", sa.Text, nullable=False),
        sa.Column("number", sa.BigInteger, nullable=False),
        sa.Column("coach", sa.Text, nullable=False),
        sa.Column("made_at", sa.BigInteger, nullable=False),
        sa.Index("stocked_deals_in_order", "variant", "house_rules", "level", "coach", "id"),
    )
