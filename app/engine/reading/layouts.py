"""Turning the card lines of a typed file into a deal, or saying exactly what is wrong with them."""

from dataclasses import dataclass

from app.engine.cards import ACE, DECK
from app.engine.deals import Deal, in_dealing_order
from app.engine.errors import MalformedError
from app.engine.reading.packs import fault_in_pack
from app.engine.reading.rows import Row
from app.engine.reading.sheets import Sheet
from app.engine.reading.typed import at_line
from app.engine.reading.unreadable import (
    AtLine,
    NoStock,
    NothingDealtFaceDown,
    WrongCardsFaceDown,
    WrongColumnCount,
    WrongDepth,
)
from app.engine.rules import Rules
from app.engine.variants import VARIANTS, Variant


@dataclass(frozen=True, slots=True)
class Layout:
    """A sheet's card lines, taken as the stock and the columns of a deal under these rules."""

    rules: Rules
    stock: list[Row]
    lines: list[Row]
    in_rows: bool

    @property
    def columns(self) -> list[Row]:
        if not self.in_rows:
            return self.lines
        stacks = zip(*(line.cards for line in self.lines), strict=False)
        return [Row(self.lines[0].line, cards) for cards in stacks]

    @property
    def misfit(self) -> int:
        """By about how many cards the shape is not the one that the rules deal."""
        rules = self.rules
        count, length = (rules.columns, rules.depth)[:: -1 if self.in_rows else 1]
        hidden = max((sum(card.face_down for card in row.cards) for row in self.columns), default=0)
        return (
            abs(sum(map(len, self.stock)) - rules.stock_size)
            + abs(len(self.lines) - count) * length
            + sum(abs(len(line) - length) for line in self.lines)
            + (hidden not in (0, rules.hidden))
        )

    def deal(self, variant: Variant) -> Deal:
        rules, columns = self.rules, self.columns
        if not self.stock and rules.stock_size:
            raise MalformedError(AtLine(NoStock(), self.lines[0].line))
        if not self.in_rows:
            self._check_count(variant)
        self._check_pack()
        self._check_count(variant)
        for number, column in enumerate(columns, 1):
            with at_line(column.line):
                _check_column(number, column, variant, rules)
        dealt = [column.cards[depth] for depth in range(rules.depth) for column in columns]
        stock = [card for row in self.stock for card in row.cards]
        return Deal(variant, rules, in_dealing_order(each.card for each in dealt + stock))

    def _check_count(self, variant: Variant) -> None:
        count = max(map(len, self.lines)) if self.in_rows else len(self.lines)
        if count != self.rules.columns or count != len(self.columns):
            count = len(self.columns) if count == self.rules.columns else count
            with at_line((self.stock + self.lines)[-1].line):
                raise MalformedError(WrongColumnCount(count, variant, self.rules.columns))

    def _check_pack(self) -> None:
        rules, rows = self.rules, self.stock + self.lines
        pack = (card for card in DECK * rules.decks if not (rules.aces and card.rank == ACE))
        length = rules.columns if self.in_rows else rules.depth
        short = [line for line in self.lines if len(line) < length] or rows
        written = [each for row in rows for each in row.cards]
        if fault := fault_in_pack(written, pack, short[0].line):
            line, reason = fault
            raise MalformedError(AtLine(reason, line))


def layout_of(sheet: Sheet, rules: Rules) -> Layout:
    """Lines are columns, unless rows fit better, or as well and the text says that they are."""
    by_column = Layout(rules, *_split(sheet, rules, rules.columns), in_rows=False)
    by_row = Layout(rules, *_split(sheet, rules, rules.depth), in_rows=True)
    if not by_row.lines:
        return by_column
    readings = (by_row, by_column) if sheet.across else (by_column, by_row)
    return min(readings, key=lambda layout: layout.misfit)


def _split(sheet: Sheet, rules: Rules, count: int) -> tuple[list[Row], list[Row]]:
    """The stock's lines, and the table's. Spare lines continue the stock while it is short."""
    if not (sheet.talon and sheet.loose):
        return [sheet.talon] if sheet.talon else [], sheet.columns
    above = [row for row in sheet.columns if row.line < sheet.talon.line]
    below = sheet.columns[len(above) :]
    stock, room = [sheet.talon], rules.stock_size - len(sheet.talon)
    while below and room > 0 and len(above) + len(below) > count:
        if not above and _is_a_table(below, rules) and not _runs_on(stock):
            break
        room -= len(below[0])
        stock.append(below.pop(0))
    return stock, above + below


def _is_a_table(rows: list[Row], rules: Rules) -> bool:
    """Ten columns of four are Forty Thieves, sooner than the end of Maria's stock and her nine."""
    shapes = {
        (game.rules.columns, depth)
        for game in VARIANTS.values()
        for depth in (game.rules.depth, rules.depth)
    }
    count, length = len(rows), len(rows[0])
    is_known = (count, length) in shapes or (length, count) in shapes
    return is_known and all(len(row) == length for row in rows)


def _runs_on(stock: list[Row]) -> bool:
    """Whether the next line looks like the stock's: that is wrapped and its last line full."""
    *earlier, last = [row for row in stock if row.cards] or stock
    return bool(earlier) and (
        len(last) >= max(map(len, earlier)) or last.width + 3 > max(row.width for row in earlier)
    )


def _check_column(number: int, column: Row, variant: Variant, rules: Rules) -> None:
    if len(column) != rules.depth:
        raise MalformedError(WrongDepth(number, len(column), variant, rules.depth))
    # The rules say which cards lie face down, so the marks may be left out, but not misplaced.
    marks = [card.face_down for card in column.cards]
    if any(marks) and not rules.hidden:
        raise MalformedError(NothingDealtFaceDown(number, variant))
    if any(marks) and marks != [depth < rules.hidden for depth in range(rules.depth)]:
        raise MalformedError(WrongCardsFaceDown(number, variant, rules.hidden))
