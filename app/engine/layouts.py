"""Turning the card lines of a typed file into a deal, or saying exactly what is wrong with them."""

import re
from collections import Counter
from dataclasses import dataclass

from app.engine.cards import ACE, DECK, Card, parse_card
from app.engine.deals import Deal, in_dealing_order
from app.engine.errors import MalformedError, counted
from app.engine.rules import Rules
from app.engine.sheets import Line, Sheet, at_line
from app.engine.variants import FORTY_THIEVES, VARIANTS, Variant


@dataclass(frozen=True, slots=True)
class _Row:
    line: int
    cards: list[Card]
    face_down: list[bool]


def guess_variant(sheet: Sheet) -> Variant:
    """For a file that names no game: the first whose table has this shape."""
    for variant in VARIANTS.values():
        rules = variant.rules
        rows = [_row(line) for line in sheet.columns[-rules.columns - 1 :]]
        shaped = [row for row in rows if len(row.cards) == rules.depth]
        if len(shaped) == rules.columns and sum(shaped[-1].face_down) == rules.hidden:
            return variant
    return FORTY_THIEVES


def read_layout(sheet: Sheet, variant: Variant, rules: Rules) -> Deal:
    rows = [_row(line) for line in sheet.columns]
    talon = [_row(sheet.talon)] if sheet.talon else []
    if not talon and rules.stock_size:
        raise MalformedError(
            f"Line {rows[0].line}: The layout has no stock. Add a line that begins “Talon:”."
        )
    if talon:
        talon += _take_wrapped_lines(talon[0], rows, rules)
    if len(rows) != rules.columns:
        raise MalformedError(
            f"Line {(talon + rows)[-1].line}: The layout has {counted(len(rows), 'column')}, "
            f"but {variant.name} has {rules.columns}. Write one column on each line."
        )
    _check_pack(talon, rows, rules)
    for number, row in enumerate(rows, 1):
        with at_line(row.line):
            _check_column(number, row, variant, rules)
    dealt = [row.cards[depth] for depth in range(rules.depth) for row in rows]
    stock = [card for row in talon for card in row.cards]
    return Deal(variant, rules, in_dealing_order(dealt + stock))


def _row(line: Line) -> _Row:
    cards, face_down, inside = [], [], False
    with at_line(line.number):
        for word in Line(line.number, re.sub("([<>])", r" \1 ", line.text)).words():
            if word in "<>":
                inside = word == "<"
            else:
                cards.append(parse_card(word))
                face_down.append(inside)
    return _Row(line.number, cards, face_down)


def _take_wrapped_lines(talon: _Row, rows: list[_Row], rules: Rules) -> list[_Row]:
    """Takes out of `rows` those that continue the talon: spare lines, while it is short."""
    wrapped: list[_Row] = []
    room = rules.stock_size - len(talon.cards)
    for row in [row for row in rows if row.line > talon.line]:
        if room <= 0 or len(rows) <= rules.columns:
            break
        rows.remove(row)
        wrapped.append(row)
        room -= len(row.cards)
    return wrapped


def _check_pack(talon: list[_Row], columns: list[_Row], rules: Rules) -> None:
    pack = Counter(card for card in DECK * rules.decks if not (rules.aces and card.rank == ACE))
    rows = sorted(talon + columns, key=lambda row: row.line)
    written = Counter(card for row in rows for card in row.cards)
    missing = sorted((pack - written).elements())
    lacks = ", ".join(map(str, missing[:8])) + (" and more" if len(missing) > 8 else "")
    lacks += " is missing." if len(missing) == 1 else " are missing."
    for card in written - pack:
        lines = [row.line for row in rows for other in row.cards if other == card]
        if card not in pack:
            raise MalformedError(f"Line {lines[0]}: Aces start home, so leave out the {card}.")
        where = ", ".join(map(str, sorted(set(lines))[:8]))
        raise MalformedError(
            f"Line {lines[-1]}: {card} is written {len(lines)} times "
            f"(on line {where}), but the pack has {rules.decks}." + (f" {lacks}" if missing else "")
        )
    if missing:
        short = [row for row in columns if len(row.cards) < rules.depth]
        raise MalformedError(f"Line {(short or talon)[0].line}: {lacks}")


def _check_column(number: int, row: _Row, variant: Variant, rules: Rules) -> None:
    if len(row.cards) != rules.depth:
        raise MalformedError(
            f"Column {number} has {counted(len(row.cards), 'card')}, "
            f"but {variant.name} deals {rules.depth} to each."
        )
    # The rules say which cards lie face down, so the marks may be left out, but not misplaced.
    if any(row.face_down) and row.face_down != [n < rules.hidden for n in range(rules.depth)]:
        dealt = f"only the first {counted(rules.hidden, 'card')}" if rules.hidden else "no card"
        raise MalformedError(
            f"Column {number} has the wrong cards in <>: {variant.name} deals {dealt} face down."
        )
