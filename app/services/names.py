"""Players' names: any script, but nothing that cannot be seen."""

import re
import unicodedata

from app.reason import Reason, Verbatim
from app.services.errors import InvalidError
from app.services.lookalikes import skeleton

LONGEST_NAME = 30
# Room for any name or password, however a keyboard composes its accents.
LONGEST_TEXT = 1000

_JOINER, _NON_JOINER, _KEYCAP = "\u200d", "\u200c", "\u20e3"
_EMOJI_SELECTORS = "\ufe0e\ufe0f"
# These draw nothing, but change the shape of the letter or emoji before them.
_SHAPERS = re.compile("[\u200c\u200d\u180b-\u180f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Letters, marks and symbols that draw nothing at all: fillers, the blank Braille cell.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffc\U0001d159]")
_VIRAMA = 9  # the combining class of the mark that joins consonants in Indic scripts
_MOST_MARKS = 4


class FarTooLong(Reason, code="too-long"): ...


class BadName(Reason, code="bad-name"): ...


class NoName(BadName): ...


class NameTooLong(BadName):
    most: int


class InvisibleInName(BadName):
    character: Verbatim


class NoLetterInName(BadName): ...


class StrayAccents(BadName): ...


def require_short(*texts: str) -> None:
    """Call this before any work on a name, a password or a code: normalising is quadratic."""
    if any(len(text) > LONGEST_TEXT for text in texts):
        raise InvalidError(FarTooLong())


def tidy_name(text: str, longest: int = LONGEST_NAME) -> str:
    """The name as it will be shown. Raises InvalidError if it cannot be one."""
    require_short(text)
    text = re.sub(f"(.)[{_EMOJI_SELECTORS}]", _emoji_or_its_letters, text.strip())
    name = re.sub(" +", " ", unicodedata.normalize("NFKC", text)).strip()
    if not name:
        raise InvalidError(NoName())
    if len(name) > longest:
        raise InvalidError(NameTooLong(longest))
    for index, letter in enumerate(name):
        if not _shows(name[:index], letter, name[index + 1 : index + 2] or " "):
            raise InvalidError(InvisibleInName(Verbatim(f"U+{ord(letter):04X}")))
    kinds = "".join(map(_kind, _SHAPERS.sub("", name)))
    if "L" not in kinds and "N" not in kinds:
        raise InvalidError(NoLetterInName())
    if kinds.startswith("M") or "M" * (_MOST_MARKS + 1) in kinds:
        raise InvalidError(StrayAccents())
    return name


def name_key(text: str) -> str:
    """What finds an account; empty for a non-name. It is equal for names that differ only in
    case, Unicode form, spaces, or the joiners and selectors that not every keyboard has."""
    try:
        name = tidy_name(text)
    except InvalidError:
        return ""
    return unicodedata.normalize("NFKC", _SHAPERS.sub("", name).casefold())


def name_look(name: str) -> str:
    """Equal for tidy names that read alike. A new name needs a look and a key of its own."""
    return skeleton(_SHAPERS.sub("", name))


def _emoji_or_its_letters(match: re.Match[str]) -> str:
    """Normalising spells out a few emoji, such as ™, which then have no use for a selector."""
    return match[0] if unicodedata.is_normalized("NFKC", match[1]) else match[1]


def _shows(start: str, letter: str, after: str) -> bool:
    """Whether a character can be seen, or at least shapes its neighbours."""
    if not _SHAPERS.match(letter):
        return letter.isprintable() and not _BLANKS.match(letter)
    before = start[-1:] or " "
    if letter in _EMOJI_SELECTORS:
        return _is_picture(before) or (before in "#*0123456789" and after == _KEYCAP)
    if letter == _JOINER and _is_picture(after):
        return _is_picture(start.rstrip(_EMOJI_SELECTORS)[-1:] or " ")
    if _SHAPERS.match(before):
        return False
    if letter in (_JOINER, _NON_JOINER):
        base = next((each for each in reversed(start) if _kind(each) != "M"), " ")
        if _VIRAMA in (unicodedata.combining(before), unicodedata.combining(after)):
            return _script(base) in (_script(before), _script(after)) and not base.isascii()
        return _is_cursive(base) and _is_cursive(after)
    return _script(before) == ("MONGOLIAN" if _script(letter) == "MONGOLIAN" else "CJK")


def _kind(letter: str) -> str:
    return unicodedata.category(letter)[0]


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_picture(letter: str) -> bool:
    return _kind(letter) == "S" and not letter.isascii()


def _is_cursive(letter: str) -> bool:
    return _kind(letter) == "L" and _script(letter) in ("ARABIC", "SYRIAC", "NKO", "MONGOLIAN")
