"""The answers that forms have had."""

from datetime import datetime

from sqlalchemy import Connection, delete, select, update

from app.store.database import upsert
from app.store.schema import receipts, tokens

_LAPSED_AT_ONCE = 10


def add(connection: Connection, key: str, now: datetime) -> bool:
    """Whether this was the first with its key."""
    insert = upsert(connection, receipts).values(key=key, created_at=now).on_conflict_do_nothing()
    return connection.execute(insert, execution_options={"preserve_rowcount": True}).rowcount == 1


def answer(connection: Connection, key: str, since: datetime) -> bytes | None:
    query = select(receipts.c.answer).where(receipts.c.key == key, receipts.c.created_at >= since)
    kept: bytes | None = connection.scalar(query)
    return kept


def set_answer(connection: Connection, key: str, answer: bytes, token_hash: str) -> None:
    live = select(tokens.c.hash).where(tokens.c.hash == token_hash)
    token = connection.scalar(live.with_for_update(read=True, key_share=True))
    connection.execute(
        update(receipts).where(receipts.c.key == key), {"answer": answer, "token_hash": token}
    )


def remove(connection: Connection, key: str) -> None:
    connection.execute(delete(receipts).where(receipts.c.key == key))


def remove_all_of(connection: Connection, player_id: int) -> None:
    theirs = select(tokens.c.hash).where(tokens.c.player_id == player_id)
    connection.execute(delete(receipts).where(receipts.c.token_hash.in_(theirs)))


def remove_lapsed(
    connection: Connection, key: str, kept_since: datetime, claimed_since: datetime
) -> None:
    """This one, if it has lapsed; and a few others, so that the table needs no sweep."""
    old = receipts.c.created_at < kept_since
    abandoned = receipts.c.answer.is_(None) & (receipts.c.created_at < claimed_since)
    connection.execute(delete(receipts).where(receipts.c.key == key, old | abandoned))
    others = select(receipts.c.key).where(old).limit(_LAPSED_AT_ONCE)
    connection.execute(
        delete(receipts).where(receipts.c.key.in_(others.with_for_update(skip_locked=True)))
    )
