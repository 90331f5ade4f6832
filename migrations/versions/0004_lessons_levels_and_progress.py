"""Lessons and puzzles, the levels of deals, and what shows a player's progress."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _add_progress()
    _add_levels()
    _add_retries()
    op.add_column("games", sa.Column("batches", sa.Text, nullable=False, server_default=""))


def _add_progress() -> None:
    def key_to(name: str, column: str) -> sa.Column[int]:
        refers = sa.ForeignKey(column, ondelete="CASCADE")
        return sa.Column(name, sa.BigInteger, refers, primary_key=True, autoincrement=False)

    op.create_table(
        "checkpoints",
        key_to("player_id", "players.id"),
        sa.Column("through", sa.BigInteger, primary_key=True),
        sa.Column("form", sa.Integer, nullable=False),
        sa.Column("figures", sa.Text, nullable=False),
    )
    op.create_table(
        "fresh_starts",
        key_to("player_id", "players.id"),
        sa.Column("made_at", sa.BigInteger, nullable=False),
        sa.Column("after_serial", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "challenges",
        key_to("game_serial", "games.serial"),
        sa.Column("link", sa.Text, nullable=False),
        sa.Index("challenges_by_link", "link", unique=True),
    )
    is_try = sa.column("mode") == sa.literal_column("'challenge'")
    ranked = sa.column("mode") == sa.literal_column("'ranked'")
    won = sa.column("status") == sa.literal_column("'won'")
    clean_win = ranked & won & ~sa.column("assisted", sa.Boolean)
    for name, where, columns in (
        ("challenge_tries", is_try, ["rival", "serial"]),
        ("ranked_in_order", ranked, ["player_id", "serial"]),
        ("ranked_wins", clean_win, ["player_id", "variant", "dealt_at"]),
    ):
        op.create_index(name, "games", columns, sqlite_where=where, postgresql_where=where)
    op.add_column("games", sa.Column("exercise", sa.Text))
    is_exercise = sa.text("kind = 'exercise'")
    op.create_index(
        "exercise_games",
        "games",
        ["player_id"],
        sqlite_where=is_exercise,
        postgresql_where=is_exercise,
    )
    op.create_table(
        "exercise_results",
        sa.Column(
            "player_id",
            sa.BigInteger,
            sa.ForeignKey("players.id", ondelete="CASCADE"),
            primary_key=True,
        ),
        sa.Column("mode", sa.Text, primary_key=True),
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("begun_at", sa.BigInteger, nullable=False),
        sa.Column("solved_at", sa.BigInteger),
        sa.Column("stumbled", sa.Boolean, nullable=False),
        sa.Column("shown", sa.Boolean, nullable=False),
    )


def _add_levels() -> None:
    op.add_column("games", sa.Column("level", sa.Text))
    op.add_column(
        "games", sa.Column("steps_up", sa.Boolean, nullable=False, server_default=sa.false())
    )
    has_level = sa.column("level").is_not(None)
    won = sa.column("status") == sa.literal_column("'won'")
    winnable = sa.column("kind") == sa.literal_column("'winnable'")
    for name, where, columns in (
        ("dealt_at_level", has_level, ["player_id", "variant", "level", "serial"]),
        ("won_at_level", has_level & won & winnable, ["player_id", "level"]),
    ):
        op.create_index(name, "games", columns, sqlite_where=where, postgresql_where=where)


def _add_retries() -> None:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "retries",
        sa.Column("player_id", sa.BigInteger, owner, primary_key=True),
        sa.Column("game_id", sa.Text, primary_key=True),
        sa.Column("move", sa.Integer, primary_key=True),
        sa.Column("played_at", sa.BigInteger, nullable=False),
        sa.Column("round", sa.Integer, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("house_rules", sa.Text, nullable=False),
        sa.Column("pack", sa.Text, nullable=False),
        sa.Column("exercise", sa.Text, nullable=False),
        sa.Index("retries_due", "player_id", "due_at"),
    )
