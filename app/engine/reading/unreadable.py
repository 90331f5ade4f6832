"""Why a layout, a position or a record cannot be read."""

from app.engine.errors import Illegal, Malformed
from app.engine.malformed import BadRules, UnknownGame
from app.engine.variants import Variant
from app.reason import Reason, Verbatim


class Annotated(Malformed):
    """Adds to another reason, and takes its code."""

    cause: Reason

    def __post_init__(self) -> None:
        object.__setattr__(self, "code", self.cause.code)


class AtLine(Annotated):
    line: int


class InAGuessedGame(Annotated):
    variant: Variant


class InOneOfSeveralGames(Annotated):
    variant: Variant
    alike: tuple[Variant, ...]


class InAnAssumedGame(Annotated):
    variant: Variant


class IllegalInRecord(Illegal):
    number: int
    move: Verbatim
    cause: Reason


class TooLong(Malformed, code="too-long"): ...


class TextTooLong(TooLong):
    most: int


class TooManyLines(TooLong):
    most: int


class LineTooLong(TooLong):
    most: int


class TooMuchBesideMoves(TooLong): ...


class TooManyMoves(TooLong):
    most: int


class NotText(Malformed): ...


class OtherKindOfFile(Malformed):
    kind: str


class OtherFormat(Malformed):
    format: Verbatim


class NoDeal(Malformed): ...


class AddressOfNoDeal(Malformed): ...


class StrayLine(Malformed):
    text: str


class MisspeltHeading(Malformed):
    text: str
    meant: str


class HeadingRepeated(Malformed):
    heading: str
    earlier: int


class NoteOnAHeading(Malformed):
    text: str


class TwoDealNumbers(Malformed):
    one: str
    other: str


class RulesWithoutHeading(BadRules): ...


class RuleInWords(BadRules):
    text: str
    rule: Verbatim


class OtherRulesAsked(BadRules): ...


class TitleOfNoGame(UnknownGame):
    text: str
    keys: tuple[Verbatim, ...]


class OtherGameAsked(Malformed, code="other-game"):
    named: Variant
    asked: Variant


class AmbiguousGame(Malformed, code="ambiguous-game"): ...


class TitleOfTwoGames(AmbiguousGame):
    one: Variant
    other: Variant


class StockOrTable(AmbiguousGame):
    as_table: Variant
    as_stock: Variant


class BadLayout(Malformed, code="bad-layout"): ...


class OtherCardsThanDeal(BadLayout):
    number: Verbatim


class NoStock(BadLayout): ...


class WrongColumnCount(BadLayout):
    count: int
    variant: Variant
    columns: int


class ColumnMissing(BadLayout):
    column: int


class ColumnRepeated(BadLayout):
    column: int
    earlier: int


class WrongDepth(BadLayout):
    column: int
    count: int
    variant: Variant
    depth: int


class NothingDealtFaceDown(BadLayout):
    column: int
    variant: Variant


class WrongCardsFaceDown(BadLayout):
    column: int
    variant: Variant
    count: int


class AceWritten(BadLayout):
    card: Verbatim


class CardsMissing(BadLayout):
    cards: tuple[Verbatim, ...]
    count: int


class ManyCardsMissing(BadLayout):
    cards: tuple[Verbatim, ...]
    count: int


class CardDoubled(BadLayout):
    card: Verbatim
    times: int
    lines: tuple[int, ...]
    count: int  # of lines
    decks: int


class DoubledAndMissing(BadLayout):
    doubled: Reason
    missing: Reason


class ImpossiblePosition(Malformed, code="impossible-position"): ...


class CardsUnaccounted(ImpossiblePosition):
    cause: Reason
    home: bool  # the card that is written too often is also on a foundation


class WrongColumnCountInPlay(ImpossiblePosition):
    count: int
    variant: Variant
    columns: int


class PositionInRows(ImpossiblePosition): ...


class TooManyFoundations(ImpossiblePosition):
    cards: tuple[Verbatim, ...]
    count: int  # of foundations for each suit


class FaceDownOutsideColumns(ImpossiblePosition):
    card: Verbatim


class FaceDownOnTop(ImpossiblePosition):
    card: Verbatim
    column: int


class FaceDownOverFaceUp(ImpossiblePosition):
    card: Verbatim
    column: int


class TooManyFaceDown(ImpossiblePosition):
    count: int
    column: int
    variant: Variant
    hidden: int


class NotRedeals(Malformed):
    text: str


class RulesHaveNoRedeals(ImpossiblePosition): ...


class WrongRedeals(ImpossiblePosition):
    text: str
    rule: Verbatim


class RedealsInADeal(ImpossiblePosition): ...
