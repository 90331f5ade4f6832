"""Turning the lines of a game in progress into a position, or saying why it cannot be one."""

import re

from app.engine.cards import ACE, DECK, SUITS, Card, Pile
from app.engine.errors import MalformedError
from app.engine.position import Position
from app.engine.reading.packs import codes, fault_in_pack, spare_card
from app.engine.reading.rows import Row, Written
from app.engine.reading.sheets import Sheet
from app.engine.reading.typed import Line, at_line
from app.engine.reading.unreadable import (
    AtLine,
    CardsUnaccounted,
    FaceDownOnTop,
    FaceDownOutsideColumns,
    FaceDownOverFaceUp,
    NotRedeals,
    PositionInRows,
    RulesHaveNoRedeals,
    TooManyFaceDown,
    TooManyFoundations,
    WrongColumnCountInPlay,
    WrongRedeals,
)
from app.engine.rules import Rules, rule_words
from app.engine.variants import Variant
from app.reason import Verbatim

_MOST_REDEALS = 50_000  # a snapshot counts them in two bytes, and the game may add more
_REDEALS = re.compile(r"(?:(?P<used>[0-9]{1,9}) used)? ?(?:(?P<left>[0-9]{1,9}|unlimited) left)?")


def could_be_a_deal(sheet: Sheet, rules: Rules) -> bool:
    """Whether its lines for the waste, the foundations and redeals show nothing played yet."""
    home = sorted(_cards(sheet.foundations))
    aces = sorted(card for card in DECK * rules.decks if rules.aces and card.rank == ACE)
    used = sheet.redeals and re.match("[0-9]*[1-9][0-9]* used", sheet.redeals.text[:20])
    return home in ([], aces) and not _cards(sheet.waste) and not used


def position_misfit(sheet: Sheet, rules: Rules) -> int:
    """By about how many cards the shape is not one that play under these rules could leave."""
    undealt = len(_cards(sheet.talon)) + len(_cards(sheet.waste))
    home = sum(top.card.rank for top in _tops(sheet, rules))
    hidden = max((sum(card.face_down for card in row.cards) for row in sheet.columns), default=0)
    return (
        abs(undealt + home + sum(map(len, sheet.columns)) - rules.pack_size)
        + (abs(len(sheet.columns) - rules.columns) * rules.depth if sheet.columns else 0)
        + (undealt > rules.stock_size)
        + (hidden > rules.hidden)
    )


def read_position(sheet: Sheet, variant: Variant, rules: Rules) -> Position:
    headed = [row for row in (sheet.talon, sheet.waste, sheet.foundations) if row]
    columns = sheet.columns or [Row(headed[0].line, ())] * rules.columns
    with at_line(columns[-1].line):
        if sheet.across:
            raise MalformedError(PositionInRows())
        if len(columns) != rules.columns:
            raise MalformedError(WrongColumnCountInPlay(len(columns), variant, rules.columns))
    tops = _tops(sheet, rules)
    for each in (*tops, *(sheet.waste.cards if sheet.waste else ())):
        if each.face_down:
            raise MalformedError(AtLine(FaceDownOutsideColumns(Verbatim(each.card)), each.line))
    foundations = [pile for suit in SUITS for pile in _foundations(tops, suit, rules)]
    home = [Written(card, top.line, False) for top in tops for card in _up_to(top.card)]
    rows = [row for row in (sheet.talon, sheet.waste, *columns) if row]
    written = home + [each for row in rows for each in row.cards]
    if fault := fault_in_pack(written, DECK * rules.decks, min(row.line for row in headed)):
        line, reason = fault
        is_home = spare_card(written, DECK * rules.decks) in {each.card for each in home}
        raise MalformedError(AtLine(CardsUnaccounted(reason, is_home), line))
    for number, column in enumerate(columns, 1):
        with at_line(column.line):
            _check_face_down(number, column, variant, rules)
    return Position(
        rules,
        columns=tuple(tuple(c.card for c in row.cards if not c.face_down) for row in columns),
        face_down=tuple(tuple(c.card for c in row.cards if c.face_down) for row in columns),
        foundations=tuple(foundations),
        waste=_cards(sheet.waste),
        stock=_cards(sheet.talon),
        redeals=redeals_used(sheet.redeals, rules),
    )


def redeals_used(line: Line | None, rules: Rules) -> int:
    """Reads "1 used", "2 left", or both."""
    if not line:
        return 0
    allowed, rule = rules.redeals, rule_words(rules)["redeals"]
    text = re.sub(r"\b(?:none|no)\b", "0", " ".join(line.words()).lower())
    if text == rule:
        return 0  # it only repeats the rule
    with at_line(line.number):
        if not (match := _REDEALS.fullmatch(text)):
            raise MalformedError(NotRedeals(line.text))
        used, left = int(match["used"] or 0), match["left"]
        if allowed is None:
            possible = used <= _MOST_REDEALS and left in (None, rule)
        elif left and left.isdigit():
            used = used if match["used"] else allowed - int(left)
            possible = used >= 0 and used + int(left) == allowed
        else:
            possible = used <= allowed and not left
        if not possible and allowed == 0:
            raise MalformedError(RulesHaveNoRedeals())
        if not possible:
            raise MalformedError(WrongRedeals(line.text, Verbatim(f"redeals={rule}")))
    return used


def _cards(row: Row | None) -> Pile:
    return tuple(each.card for each in row.cards) if row else ()


def _tops(sheet: Sheet, rules: Rules) -> tuple[Written, ...]:
    """As in a deal, aces that start home may be left out, if they all are."""
    rows = [row for row in (sheet.foundations, sheet.talon, sheet.waste, *sheet.columns) if row]
    tops = sheet.foundations.cards if sheet.foundations else ()
    if tops or not rules.aces or any(card.rank == ACE for row in rows for card in _cards(row)):
        return tops
    return tuple(Written(Card(ACE, suit), rows[0].line, False) for suit in SUITS * rules.decks)


def _up_to(top: Card) -> Pile:
    return tuple(Card(rank, top.suit) for rank in range(ACE, top.rank + 1))


def _foundations(tops: tuple[Written, ...], suit: str, rules: Rules) -> list[Pile]:
    """A suit's piles, the taller first."""
    cards = [top.card for top in tops if top.card.suit == suit]
    if len(cards) > rules.decks:
        raise MalformedError(AtLine(TooManyFoundations(codes(cards), rules.decks), tops[0].line))
    piles = [_up_to(card) for card in sorted(cards, reverse=True)]
    return piles + [()] * (rules.decks - len(piles))


def _check_face_down(number: int, column: Row, variant: Variant, rules: Rules) -> None:
    hidden = [each.card for each in column.cards if each.face_down]
    if hidden and column.cards[-1].face_down:
        raise MalformedError(FaceDownOnTop(Verbatim(hidden[-1]), number))
    if not all(each.face_down for each in column.cards[: len(hidden)]):
        raise MalformedError(FaceDownOverFaceUp(Verbatim(hidden[-1]), number))
    if len(hidden) > rules.hidden:
        raise MalformedError(TooManyFaceDown(len(hidden), number, variant, rules.hidden))
