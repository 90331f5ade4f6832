"""Sorting the lines of a typed file into headings, cards and moves, before any is interpreted."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches

from app.engine.cards import plain_suits
from app.engine.errors import IllegalMoveError, MalformedError, quoted
from app.engine.rules import HOUSE_RULES
from app.engine.variants import Variant, variant_mentioned

_HEADINGS = {
    "game": "game",
    "variant": "game",
    "deal": "deal",
    "rules": "rules",
    "talon": "talon",
    "stock": "talon",
    "moves": "moves",
}
_HEADING = re.compile(rf"({'|'.join(_HEADINGS)}) ?:(.*)", re.IGNORECASE)
_SEPARATORS = " ,;"
_CARD = re.compile(r"<?(?:10|[A2-9TJQK])[CSHD]>?")
_NUMBERED = re.compile(r"(?P<name>[^#]*)#(?P<number>[0-9][0-9 ,.'_]*)")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u202a-\u202e\u2060\ufeff\x1a]")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str

    def words(self) -> list[str]:
        return re.findall(f"[^{_SEPARATORS}]+", self.text)


@dataclass(slots=True)
class Sheet:
    game: Line | None = None
    titled: Variant | None = None  # the game that a title mentions
    deal: Line | None = None
    rules: Line | None = None
    talon: Line | None = None
    columns: list[Line] = field(default_factory=list)  # a wrapped talon's later lines too
    moves: list[Line] = field(default_factory=list)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except (MalformedError, IllegalMoveError) as error:
        raise type(error)(f"Line {number}: {error}") from None


def read_sheet(data: str | bytes) -> Sheet:
    sheet, in_moves = Sheet(), False
    titles: list[Line] = []
    for line in _lines(data if isinstance(data, str) else decode(data)):
        with at_line(line.number):
            if heading := _HEADING.fullmatch(line.text):
                name = _HEADINGS[heading[1].casefold()]
                in_moves = name == "moves"
                _add_heading(sheet, titles, name, Line(line.number, heading[2].strip(_SEPARATORS)))
            elif _NUMBERED.fullmatch(line.text) and line.text.startswith("#"):
                titles.append(line)
            elif not (body := _uncommented(line)).text:
                continue
            elif in_moves:
                sheet.moves.append(body)
            elif _holds_cards(body):
                sheet.columns.append(Line(line.number, body.text.removeprefix(":")))
            elif sheet == Sheet():
                _refuse_misspelt_heading(body)
                titles.append(line)
            else:
                raise MalformedError(
                    f"{quoted(body.text)} is not a column of cards, and does not begin with "
                    "Game:, Deal:, Rules:, Talon: or Moves:."
                )
    for title in titles:
        _read_title(sheet, title)
    return sheet


def decode(data: bytes) -> str:
    """The text of a saved file."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise MalformedError(
            "This is not a text file, or it is UTF-16 without a byte-order mark. Save it as UTF-8."
        )
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # what Windows calls ANSI


def _lines(text: str) -> Iterator[Line]:
    plain = _INVISIBLE.sub("", unicodedata.normalize("NFKC", text))
    for number, line in enumerate(plain.splitlines(), 1):
        # Spreadsheets quote cells, and pad short rows with separators.
        if tidy := " ".join(line.replace('"', " ").split()).strip(_SEPARATORS):
            yield Line(number, tidy)


def _uncommented(line: Line) -> Line:
    return Line(line.number, line.text.partition("#")[0].strip(_SEPARATORS))


def _holds_cards(line: Line) -> bool:
    """Mostly cards, so that a line with one mistyped card is not taken for a title."""
    words = Line(line.number, plain_suits(line.text).removeprefix(":")).words()
    cards = [word for word in words if _CARD.fullmatch(word)]
    return line.text.startswith((":", "<")) or 2 * len(cards) >= len(words)


def _refuse_misspelt_heading(title: Line) -> None:
    """Taken for a title, "Gmae: lucas" would silently become another game."""
    if re.search(rf"\b({'|'.join(HOUSE_RULES)}) ?=", title.text, re.IGNORECASE):
        raise MalformedError("House rules need a line that begins “Rules:”.")
    word, colon, _ = title.text.partition(":")
    if (
        colon
        and word.strip().isalpha()
        and (close := get_close_matches(word[:40].casefold(), _HEADINGS, n=1, cutoff=0.7))
    ):
        raise MalformedError(
            f"{quoted(word + colon)} is not a heading. Did you mean “{close[0].title()}:”?"
        )


def _add_heading(sheet: Sheet, titles: list[Line], name: str, line: Line) -> None:
    if name == "moves":
        sheet.moves.append(_uncommented(line))
        return
    if earlier := getattr(sheet, name):
        raise MalformedError(
            f"“{name.title()}:” was already given on line {earlier.number}. A file holds one game."
        )
    if name == "game":
        titles.append(line)  # for the number in "Game: Lucas #617"
    elif name == "deal":
        line = Line(line.number, re.sub(r"^# ?(?=[0-9])", "", line.text))
    setattr(sheet, name, _uncommented(line))


def _read_title(sheet: Sheet, title: Line) -> None:
    """A title such as "Lucas #617" supplies what the headings leave out."""
    sheet.titled = sheet.titled or variant_mentioned(_uncommented(title).text)
    numbered = _NUMBERED.fullmatch(title.text)
    if numbered and not (sheet.deal or sheet.talon or sheet.columns):
        sheet.deal = Line(title.number, numbered["number"])
