"""What a review can say about two ways to play a turn: the one played, and a better one."""

from enum import StrEnum

from app.engine.cards import Card
from app.engine.moves import Column
from app.reason import Reason
from app.solver.explaining.needs import Whereabouts


class Need(StrEnum):
    """Why a card should not be buried."""

    NEXT = "next"  # for home, on the table from which both lines start
    NEXT_BY_THEN = "next by then"  # only after the played line's other moves
    LOW = "low"  # and not far from its turn


class Fault(Reason):
    """Something that the played line does, and the better one does not."""

    card: Card


class BetterEmpty(Fault):
    """`card` is left in an empty column, where the better line puts nothing."""


class FilledSpace(BetterEmpty): ...


class KingInSpace(BetterEmpty): ...


class RoomToDigColumn(BetterEmpty):
    """Late in the game, `buried` is next for home, and its column's top card has nowhere to go."""

    buried: Card
    column: Column


class RoomToDigWaste(BetterEmpty):
    """Late in the game, the top one of `count` cards in the waste has nowhere to go."""

    count: int


class RoomWanted(Fault):
    """`card` is left in an empty column, and the better line has another use for one."""


class NeededRoom(RoomWanted):
    """The better line moves other cards by way of empty columns, and never puts `card` in one."""

    only: bool  # whether `card` took the one empty column that there was at the start
    other: Card  # the first to need the room


class FilledTooSoon(RoomWanted):
    """The better line puts `card` in an empty column too, but first needs one to move `other`."""

    other: Card
    run: bool


class MisspentSpace(RoomWanted):
    other: Card  # which the better line puts in an empty column


class SpaceWouldUncover(RoomWanted):
    other: Card
    beneath: Card


class SpaceWouldReturn(RoomWanted):
    other: Card
    column: Column  # which the better line then empties


class Covered(Fault):
    """`card` is left on `onto`, which could go home from the start."""

    onto: Card


class Buried(Fault):
    """`card` is left on `onto`, and `buried` is further down the column."""

    onto: Card
    buried: Card
    column: Column
    need: Need


class BuriedEarly(Fault):
    """`card` is left on `onto`, with `count` cards over a low one whose turn is some way off."""

    onto: Card
    buried: Card
    column: Column
    count: int


class Cluttered(Fault):
    """`card` is left on a column with `count` cards beneath its run, face up or down."""

    column: Column
    count: int


class Lengthened(Fault):
    """`card` is left on a column that had `count` cards, one or two."""

    column: Column
    count: int


class Blocked(Fault):
    """`card` is left on `onto`, which the better line moves."""

    onto: Card


class BlockedFromHome(Blocked): ...


class BlockedFromEmptying(Blocked):
    column: Column


class BlockedFromUncovering(Blocked):
    beneath: Card


class BlockedFromTurning(Blocked): ...


class BuiltTooSoon(Blocked):
    """The better line puts `card` there too, once `onto` has moved."""


class TookPlace(Fault):
    """`card` is left on `onto`, where the better line puts `other`."""

    onto: Card
    other: Card
    twin: bool


class SentHostHome(Fault):
    """The better line puts `guest` on this card."""

    guest: Card


class SentPlaceHome(Fault):
    """The better line leaves this card in play, and `guest` would fit on it."""

    guest: Card
    where: Whereabouts


class TookTwinsTurn(Fault):
    """The card goes home, on the only foundation that its twin could have gone to."""


class WrongTwin(Fault):
    column: Column  # of the twin that the better line sends home


class WrongTwinForWaste(Fault):
    """The better line sends home the twin in the waste."""


class Gain(Reason):
    """Something that the better line does, and the played one does not."""


class Saves(Gain):
    """The played line leaves this card on top of the waste, and draws."""

    card: Card


class SavesHome(Saves): ...


class SavesToSpace(Saves): ...


class SavesOnto(Saves):
    onto: Card
    prepared: bool  # whether `onto` has first to be brought into play


class PlaysFromWaste(Gain):
    count: int  # more than the played line
    card: Card  # the one that is needed most


class MoreSpace(Gain):
    column: Column


class KeepsSpace(Gain):
    count: int
    against: int


class TurnsUpCard(Gain):
    column: Column


class Reaches(Gain):
    """About a card that the played line leaves covered."""

    card: Card
    column: Column


class DigsOutForHome(Reaches): ...


class FreesNeeded(Reaches):
    next_home: bool  # or else low


class DigsTowards(Reaches):
    count: int  # of the cards that cover it
    against: int


class LeavesPlace(Gain):
    """`card` is left on top of a column, and `guest` has no such place after the played line."""

    card: Card
    guest: Card
    where: Whereabouts


class MorePlaces(Gain):
    count: int
    against: int


class MoreHome(Gain):
    count: int
    card: Card  # one of them


class NearlyEmpties(Gain):
    column: Column
    count: int  # of the cards left


class LongerRun(Gain):
    card: Card  # the highest
    count: int


class Tidies(Gain):
    """`card` leaves one that it does not fit, for one that it does."""

    card: Card
    onto: Card
    column: Column  # that it leaves


class Result(StrEnum):
    """What a long combination comes to."""

    WIN = "win"
    NO_WASTE = "no waste"  # and several more cards home
    HOME = "home"
    SPACE = "space"


class Outcome(Reason):
    result: Result
    count: int  # of the cards home, beyond the played line's


class Idea(Reason):
    """A long combination, by what it opens first. Its `Outcome` is told after it."""


class EmptiesFirst(Idea):
    emptied: Column


class DigsFirst(Idea):
    card: Card
    column: Column


class DigsThenEmpties(Idea):
    card: Card
    column: Column
    emptied: Column


class DeepInWaste(Reason):
    """Where a card that has been named lies at the start."""

    card: Card
    count: int  # of the cards on top of it


class Stake(Reason):
    """Why a card that is left in the waste will be missed."""

    card: Card


class TwinInWaste(Stake): ...


class LowInWaste(Stake): ...


class Both(Reason):
    first: Reason
    second: Reason


class NothingStandsOut(Reason): ...
