"""The one reader of layouts, positions and records, as people really type and save them."""

from dataclasses import dataclass

from app.engine.deals import Deal, numbered_deal, parse_deal_number
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.game import Game
from app.engine.moves import Command, parse_action
from app.engine.position import starting_from
from app.engine.reading.addresses import holds_an_address
from app.engine.reading.layouts import layout_of
from app.engine.reading.midgames import could_be_a_deal, read_position, redeals_used
from app.engine.reading.naming import Naming, name_the_game
from app.engine.reading.sheets import Sheet, read_sheet
from app.engine.reading.titles import Title, read_remark, read_title
from app.engine.reading.typed import Line, at_line
from app.engine.reading.unreadable import (
    AddressOfNoDeal,
    AtLine,
    IllegalInRecord,
    NoDeal,
    OtherCardsThanDeal,
    OtherRulesAsked,
    RedealsInADeal,
    RuleInWords,
    RulesWithoutHeading,
    TooManyMoves,
    TwoDealNumbers,
)
from app.engine.rules import Rules, with_house_rules
from app.engine.variants import Variant
from app.reason import Verbatim

MAX_MOVES = 20_000


@dataclass(frozen=True, slots=True)
class Record:
    """A game as its text leaves it, and the log that leads there. A layout has no moves."""

    game: Game
    log: str = ""
    guessed: bool = False  # neither the text nor the caller plainly named the game


def read_record(text: str | bytes, variant: Variant | None = None, rules: str = "") -> Record:
    """`variant` and `rules` stand in for lines left out, and must agree with lines given.

    Raises MalformedError or IllegalMoveError, naming the line and the cause.
    """
    sheet = read_sheet(text)
    titles = _titles(sheet)
    _refuse_no_deal(sheet, titles)
    stated = _house_rules(sheet, titles)
    naming = name_the_game(sheet, titles, variant, stated.text if stated else rules)
    chosen = _rules(naming.variant, stated, rules)
    if not sheet.rules:  # which has the last word
        _check_claims(titles, chosen)
    number = sheet.deal or (None if sheet.has_cards else _number(titles))
    deal = _deal(sheet, number, naming, chosen)
    try:
        game, log = _played(deal, sheet.moves)
    except IllegalMoveError as error:
        raise IllegalMoveError(naming.explaining(error.reason)) from None
    return Record(game, log, naming.guessed)


def _titles(sheet: Sheet) -> list[Title]:
    """Without cards or a Deal: line, the first title with a number is where the deal begins."""
    titles = [read_title(sheet.game)] if sheet.game else []
    begun, needs_number = False, not (sheet.deal or sheet.has_cards)
    for line in sheet.titles:
        titles.append(read_remark(line) if begun else read_title(line))
        begun |= needs_number and titles[-1].plain and bool(titles[-1].numbers)
    remarks = map(read_remark, sheet.remarks)
    return titles + [remark for remark in remarks if not _links_elsewhere(remark, sheet)]


def _links_elsewhere(remark: Title, sheet: Sheet) -> bool:
    """Below a Deal: line, the address of another deal says nothing of this one."""
    return bool(remark.linked and sheet.deal and sheet.deal.text not in remark.numbers)


def _refuse_no_deal(sheet: Sheet, titles: list[Title]) -> None:
    """Before any question about the game, whose answer would not help."""
    if sheet.deal or sheet.has_cards or any(title.numbers for title in titles):
        return
    for line in sheet.titles:
        if holds_an_address(line.text):
            raise MalformedError(AtLine(AddressOfNoDeal(), line.number))
    raise MalformedError(NoDeal())


def _check_claims(titles: list[Title], rules: Rules) -> None:
    for title in titles:
        for claim in title.claims:
            if not claim.holds_in(rules):
                unmet = RuleInWords(claim.text, Verbatim(claim.as_house_rule))
                raise MalformedError(AtLine(unmet, title.line))


def _house_rules(sheet: Sheet, titles: list[Title]) -> Line | None:
    """From the Rules: line, or a title such as "Lucas, deal 2, redeals=1"."""
    stated = sheet.rules
    for title in titles:
        if not title.rules or (stated and title.rules.lower() in stated.text.lower()):
            continue
        if stated or not (title.plain and title.games):
            raise MalformedError(AtLine(RulesWithoutHeading(), title.line))
        stated = Line(title.line, title.rules)
    return stated


def _number(titles: list[Title]) -> Line:
    """A number beside a game's name is the deal's, sooner than a forum's "Post #3"."""
    numbered = [title for title in titles if title.numbers]
    likeliest = (
        [title for title in numbered if title.plain and title.games]
        or [title for title in numbered if title.games]
        or [title for title in numbered if title.plain]
        or numbered
    )
    first, *later = (Line(title.line, number) for title in likeliest for number in title.numbers)
    for other in later:
        if other.text != first.text:
            raise MalformedError(AtLine(TwoDealNumbers(first.text, other.text), other.number))
    return first


def _rules(variant: Variant, stated: Line | None, asked: str) -> Rules:
    if not stated:
        return with_house_rules(variant.rules, asked)
    with at_line(stated.number):
        rules = with_house_rules(variant.rules, stated.text)
        if asked.strip() and rules != with_house_rules(variant.rules, asked):
            raise MalformedError(OtherRulesAsked())
    return rules


def _deal(sheet: Sheet, numbered: Line | None, naming: Naming, rules: Rules) -> Deal:
    try:
        typed = _typed(sheet, naming.variant, rules) if sheet.has_cards else None
    except MalformedError as error:
        raise MalformedError(naming.explaining(error.reason)) from None
    if not (typed and typed.is_position) and sheet.redeals and redeals_used(sheet.redeals, rules):
        raise MalformedError(AtLine(RedealsInADeal(), sheet.redeals.number))
    if not numbered:
        assert typed
        return typed
    with at_line(numbered.number):
        deal = numbered_deal(naming.variant, parse_deal_number(numbered.text), rules)
    if typed and typed.is_position:
        return typed  # the number only says where it came from
    if typed and typed.cards != deal.cards:
        differ = AtLine(OtherCardsThanDeal(Verbatim(deal.number)), numbered.number)
        raise MalformedError(naming.explaining(differ))
    return deal


def _typed(sheet: Sheet, variant: Variant, rules: Rules) -> Deal:
    """A position in which nothing has been played is the deal itself."""
    if not sheet.in_progress:
        return layout_of(sheet, rules).deal(variant)
    if could_be_a_deal(sheet, rules):
        layout = layout_of(sheet, rules)
        # A deal may leave out all its <>. With only some left out, cards have been turned up.
        marks = {sum(card.face_down for card in column.cards) for column in layout.columns}
        unmarked = not any(line.marked for line in layout.lines)
        as_dealt = layout.misfit == 0 and (unmarked or marks == {rules.hidden})
        if as_dealt and not redeals_used(sheet.redeals, rules):
            return layout.deal(variant)
    return starting_from(variant, read_position(sheet, variant, rules))


def _played(deal: Deal, lines: list[Line]) -> tuple[Game, str]:
    game, log, work = Game.start(deal), list[str](), 0
    for line in lines:
        with at_line(line.number):
            for word in line.words():
                action, before = parse_action(word), game
                try:
                    game = game.replay(action)
                except IllegalMoveError as error:
                    illegal = IllegalInRecord(len(log) + 1, Verbatim(action), error.reason)
                    raise IllegalMoveError(illegal) from None
                # One word can make or take back a hundred moves, and each of them is work.
                work += 1 if action is Command.RESTART else max(1, abs(game.moves - before.moves))
                if work > MAX_MOVES:
                    raise MalformedError(TooManyMoves(MAX_MOVES))
                log.append(f"{game.entry} ")
    return game, "".join(log)
