"""Players, games, standings, dailies and analyses."""

import secrets
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

SERIAL = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    installation = op.create_table(
        "installation",
        sa.Column("key", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    op.bulk_insert(installation, [{"key": "daily_secret", "value": secrets.token_hex(32)}])
    _players()
    _games()
    _standings()
    op.create_table(
        "dailies",
        sa.Column("variant", sa.Text, primary_key=True),
        sa.Column("day", sa.Date, primary_key=True),
        *_required(sa.Text(), "number", "solution"),
        sa.Index("dailies_by_number", "number"),
    )
    op.create_table(
        "analyses",
        sa.Column("key", sa.Text, primary_key=True),
        *_required(sa.Text(), "outcome", "moves"),
        *_required(sa.Double(), "seconds"),
        *_required(sa.BigInteger(), "created_at"),
    )


def _players() -> None:
    op.create_table(
        "players",
        sa.Column("id", SERIAL, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("name_key", sa.Text),
        sa.Column("password_hash", sa.Text),
        sa.Column("recovery_hash", sa.Text),
        *_required(sa.Text(), "preferences"),
        sa.Column("current_game", sa.Text),
        *_required(sa.BigInteger(), "created_at"),
        sa.Index("players_by_name", "name_key", unique=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "tokens",
        sa.Column("hash", sa.Text, primary_key=True),
        _owner(),
        *_required(sa.BigInteger(), "created_at"),
        sa.Index("tokens_by_player", "player_id"),
    )


def _games() -> None:
    op.create_table(
        "games",
        sa.Column("serial", SERIAL, primary_key=True),
        *_required(sa.Text(), "id"),
        _owner(),
        *_required(sa.Text(), "variant", "house_rules"),
        sa.Column("number", sa.Text),
        *_required(sa.BigInteger(), "fingerprint"),
        *_required(sa.Text(), "mode", "kind"),
        sa.Column("day", sa.Date),
        sa.Column("rival", sa.Text),
        *_required(sa.Boolean(), "listed", "shared", "begun"),
        *_required(sa.Integer(), "version"),
        *_required(sa.Text(), "status"),
        *_required(sa.Boolean(), "assisted"),
        *_required(sa.Integer(), "home", "moves", "best_home", "best_moves"),
        *_required(sa.BigInteger(), "best_at", "play_ms", "dealt_at", "played_at"),
        *_required(sa.LargeBinary(), "position", "held"),
        *_required(sa.Text(), "pack", "done", "undone", "log"),
        sa.Index("games_by_id", "id", unique=True),
        sa.Index("games_by_player", "player_id", "serial"),
        sa.Index("games_by_deal", "player_id", "fingerprint"),
    )
    listed = "listed = 1" if op.get_context().dialect.name == "sqlite" else "listed"
    for statement in (
        "CREATE INDEX ranked_games ON games (player_id, variant, dealt_at) WHERE mode = 'ranked'",
        "CREATE UNIQUE INDEX one_open_ranked_game ON games (player_id, variant) "
        "WHERE mode = 'ranked' AND status = 'playing'",
        "CREATE UNIQUE INDEX one_daily_attempt ON games (player_id, variant, day) "
        "WHERE kind = 'daily'",
        "CREATE INDEX days_board ON games "
        "(variant, day, best_home DESC, best_moves, best_at, serial) "
        f"WHERE kind = 'daily' AND {listed}",
    ):
        op.execute(statement)


def _standings() -> None:
    op.create_table(
        "standings",
        _owner(),
        *_required(sa.Text(), "variant", "period"),
        *_required(sa.Integer(), "games", "wins"),
        *_required(sa.Double(), "score"),
        sa.Column("stale_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("player_id", "variant", "period"),
        sa.Index("standings_by_age", "variant", "stale_at"),
    )
    op.execute(
        "CREATE INDEX standings_in_order ON standings "
        "(variant, period, score DESC, games DESC, player_id)"
    )


def _owner() -> sa.Column[int]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player_id", sa.BigInteger, owner, nullable=False)


def _required(kind: sa.types.TypeEngine[Any], *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
