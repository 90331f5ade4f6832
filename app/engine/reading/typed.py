"""The lines of a saved or pasted text, less what forums, spreadsheets and phones add to them."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from app.engine.errors import MalformedError, RulesError
from app.engine.reading.unreadable import (
    AtLine,
    NotText,
    OtherFormat,
    OtherKindOfFile,
    TextTooLong,
    TooManyLines,
)
from app.reason import Verbatim

_MAX_TEXT, _MAX_LINES = 1_000_000, 50_000
SEPARATORS = " ,;"

# By their first bytes. An office file is a zip whose first entry gives it away.
_KINDS_OF_FILE = {
    "picture": re.compile(
        rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP"
        rb"|.{4}ftyp(?:hei[cx]|mif1|avif)",
        re.DOTALL,
    ),
    "pdf": re.compile(rb"%PDF-"),
    "office": re.compile(
        rb"\xd0\xcf\x11\xe0"
        rb"|PK\x03\x04.{26}(?:\[Content_Types\]|_rels/|docProps/|word/|xl/|mimetype)",
        re.DOTALL,
    ),
    "zip": re.compile(rb"PK\x03\x04"),
}
_OTHER_FORMATS = {
    "RTF": re.compile(r"\A\{\\rtf"),
    "JSON": re.compile(r'^[ \t>]{0,9}(?:[\[{][ \t\r]{0,9}$|[\[{]{1,3} ?")', re.MULTILINE),
}
_INVISIBLE = re.compile(
    "[\u00ad\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufe0f\ufeff\x1a]"
)
_PUNCTUATION = {
    **dict.fromkeys(map(ord, '"“”„«»`*'), " "),
    **dict.fromkeys(map(ord, "\t|、"), ","),
    **dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2212"), "-"),
}
_ENTITIES = {"&lt;": "<", "&gt;": ">", "&nbsp;": " ", "&quot;": " ", "&amp;": "&"}
_BREAK = re.compile(r"<br ?/?>(?![\r\n])", re.IGNORECASE)
_TAG = re.compile(
    r"\[/?(?:b|i|u|tt|pre|code|quote|color|size|font|spoiler|center|list)"
    r"(?:[= ][^\[\]\n]{0,200})?\]"
    r"|</?(?:b|i|p|tt|br|pre|code|div|blockquote) ?/?>|\[\*\]",
    re.IGNORECASE,
)
# Quotation marks of a reply, and the bullet of a list.
_MARGIN = re.compile(r"[> ]*+(?:[-+•·] (?=[^- ]))?")
_RULED = re.compile(r"[-=_~][-=_~+ ,:]++|:-[-:, ]++")


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str

    def words(self) -> list[str]:
        return re.findall(f"[^{SEPARATORS}]+", self.text)


@contextmanager
def at_line(number: int) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise type(error)(AtLine(error.reason, number)) from None


def decode(data: bytes) -> str:
    """The text of a saved file."""
    _refuse_other_kinds(data)
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", errors="replace")
    if b"\0" in data:
        raise MalformedError(NotText())
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        return data.decode("cp1252", errors="replace")  # what Windows calls ANSI


def tidy_lines(data: str | bytes) -> Iterator[Line]:
    """The lines that hold anything, with single spaces between their words."""
    # Before the length: a photograph is too long as well, but that is not the cause.
    _refuse_other_kinds(data if isinstance(data, bytes) else data[:9].encode(errors="replace"))
    if len(data) > _MAX_TEXT:
        raise MalformedError(TextTooLong(_MAX_TEXT))
    text = _INVISIBLE.sub("", data if isinstance(data, str) else decode(data))
    for name, sign in _OTHER_FORMATS.items():
        if sign.search(text):
            raise MalformedError(OtherFormat(Verbatim(name)))
    text = _TAG.sub(" ", _BREAK.sub("\n", _in_plain_letters(text)))
    for entity, meaning in _ENTITIES.items():
        text = text.replace(entity, meaning)
    lines = text.translate(_PUNCTUATION).replace(",=,", "=").splitlines()
    if len(lines) > _MAX_LINES:
        raise MalformedError(TooManyLines(_MAX_LINES))
    for number, line in enumerate(lines, 1):
        # Spreadsheets pad short rows with separators.
        if tidy := " ".join(line.split()).strip(SEPARATORS):
            tidy = _MARGIN.sub("", tidy, count=1).strip(SEPARATORS)
            if tidy and not _RULED.fullmatch(tidy):
                yield Line(number, tidy)


def _refuse_other_kinds(data: bytes) -> None:
    for kind, sign in _KINDS_OF_FILE.items():
        if sign.match(data):
            raise MalformedError(OtherKindOfFile(kind))


def _in_plain_letters(text: str) -> str:
    """Wide and styled letters as plain ones. One at a time: on a whole text, NFKC is quadratic."""
    if text.isascii():
        return text
    forms = {ord(letter): unicodedata.normalize("NFKC", letter) for letter in set(text)}
    return text.translate({code: form for code, form in forms.items() if form.isascii()})
