"""Fails any test that sends SQLite what its oldest supported version would not understand."""

import re
from functools import lru_cache

from sqlalchemy import Engine, event

# What came after 3.30. `LD_LIBRARY_PATH` runs the suite on a real old one: see docs/hosting.md.
NEWER = re.compile(
    r"\b(RETURNING|DROP COLUMN|MATERIALIZED|GENERATED ALWAYS|(RIGHT|FULL)( OUTER)? JOIN"
    r"|IS( NOT)? DISTINCT FROM|sqlite_schema)\b|->|\)\s*STRICT\b|^\s*UPDATE\b[^()]*\bFROM\b"
    r"|\b(iif|unixepoch|timediff|concat|concat_ws|string_agg|format|octet_length|unhex|jsonb\w*"
    r"|substring|ceil|ceiling|floor|sqrt|pow|power|ln|log|exp|mod|sign)\(",
    re.IGNORECASE,
)


def refuse_newer_sql():
    is_newer = lru_cache(maxsize=1000)(NEWER.search)

    @event.listens_for(Engine, "before_cursor_execute")
    def check(connection, cursor, statement, *_):
        # Alembic asks for RETURNING only where there is one.
        if connection.dialect.name == "sqlite" and "INTO alembic_version" not in statement:
            assert not is_newer(statement), f"SQLite 3.30 cannot run: {statement}"
