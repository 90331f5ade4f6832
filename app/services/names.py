"""Players' names: any script, but nothing that cannot be seen."""

import re
import unicodedata

from app.services.errors import InvalidError

LONGEST_NAME = 30

# Letters, marks and symbols that draw nothing: fillers, the blank Braille cell, selectors.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\u3164\ufe00-\ufe0f\uffa0\ufffc"
    "\U0001d159\U000e0100-\U000e01ef]"
)
_MOST_MARKS = 4


def tidy_name(text: str) -> str:
    """The name as it will be shown. Raises InvalidError if it cannot be one."""
    name = re.sub(" +", " ", unicodedata.normalize("NFKC", text.strip())).strip()
    if not name:
        raise InvalidError("Choose a name.")
    if len(name) > LONGEST_NAME:
        raise InvalidError(f"A name can have {LONGEST_NAME} characters at most.")
    for letter in name:
        if not letter.isprintable() or _BLANKS.match(letter):
            raise InvalidError(
                f"A name cannot hold invisible characters, and this one has U+{ord(letter):04X}."
            )
    kinds = "".join(unicodedata.category(letter)[0] for letter in name)
    if "L" not in kinds and "N" not in kinds:
        raise InvalidError("A name needs at least one letter or digit.")
    if kinds.startswith("M") or "M" * (_MOST_MARKS + 1) in kinds:
        raise InvalidError("That name has accents with no letter of their own.")
    return name


def name_key(text: str) -> str:
    """Equal for names that differ only in case, Unicode form or spaces; empty for a non-name."""
    try:
        return unicodedata.normalize("NFKC", tidy_name(text).casefold())
    except InvalidError:
        return ""
