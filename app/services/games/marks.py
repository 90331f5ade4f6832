"""A game remembers how far its latest batches got, in the very UPDATE that saves each move."""

from base64 import b64encode
from dataclasses import replace
from hashlib import blake2b

from app.store.values import StoredGame

BATCHES_REMEMBERED = 8


def of(identity: str) -> str:
    """Short, since every game keeps a few. A batch with no id has none."""
    digest = blake2b(identity.encode(errors="replace"), digest_size=6).digest()
    return identity and b64encode(digest).decode()


def noted(stored: StoredGame, mark: str, items: int) -> StoredGame:
    """With a note that its next move takes that batch so many items in."""
    if not mark:
        return stored
    others = (note for note in stored.batches.split() if not note.startswith(mark))
    notes = [f"{mark}:{items}:{stored.version + 1}", *others]
    return replace(stored, batches=" ".join(notes[:BATCHES_REMEMBERED]))


def recalled(stored: StoredGame, mark: str) -> tuple[int, int] | None:
    """How many of that batch's items were played, and the version that they left."""
    if not mark or mark not in stored.batches:
        return None
    _, items, version = stored.batches[stored.batches.index(mark) :].split()[0].split(":")
    return int(items), int(version)
