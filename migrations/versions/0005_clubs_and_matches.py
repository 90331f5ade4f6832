"""Clubs, and matches in which friends play the same deals."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    _add_clubs()
    _add_matches()
    _add_seats()


def _player(name: str) -> sa.Column[int]:
    return sa.Column(name, sa.BigInteger, sa.ForeignKey("players.id", ondelete="SET NULL"))


def _add_clubs() -> None:
    weekly = sa.text("weekly_variant IS NOT NULL")
    op.create_table(
        "clubs",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        _player("owner_id"),
        sa.Column("invitation", sa.Text, nullable=False),
        sa.Column("invitation_hash", sa.Text, nullable=False),
        sa.Column("made_at", sa.BigInteger, nullable=False),
        sa.Column("weekly_variant", sa.Text),
        sa.Column("weekly_deals", sa.Integer),
        sa.Column("weekly_due_at", sa.BigInteger),
        sa.Index("clubs_by_invitation", "invitation_hash", unique=True),
        sa.Index("clubs_by_owner", "owner_id"),
        sa.Index("weekly_clubs", "weekly_due_at", sqlite_where=weekly, postgresql_where=weekly),
    )
    club = sa.ForeignKey("clubs.id", ondelete="CASCADE")
    player = sa.ForeignKey("players.id", ondelete="CASCADE")
    op.create_table(
        "club_members",
        sa.Column("club_id", sa.Text, club, primary_key=True),
        sa.Column("player_id", sa.BigInteger, player, primary_key=True, autoincrement=False),
        sa.Column("joined_at", sa.BigInteger, nullable=False),
        sa.Index("clubs_by_member", "player_id"),
    )


def _add_matches() -> None:
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("club_id", sa.Text, sa.ForeignKey("clubs.id", ondelete="CASCADE")),
        _player("maker_id"),
        sa.Column("variant", sa.Text, nullable=False),
        sa.Column("deals", sa.Integer, nullable=False),
        sa.Column("hours", sa.Integer, nullable=False),
        sa.Column("opens_at", sa.BigInteger, nullable=False),
        sa.Column("closes_at", sa.BigInteger, nullable=False),
        sa.Column("follows", sa.Text),
        sa.Index("matches_by_club", "club_id", "closes_at"),
        sa.Index("matches_by_maker", "maker_id", "closes_at"),
        sa.Index("one_return_match", "follows", unique=True),
    )
    match = sa.ForeignKey("matches.id", ondelete="CASCADE")
    op.create_table(
        "match_deals",
        sa.Column("match_id", sa.Text, match, primary_key=True),
        sa.Column("deal", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Text, nullable=False),
        sa.Column("likeness", sa.BigInteger, nullable=False),
        sa.Column("par_home", sa.Integer),
        sa.Column("par_moves", sa.Text),
        sa.Index("match_deals_by_likeness", "likeness"),
    )


def _add_seats() -> None:
    op.add_column("games", sa.Column("match_id", sa.Text))
    op.add_column("games", sa.Column("match_deal", sa.Integer))
    _index_seats("one_match_attempt", "match_id", "player_id", "match_deal", unique=True)
    _index_seats("match_games", "player_id", "dealt_at")


def _index_seats(name: str, *columns: str, unique: bool = False) -> None:
    where = sa.text("match_id IS NOT NULL")
    op.create_index(
        name, "games", columns, unique=unique, sqlite_where=where, postgresql_where=where
    )
