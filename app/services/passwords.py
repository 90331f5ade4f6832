"""Passwords and recovery codes."""

import re
import secrets
import unicodedata
from concurrent.futures import ThreadPoolExecutor
from functools import cache

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError

from app.reason import Reason
from app.services.callers import hashed
from app.services.errors import InvalidError
from app.services.names import require_short

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200

# Argon2id, always on the same thread: each thread that hashes keeps that much memory afterwards.
_HASHER = PasswordHasher(time_cost=3, memory_cost=12 * 1024, parallelism=1)
_HASHING = ThreadPoolExecutor(max_workers=1)

_CODE_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # no I, L, O, 0 or 1


class PasswordLength(Reason, code="bad-password"):
    fewest: int
    most: int


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise InvalidError(PasswordLength(SHORTEST_PASSWORD, LONGEST_PASSWORD))
    return _HASHING.submit(_HASHER.hash, _encoded(password)).result()


def password_matches(password_hash: str | None, password: str) -> bool:
    """Takes as long without a hash as with one."""
    against = password_hash or _decoy()
    try:
        return _HASHING.submit(_HASHER.verify, against, _encoded(password)).result()
    except VerificationError:
        return False


def new_code() -> str:
    """Twenty letters, about 99 bits, in groups that are easy to copy by hand."""
    groups = ("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))
    return "-".join(groups)


def hash_code(code: str) -> str:
    require_short(code)
    return hashed(re.sub(r"[\W_]", "", code).upper())


def _encoded(password: str) -> bytes:
    require_short(password)
    # Keyboards differ in how they compose accents.
    return unicodedata.normalize("NFKC", password).encode(errors="surrogatepass")


@cache
def _decoy() -> str:
    return hash_password(new_code())
