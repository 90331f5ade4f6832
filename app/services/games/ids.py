"""The ids of games and of their links: short, and too random to guess."""

import re
import secrets

_LETTERS = "abcdefghijkmnopqrstuvwxyzABCDEFGHJKLMNPQRSTUVWXYZ23456789"
_ID = re.compile(r"[0-9A-Za-z]{12}")


def new_id() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(12))


def is_id(text: str) -> bool:
    return _ID.fullmatch(text) is not None
