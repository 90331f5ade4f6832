"""Sorting the lines of a typed file into headings, cards, moves and prose."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches

from app.engine.errors import MalformedError
from app.engine.moves import Command
from app.engine.reading.rows import Row, holds_cards, is_nothing, read_row, with_whole_cards
from app.engine.reading.typed import SEPARATORS, Line, at_line, tidy_lines
from app.engine.reading.unreadable import (
    ColumnMissing,
    ColumnRepeated,
    HeadingRepeated,
    LineTooLong,
    MisspeltHeading,
    NoteOnAHeading,
    StrayLine,
    TooMuchBesideMoves,
)
from app.engine.variants import variant_named

# Moves and comments are cheap to read. These limit all the rest.
_MAX_LINE, _MAX_LINES, _MAX_LETTERS = 5000, 500, 30_000

_HEADINGS = {
    word: name
    for name, words in {
        "game": ("game", "variant"),
        "deal": ("deal",),
        "rules": ("rules", "house rules"),
        "talon": ("talon", "stock", "stock pile", "stockpile", "draw pile", "deck"),
        "waste": ("waste", "waste pile", "discard", "discards", "discard pile"),
        "foundations": ("foundations", "foundation", "home"),
        "redeals": ("redeals", "redeals used", "redeals left"),
        "tableau": ("tableau", "columns", "layout", "piles"),
        "moves": ("moves", "solution"),
        "result": ("result",),
    }.items()
    for word in words
}
# With a colon these are headings whatever follows. The others are also words of prose.
_SURE = {"game", "variant", "deal", "rules", "talon", "stock", "waste", "foundations", "moves"}
_PILES = ("talon", "waste", "foundations")
_HEADING = re.compile(
    rf"(?P<word>{'|'.join(sorted(_HEADINGS, key=len, reverse=True))})\b"
    r"(?: ?[(\[](?P<note>[^)\]]{1,60})[)\]])?(?P<mark>[ ,]?[:,;=]|)",
    re.IGNORECASE | re.ASCII,
)
# A note that gave another order would change the deal, so only these are passed over.
_COUNT = r"[0-9]+(?: cards?| moves| columns| left)*|empty|none"
_STOCK_NOTE = re.compile(rf"{_COUNT}|face.down|top(?: card)? first|in drawing order")
_OTHER_NOTE = re.compile(rf"{_COUNT}|bottom to top|top(?: card)? last")
_NUMBERED = re.compile(
    r"(?P<word>column|col\.?|pile|stack|tableau|row|[ct](?=[0-9]))?[ ,;]{0,2}"
    r"(?P<number>[0-9]{1,2})(?P<mark> ?[:.)=]|[ ,;]|$)",
    re.IGNORECASE,
)
_COLUMN_HEADS = re.compile(
    r"(?:row[ ,;]+)?" + "[ ,;]+".join(f"[a-z]{{0,7}} ?{n}" for n in "1234") + r"\b.*", re.IGNORECASE
)
_ARROW = re.compile(r"(?<=\w) ?(?:->|→|-) ?(?=\w)")
_MOVE_NUMBER = re.compile(r"(?<![^ ,;])[0-9]{1,5}[.)](?= )|\.(?![^ ,;])")
# What is a move, or a slip in typing one.
_LIKE_A_MOVE = re.compile(
    rf"(?:[0-9w]\w{{0,3}}|\w[♣♠♥♦chsd]|f)[-_>=/]\w{{0,7}}|[0-9w]{{1,2}}f|[dr]+[0-9]*"
    rf"|(?:{'|'.join(Command)}|draw|redeal)\w?",
    re.IGNORECASE,
)
_SUIT_AND_RANK = re.compile(r"\b([CSHD])-(10|[0A2-9TJQK])\b", re.IGNORECASE)


@dataclass(slots=True)
class Sheet:
    game: Line | None = None
    deal: Line | None = None
    rules: Line | None = None
    redeals: Line | None = None
    talon: Row | None = None
    waste: Row | None = None
    foundations: Row | None = None
    columns: list[Row] = field(default_factory=list)
    loose: bool = True  # nothing sets the columns apart from the later lines of a wrapped talon
    across: bool = False  # something says that the lines are rows
    moves: list[Line] = field(default_factory=list)
    titles: list[Line] = field(default_factory=list)  # the prose and comments above the deal
    remarks: list[Line] = field(default_factory=list)  # the prose within it and below it

    @property
    def in_progress(self) -> bool:
        return bool(self.waste or self.foundations)

    @property
    def has_cards(self) -> bool:
        piles = (self.talon, self.waste, self.foundations)
        return bool(self.talon or self.columns or any(pile.cards for pile in piles if pile))


def read_sheet(data: str | bytes) -> Sheet:
    sorter = _Sorter()
    for line in tidy_lines(data):
        sorter.add(line)
    return sorter.finished()


def uncommented(line: Line) -> Line:
    return Line(line.number, line.text.partition("#")[0].strip(SEPARATORS))


@dataclass(frozen=True, slots=True)
class _CardLine:
    row: Row
    under: str  # the last heading above it
    number: int | None = None
    has_colon: bool = False


class _Sorter:
    def __init__(self) -> None:
        self.sheet = Sheet()
        self.cards: list[_CardLine] = []
        self.under = ""
        self.given: dict[str, int] = {}
        self.after_moves: Line | None = None  # the prose that ended them
        self.lines = self.letters = 0

    @property
    def begun(self) -> bool:
        return bool(self.cards or self.sheet.moves or self.sheet.deal or self.sheet.talon)

    def add(self, line: Line) -> None:
        if line.text.startswith("#"):
            if len(line.text) < 100 and len(self.sheet.titles) < 50 and not self.begun:
                self.sheet.titles.append(line)
        elif not (self._heading(line) or self._moves(line)):
            self._charge(line)
            if not self._cards(uncommented(line)):
                self._prose(line)

    def _charge(self, line: Line) -> None:
        self.lines, self.letters = self.lines + 1, self.letters + len(line.text)
        with at_line(line.number):
            if len(line.text) > _MAX_LINE:
                raise MalformedError(LineTooLong(_MAX_LINE))
            if self.lines > _MAX_LINES or self.letters > _MAX_LETTERS:
                raise MalformedError(TooMuchBesideMoves())

    def _heading(self, line: Line) -> bool:
        if not (match := _HEADING.match(line.text)):
            return False
        word, mark = match["word"].lower(), match["mark"][-1:]
        name, rest = _HEADINGS[word], Line(line.number, line.text[match.end() :].strip(SEPARATORS))
        if not ((mark == ":" and word in _SURE) or _suits(name, mark, rest)):
            return False
        if name != "moves":
            self._charge(line)
        with at_line(line.number):
            note = _STOCK_NOTE if name == "talon" else _OTHER_NOTE
            if match["note"] and not note.fullmatch(match["note"].lower()):
                raise MalformedError(NoteOnAHeading(match["note"]))
            if name in self.given:
                raise MalformedError(HeadingRepeated(f"{name.title()}:", self.given[name]))
        self.under, self.after_moves = name, None
        if name == "moves":
            self.sheet.moves.append(_as_moves(rest))
        elif name == "tableau":
            if not is_nothing(uncommented(rest).text):
                self._cards(uncommented(rest))
        elif name != "result":
            self.given[name] = line.number
            setattr(self.sheet, name, _content(name, word, rest))
        return True

    def _moves(self, line: Line) -> bool:
        if self.under != "moves":
            return False
        moves = _as_moves(line)
        words = moves.words()
        if words and not (_LIKE_A_MOVE.fullmatch(words[0]) or _mostly_moves(words)):
            self.after_moves = self.after_moves or line
            return False
        # Prose may follow the moves. Among them, it may be a move that would be lost.
        self.sheet.moves += [self.after_moves, moves] if self.after_moves else [moves]
        self.after_moves = None
        return True

    def _cards(self, line: Line) -> bool:
        if self.under == "moves":
            return False
        text, number = with_whole_cards(line.text), None
        if _COLUMN_HEADS.fullmatch(text):
            self.sheet.across = True
            return True
        if label := _NUMBERED.match(text):
            rest = text[label.end() :]
            is_label = label["word"] or label["mark"].endswith(":")
            if not (holds_cards(rest) or (is_nothing(rest) and (is_label or self.cards))):
                return False
            text, number = rest, int(label["number"])
            self.sheet.across |= (label["word"] or "").lower() == "row"
        elif not (holds_cards(text := text.removeprefix(":")) or is_nothing(text)):
            return False
        row = read_row(Line(line.number, text))
        self.cards.append(_CardLine(row, self.under, number, line.text.startswith(":")))
        return True

    def _prose(self, line: Line) -> None:
        """Passes over a line, unless it looks meant to be read."""
        body = uncommented(line)
        words = _as_moves(body).words()
        with at_line(line.number):
            if _mostly_moves(words) and (self.begun or len(words) > 2):
                raise MalformedError(StrayLine(body.text))
            _refuse_misspelt_heading(body.text)
        (self.sheet.remarks if self.begun else self.sheet.titles).append(line)

    def finished(self) -> Sheet:
        """Tells the columns from the later lines of a wrapped pile, where the text shows which."""
        sheet, lines = self.sheet, self.cards
        if any(line.number is not None for line in lines):
            sheet.loose = False
            sheet.columns = _in_numbered_order(self._numbered(lines))
            return sheet
        sections = {line.under for line in lines if line.row.cards}
        if "tableau" in sections:
            sheet.loose, wrapped = False, [line.under in _PILES for line in lines]
        elif sheet.in_progress and lines and lines[-1].has_colon:
            sheet.loose, wrapped = False, [not line.has_colon for line in lines]
        else:
            last = lines[-1].under if lines and sheet.in_progress else None
            wrapped = [last not in (None, line.under) for line in lines]
        for line, continues in zip(lines, wrapped, strict=True):
            if continues and line.under in _PILES:
                self._continue_pile(line)
            elif line.row.cards or sheet.in_progress:
                sheet.columns.append(line.row)
        return sheet

    def _numbered(self, lines: list[_CardLine]) -> list[tuple[int, Row]]:
        """A line without a number continues whatever stands above it."""
        columns: list[tuple[int, Row]] = []
        for line in lines:
            heading = self.given.get(line.under, 0) if line.under in _PILES else 0
            if line.number is not None:
                columns.append((line.number, line.row))
            elif columns and columns[-1][1].line > heading:
                columns[-1] = (columns[-1][0], columns[-1][1].joined(line.row))
            elif heading:
                self._continue_pile(line)
            elif line.row.cards:
                columns.append((1, line.row))
        return columns

    def _continue_pile(self, line: _CardLine) -> None:
        setattr(self.sheet, line.under, getattr(self.sheet, line.under).joined(line.row))


def _suits(name: str, mark: str, rest: Line) -> bool:
    """Whether what follows a heading's word shows that it is meant as one."""
    text = rest.text[:_MAX_LINE].partition("#")[0].strip()
    if mark != ":" and re.match("#[0-9]", rest.text):
        return False  # "Solution #617" is a title
    match name:
        case "game" | "deal":
            return False  # it is read as a title
        case "rules":
            return bool(mark) and "=" in text
        case "redeals" | "result":
            return mark in (":", ",", ";")
        case "moves":
            return not text or _mostly_moves(_as_moves(Line(rest.number, text)).words())
        case "tableau" if _NUMBERED.match(text):
            return False  # "Tableau 1:" is a column
    return holds_cards(text) or is_nothing(text)


def _content(name: str, word: str, rest: Line) -> Line | Row:
    if name == "game":
        return rest  # whole, for the number in "Game: Lucas #617"
    if name == "deal":
        rest = Line(rest.number, re.sub(r"^# ?(?=[0-9]|ms)", "", rest.text, flags=re.IGNORECASE))
    text = uncommented(rest).text
    if name == "foundations":
        text = _SUIT_AND_RANK.sub(lambda pile: "" if pile[2] == "0" else pile[2] + pile[1], text)
    if name in _PILES:
        return read_row(Line(rest.number, text))
    return Line(rest.number, f"{text.rstrip('.')}{word.partition('redeals')[2]}".strip())


def _as_moves(line: Line) -> Line:
    text = _MOVE_NUMBER.sub("", uncommented(line).text)
    return Line(line.number, _ARROW.sub("-", text))


def _mostly_moves(words: list[str]) -> bool:
    return 2 * sum(1 for word in words if _LIKE_A_MOVE.fullmatch(word)) >= max(1, len(words))


def _refuse_misspelt_heading(text: str) -> None:
    """Taken for prose, "Gmae: lucas" would silently become another game."""
    word, colon, rest = text.partition(":")
    word = word.strip()
    if not (colon and word.isalpha() and len(word) < 15) or word.lower() in _HEADINGS:
        return
    if close := get_close_matches(word.lower(), sorted({*_SURE, "redeals"}), n=1, cutoff=0.7):
        name = _HEADINGS[close[0]]
        if variant_named(rest) if name == "game" else re.search("[0-9]", rest) or holds_cards(rest):
            raise MalformedError(MisspeltHeading(word + colon, f"{close[0].title()}:"))


def _in_numbered_order(columns: list[tuple[int, Row]]) -> list[Row]:
    ordered = sorted(columns, key=lambda column: column[0])
    for index, (number, row) in enumerate(ordered):
        expected = index + min(1, ordered[0][0])  # programs count from 0
        with at_line(row.line):
            if number < expected:
                raise MalformedError(ColumnRepeated(number, ordered[index - 1][1].line))
            if number > expected:
                raise MalformedError(ColumnMissing(expected))
    return [row for _, row in ordered]
