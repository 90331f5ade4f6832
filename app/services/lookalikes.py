"""Which names read alike, by Unicode's table of confusable characters (UTS #39).

Skeletons are stored, so a change here, or a newer table, needs a migration that redoes them.
"""

import re
import unicodedata
from functools import cache

from confusable_homoglyphs.utils import load

_STROKE = "l"  # the table's shape for I, l, 1 and their like in other scripts


def skeleton(name: str) -> str:
    """Each character gives way to its shape, and then case is dropped. Accents stay."""
    shapes = _decomposed("".join(map(_shape, _decomposed(name))))
    return _decomposed(re.sub(r"[^ _.-]+", _strokes_read, shapes).casefold())


def _shape(letter: str) -> str:
    """A small letter that is like no Latin one follows its capital, as Cyrillic's do."""
    shapes = _shapes()
    own, capital = shapes.get(letter, letter), shapes.get(letter.upper(), "")
    return capital.lower() if not own.isascii() and capital.isascii() and capital else own


def _strokes_read(match: re.Match[str]) -> str:
    """A stroke reads as I at the start of a word and among capitals, and as l elsewhere. To make
    I and l one letter everywhere would, with case dropped, make Kari the same as Karl."""
    word = match[0]
    among_capitals = word[1:].replace(_STROKE, "").isupper()
    return word.replace(_STROKE, "I") if among_capitals else re.sub(f"^{_STROKE}", "I", word)


def _decomposed(text: str) -> str:
    return unicodedata.normalize("NFD", text)


@cache
def _shapes() -> dict[str, str]:
    """The library lists each pair both ways round. A group's shape is the member that all the
    others are paired with."""
    unmarked = str.maketrans("", "", "\u200e")  # it wraps right-to-left letters in these
    alike = {
        text.translate(unmarked): [other["c"].translate(unmarked) for other in others]
        for text, others in load("confusables.json").items()
    }
    shapes = {}
    for text, others in alike.items():
        shape = min(text, *others, key=lambda each: (-len(alike[each]), -len(each), each))
        shapes[text] = "m" if shape == "rn" else shape  # Marnie is not Mamie
    return {text: shape for text, shape in shapes.items() if len(text) == 1 and text != shape}
