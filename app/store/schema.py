"""The tables as they stand. A change here needs a migration; a test compares the two."""

from datetime import UTC, datetime, timedelta

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ColumnElement,
    Date,
    Dialect,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    TypeDecorator,
    false,
    literal_column,
    select,
)

_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_MILLISECOND = timedelta(milliseconds=1)
# SQLite numbers rows by itself only in a column declared INTEGER.
_Serial = BigInteger().with_variant(Integer(), "sqlite")


class Instant(TypeDecorator[datetime]):
    """A moment, kept as milliseconds since 1970, because SQLite's datetimes lose their zone."""

    impl = BigInteger
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> int | None:
        return None if value is None else (value - _EPOCH) // _MILLISECOND

    def process_result_value(self, value: int | None, dialect: Dialect) -> datetime | None:
        return None if value is None else _EPOCH + value * _MILLISECOND


def _owner(*, primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player_id", BigInteger, owner, nullable=False, primary_key=primary_key)


metadata = MetaData()

installation = Table(
    "installation",
    metadata,
    Column("key", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

players = Table(
    "players",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("name", Text),  # this and the next three are null for a guest
    Column("name_key", Text),
    Column("password_hash", Text),
    Column("recovery_hash", Text),
    Column("preferences", Text, nullable=False),
    Column("current_game", Text),
    Column("created_at", Instant, nullable=False),
    Column("name_look", Text),  # the same for names that read alike
    Index("players_by_name", "name_key", unique=True),
    Index("players_by_look", "name_look", unique=True),
    sqlite_autoincrement=True,  # so that a deleted player's id is never another's
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    _owner(),
    Column("created_at", Instant, nullable=False),
    Index("tokens_by_player", "player_id"),
)

# `pack` and `log` are the game. All from `status` to `undone` follows from them, but the times.
# A summary's columns precede the long ones, so that SQLite reads it without following those.
games = Table(
    "games",
    metadata,
    Column("serial", _Serial, primary_key=True),  # dealing order
    Column("id", Text, nullable=False),
    _owner(),
    Column("variant", Text, nullable=False),
    Column("house_rules", Text, nullable=False),
    Column("number", Text),  # deal numbers overflow 64 bits
    Column("fingerprint", BigInteger, nullable=False),  # of the variant and pack, to find repeats
    Column("mode", Text, nullable=False),
    Column("kind", Text, nullable=False),
    Column("day", Date),
    Column("rival", Text),  # the id of the game that this one deals again
    Column("listed", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    Column("begun", Boolean, nullable=False),
    Column("version", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("assisted", Boolean, nullable=False),
    Column("home", Integer, nullable=False),
    Column("moves", Integer, nullable=False),
    Column("best_home", Integer, nullable=False),
    Column("best_moves", Integer, nullable=False),
    Column("best_at", Instant, nullable=False),
    Column("play_ms", BigInteger, nullable=False),
    Column("dealt_at", Instant, nullable=False),
    Column("played_at", Instant, nullable=False),
    Column("position", LargeBinary, nullable=False),
    Column("held", LargeBinary, nullable=False),
    Column("pack", Text, nullable=False),
    Column("done", Text, nullable=False),
    Column("undone", Text, nullable=False),
    Column("log", Text, nullable=False),
    Column("link", Text),  # its address when shared: its id, until that is withdrawn
    Column("likeness", BigInteger),  # of a sealed game's opening, to find typed copies
    Column("copied", Boolean, nullable=False, server_default=false()),
    Column("accuracy", Double),  # once its review has judged it
    Column("origin", Text),  # JSON, if it plays on from a position of another game
    # It had help while only a game's first help was logged.
    Column("help_unlogged", Boolean, nullable=False, server_default=false()),
    Column("exercise", Text),  # JSON, if it is a lesson or a puzzle
    Column("level", Text),  # if the deal is known to be easy, fair or hard
    Column("steps_up", Boolean, nullable=False, server_default=false()),  # suggests the next level
    Column("batches", Text, nullable=False, server_default=""),  # see services/batches.py
    Column("match_id", Text),  # no foreign key, since a game outlasts its match
    Column("match_deal", Integer),
    Index("games_by_id", "id", unique=True),
    Index("games_by_player", "player_id", "serial"),
    Index("games_by_deal", "player_id", "fingerprint"),
)

# A query uses a partial index only if it repeats the condition as literals, not parameters.
IS_RANKED = games.c.mode == literal_column("'ranked'")
IS_OPEN = games.c.status == literal_column("'playing'")
IS_RANKED_WIN = IS_RANKED & (games.c.status == literal_column("'won'")) & ~games.c.assisted
IS_ATTEMPT = games.c.kind == literal_column("'daily'")
IS_EXERCISE = games.c.kind == literal_column("'exercise'")
IS_TRY = games.c.mode == literal_column("'challenge'")
IN_MATCH = games.c.match_id.is_not(None)
IS_GUARDED = games.c.likeness.is_not(None) & IS_OPEN
HAS_LEVEL = games.c.level.is_not(None)
IS_WIN_AT_LEVEL = (
    HAS_LEVEL
    & (games.c.status == literal_column("'won'"))
    & (games.c.kind == literal_column("'winnable'"))
)
HAS_NEW_LINK = games.c.link != games.c.id
IS_ON_DAYS_BOARD = IS_ATTEMPT & games.c.listed
DAYS_BOARD_ORDER = (games.c.best_home.desc(), games.c.best_moves, games.c.best_at, games.c.serial)


def _partial_index(
    name: str, where: ColumnElement[bool], *columns: ColumnElement[object], unique: bool = False
) -> Index:
    return Index(name, *columns, unique=unique, sqlite_where=where, postgresql_where=where)


_partial_index("ranked_games", IS_RANKED, games.c.player_id, games.c.variant, games.c.dealt_at)
_partial_index("ranked_wins", IS_RANKED_WIN, games.c.player_id, games.c.variant, games.c.dealt_at)
_partial_index("ranked_in_order", IS_RANKED, games.c.player_id, games.c.serial)
_partial_index(
    "one_open_ranked_game", IS_RANKED & IS_OPEN, games.c.player_id, games.c.variant, unique=True
)
_partial_index(
    "one_daily_attempt", IS_ATTEMPT, games.c.player_id, games.c.variant, games.c.day, unique=True
)
_partial_index("days_board", IS_ON_DAYS_BOARD, games.c.variant, games.c.day, *DAYS_BOARD_ORDER)
_partial_index("games_by_link", HAS_NEW_LINK, games.c.link, unique=True)
_partial_index("guarded_by_likeness", IS_GUARDED, games.c.likeness)
_partial_index("guarded_by_player", IS_GUARDED, games.c.player_id)
_partial_index(
    "dealt_at_level", HAS_LEVEL, games.c.player_id, games.c.variant, games.c.level, games.c.serial
)
_partial_index("won_at_level", IS_WIN_AT_LEVEL, games.c.player_id, games.c.level)
_partial_index("challenge_tries", IS_TRY, games.c.rival, games.c.serial)
_partial_index("exercise_games", IS_EXERCISE, games.c.player_id)
_SEAT = (games.c.match_id, games.c.player_id, games.c.match_deal)
_partial_index("one_match_attempt", IN_MATCH, *_SEAT, unique=True)
_partial_index("match_games", IN_MATCH, games.c.player_id, games.c.dealt_at)

# How each player has done at each lesson and puzzle. It outlasts their games.
exercise_results = Table(
    "exercise_results",
    metadata,
    _owner(primary_key=True),
    Column("mode", Text, primary_key=True),
    Column("key", Text, primary_key=True),
    Column("begun_at", Instant, nullable=False),
    Column("solved_at", Instant),
    Column("stumbled", Boolean, nullable=False),
    Column("shown", Boolean, nullable=False),
)

# The mistakes that a player's reviews have confirmed. Each is whole, and outlasts its review.
retries = Table(
    "retries",
    metadata,
    _owner(primary_key=True),
    Column("game_id", Text, primary_key=True),
    Column("move", Integer, primary_key=True),
    Column("played_at", Instant, nullable=False),
    Column("round", Integer, nullable=False),
    Column("due_at", Instant),  # null once it has stopped coming back
    Column("variant", Text, nullable=False),
    Column("house_rules", Text, nullable=False),
    Column("pack", Text, nullable=False),
    Column("exercise", Text, nullable=False),  # JSON
    Index("retries_due", "player_id", "due_at"),
)

# The leaderboard, recounted from `games` whenever a player's ranked results change.
standings = Table(
    "standings",
    metadata,
    _owner(primary_key=True),
    Column("variant", Text, primary_key=True),
    Column("period", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("score", Double, nullable=False),
    Column("stale_at", Instant),  # when its oldest game leaves the period
    Index("standings_by_age", "variant", "stale_at"),
)
STANDINGS_ORDER = (standings.c.score.desc(), standings.c.games.desc(), standings.c.player_id)
Index("standings_in_order", standings.c.variant, standings.c.period, *STANDINGS_ORDER)

# A cache of each player's own figures.
checkpoints = Table(
    "checkpoints",
    metadata,
    _owner(primary_key=True),
    Column("through", BigInteger, primary_key=True),  # the serial of the last game counted
    Column("form", Integer, nullable=False),  # the version of the counting
    Column("figures", Text, nullable=False),  # JSON
)

fresh_starts = Table(
    "fresh_starts",
    metadata,
    _owner(primary_key=True),
    Column("made_at", Instant, nullable=False),
    Column("after_serial", BigInteger, nullable=False),  # of the player's last game by then
)

challenges = Table(
    "challenges",
    metadata,
    Column(
        "game_serial", BigInteger, ForeignKey("games.serial", ondelete="CASCADE"), primary_key=True
    ),
    Column("link", Text, nullable=False),
    Index("challenges_by_link", "link", unique=True),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("owner_id", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
    Column("invitation", Text, nullable=False),
    Column("invitation_hash", Text, nullable=False),
    Column("made_at", Instant, nullable=False),
    Column("weekly_variant", Text),
    Column("weekly_deals", Integer),
    Column("weekly_due_at", Instant),
    Index("clubs_by_invitation", "invitation_hash", unique=True),
    Index("clubs_by_owner", "owner_id"),
)
IS_WEEKLY = clubs.c.weekly_variant.is_not(None)
_partial_index("weekly_clubs", IS_WEEKLY, clubs.c.weekly_due_at)

club_members = Table(
    "club_members",
    metadata,
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
    _owner(primary_key=True),
    Column("joined_at", Instant, nullable=False),
    Index("clubs_by_member", "player_id"),
)

matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE")),
    Column("maker_id", BigInteger, ForeignKey("players.id", ondelete="SET NULL")),
    Column("variant", Text, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("hours", Integer, nullable=False),
    Column("opens_at", Instant, nullable=False),
    Column("closes_at", Instant, nullable=False),
    Column("follows", Text),
    Index("matches_by_club", "club_id", "closes_at"),
    Index("matches_by_maker", "maker_id", "closes_at"),
    Index("one_return_match", "follows", unique=True),
)

match_deals = Table(
    "match_deals",
    metadata,
    Column("match_id", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("deal", Integer, primary_key=True, autoincrement=False),
    Column("number", Text, nullable=False),
    Column("likeness", BigInteger, nullable=False),
    Column("par_home", Integer),
    Column("par_moves", Text),
    Index("match_deals_by_likeness", "likeness"),
)

# Read with each game, so that closing a match early is one write, and a move needs no second query.
_MATCH_CLOSES_AT = select(matches.c.closes_at).where(matches.c.id == games.c.match_id)
SEAT = (
    games.c.match_id,
    games.c.match_deal,
    _MATCH_CLOSES_AT.correlate(games).scalar_subquery().label("closes_at"),
)

dailies = Table(
    "dailies",
    metadata,
    Column("variant", Text, primary_key=True),
    Column("day", Date, primary_key=True),
    Column("number", Text, nullable=False),
    Column("solution", Text, nullable=False),
    Index("dailies_by_number", "number"),
)

# The solver's findings. This and the next two are caches: any row may be deleted.
analyses = Table(
    "analyses",
    metadata,
    Column("key", Text, primary_key=True),
    Column("outcome", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("seconds", Double, nullable=False),
    Column("created_at", Instant, nullable=False),
    Column("solver", Text, nullable=False, server_default=""),
)

coach_games = Table(
    "coach_games",
    metadata,
    Column("key", Text, primary_key=True),
    Column("coach", Text, nullable=False),
    Column("moves", Text, nullable=False),
    Column("home", Integer, nullable=False),
    Column("created_at", Instant, nullable=False),
)

reviews = Table(
    "reviews",
    metadata,
    Column("key", Text, primary_key=True),  # of the cards seen, the moves and the review's version
    Column("steps", Integer, nullable=False),  # of work done
    Column("claimed_until", Instant),  # while a server is taking the next step
    Column("created_at", Instant, nullable=False),
    Column("state", Text, nullable=False),  # JSON
)

# Winnable deals that were found ahead of being asked for.
stocked_deals = Table(
    "stocked_deals",
    metadata,
    Column("id", _Serial, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("house_rules", Text, nullable=False),
    Column("level", Text, nullable=False),  # fair or hard
    Column("number", BigInteger, nullable=False),
    Column("coach", Text, nullable=False),  # its version
    Column("made_at", Instant, nullable=False),
    Index("stocked_deals_in_order", "variant", "house_rules", "level", "coach", "id"),
)

receipts = Table(
    "receipts",
    metadata,
    Column("key", Text, primary_key=True),
    Column("token_hash", Text, ForeignKey("tokens.hash", ondelete="CASCADE")),
    Column("created_at", Instant, nullable=False),
    Column("answer", LargeBinary),  # null while the request is being carried out
    Index("receipts_by_token", "token_hash"),
    Index("receipts_by_age", "created_at"),
)
