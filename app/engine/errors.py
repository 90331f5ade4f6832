"""The two ways in which the rules core says no. Both messages are written for players."""


class MalformedError(ValueError):
    """Text that cannot be read: a card, a move, a house rule, a layout or a record."""


class IllegalMoveError(ValueError):
    """A well-formed move or command that the rules do not allow here."""


def quoted(text: str) -> str:
    """A player's own text, made short and printable enough to stand in a message."""
    shown = "".join(letter if letter.isprintable() else "?" for letter in text[:40])
    return f"“{shown}…”" if len(text) > 40 else f"“{shown}”"


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
