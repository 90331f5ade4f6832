"""The one reader of layouts and records, as people really type and save them."""

from dataclasses import dataclass

from app.engine.deals import Deal, numbered_deal, parse_deal_number
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.game import Game
from app.engine.layouts import guess_variant, read_layout
from app.engine.moves import parse_action
from app.engine.rules import with_house_rules
from app.engine.sheets import Sheet, at_line, read_sheet
from app.engine.variants import Variant, parse_variant

MAX_MOVES = 20_000


@dataclass(frozen=True, slots=True)
class Record:
    """A game as its text leaves it, and the log that leads there. A layout has no moves."""

    game: Game
    log: str = ""


def read_record(text: str | bytes, variant: Variant | None = None, rules: str = "") -> Record:
    """`variant` and `rules` stand in for lines left out, and must agree with lines given.

    Raises MalformedError or IllegalMoveError, naming the line and the cause.
    """
    sheet = read_sheet(text)
    game, log = Game.start(_read_deal(sheet, variant, rules)), []
    words = [(line.number, word) for line in sheet.moves for word in line.words()]
    for count, (number, word) in enumerate(words, 1):
        with at_line(number):
            if max(count, game.moves) > MAX_MOVES:
                raise MalformedError(f"A record holds at most {MAX_MOVES:,} moves.")
            action = parse_action(word)
            try:
                game = game.play(action)
            except IllegalMoveError as error:
                raise IllegalMoveError(f"Move {count}, {action}, is illegal. {error}") from None
        log.append(f"{game.entry} ")
    return Record(game, "".join(log))


def _read_deal(sheet: Sheet, variant: Variant | None, house_rules: str) -> Deal:
    if not (sheet.deal or sheet.columns or sheet.talon):
        raise MalformedError(
            "There is no deal here. Give a “Deal:” line with a number, "
            "or a “Talon:” line followed by the columns."
        )
    if sheet.game:
        with at_line(sheet.game.number):
            named = parse_variant(sheet.game.text)
            if variant not in (None, named):
                raise MalformedError(f"This is a game of {named.name}, not of the one asked for.")
            variant = named
    variant = variant or sheet.titled or guess_variant(sheet)
    if sheet.rules:
        with at_line(sheet.rules.number):
            rules = with_house_rules(variant.rules, sheet.rules.text)
            if house_rules.strip() and rules != with_house_rules(variant.rules, house_rules):
                raise MalformedError("These are not the house rules that were asked for.")
    else:
        rules = with_house_rules(variant.rules, house_rules)

    typed = read_layout(sheet, variant, rules) if sheet.columns or sheet.talon else None
    if not sheet.deal:
        assert typed
        return typed
    with at_line(sheet.deal.number):
        deal = numbered_deal(variant, parse_deal_number(sheet.deal.text), rules)
        if typed and typed.cards != deal.cards:
            raise MalformedError(
                f"Deal {deal.number} has other cards than the layout. Keep one of the two."
            )
    return deal
