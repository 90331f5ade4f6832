"""Doing a thing once, however often it is asked: the first answer is kept, and given again.

A request is known by a secret that only its sender has. The answer may hold a token or a recovery
code, so it is stored enciphered under that secret, and goes when the sign-in that it left does.
"""

import secrets
import zlib
from datetime import datetime, timedelta
from enum import Enum, auto
from hashlib import sha256, shake_256

from app.services.callers import hashed
from app.services.site import Site
from app.store import receipts
from app.store.database import Connection

KEPT_FOR = timedelta(days=1)
# Longer than any request takes. A claim this old was left by a server that died.
_ABANDONED_AFTER = timedelta(seconds=90)
_SALT_BYTES = 16


class Claim(Enum):
    YOURS = auto()  # do it, then `keep` the answer or `release` the claim
    TAKEN = auto()  # its twin is being done at this moment


def claim(site: Site, secret: bytes) -> Claim | bytes:
    """The answer that this request has already had, if it has had one."""
    now, key = site.now(), _key(secret)
    with site.write() as connection:
        receipts.remove_lapsed(connection, key, now - KEPT_FOR, now - _ABANDONED_AFTER)
        if receipts.add(connection, key, now):
            return Claim.YOURS
        kept = receipts.answer(connection, key, since=now - KEPT_FOR)
    return Claim.TAKEN if kept is None else _opened(kept, secret)


def keep(site: Site, secret: bytes, answer: bytes, token: str) -> None:
    """`token` is the one that the sender has after this answer."""
    kept = _sealed(answer, secret)
    with site.write() as connection:
        receipts.set_answer(connection, _key(secret), kept, hashed(token))


def release(site: Site, secret: bytes) -> None:
    with site.write() as connection:
        receipts.remove(connection, _key(secret))


def put_by(site: Site, text: str, token: str) -> str:
    """Keeps a text for the owner of `token`, as an answer is kept. Returns the key to it."""
    key = secrets.token_urlsafe(18)
    claim(site, secret := f"{key} {token}".encode())
    keep(site, secret, text.encode(), token)
    return key


def fetch(site: Site, key: str, token: str) -> str | None:
    """What was put by, unless it has gone."""
    secret = f"{key} {token}".encode(errors="replace")
    with site.read() as connection:
        return read(connection, secret, site.now())


def read(connection: Connection, secret: bytes, now: datetime) -> str | None:
    kept = receipts.answer(connection, _key(secret), since=now - KEPT_FOR)
    return None if kept is None else _opened(kept, secret).decode()


def reserve(connection: Connection, secret: bytes, now: datetime) -> str | None:
    """For work that is one transaction, and so cannot be left half done: what it gave before.

    If it gave nothing, do it and `fill` the receipt. A twin waits here until that is committed.
    """
    return None if receipts.add(connection, _key(secret), now) else read(connection, secret, now)


def fill(connection: Connection, secret: bytes, text: str, token: str, now: datetime) -> None:
    key = _key(secret)
    receipts.set_answer(connection, key, _sealed(text.encode(), secret), hashed(token))
    receipts.remove_lapsed(connection, key, now - KEPT_FOR, now - _ABANDONED_AFTER)


def _sealed(answer: bytes, secret: bytes) -> bytes:
    salt = secrets.token_bytes(_SALT_BYTES)
    return salt + _ciphered(zlib.compress(answer), salt, secret)


def _opened(kept: bytes, secret: bytes) -> bytes:
    return zlib.decompress(_ciphered(kept[_SALT_BYTES:], kept[:_SALT_BYTES], secret))


def _key(secret: bytes) -> str:
    return sha256(b"key" + secret).hexdigest()


def _ciphered(data: bytes, salt: bytes, secret: bytes) -> bytes:
    """SHAKE as a stream cipher, which is its own inverse."""
    stream = shake_256(b"stream" + salt + secret).digest(len(data))
    return (int.from_bytes(data) ^ int.from_bytes(stream)).to_bytes(len(data))
