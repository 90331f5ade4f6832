"""What a hint can say: a move and its purpose, or why there is no move.

Where a purpose names a card, `twin` says that the move names another just like it.
"""

from app.engine.cards import Card
from app.engine.moves import Column
from app.reason import Reason


class AlreadyWon(Reason): ...


class ProvenLost(Reason):
    """No order of the unseen cards would allow a win."""


class NoWayInSight(Reason):
    """The game may still be winnable."""


class OnlyDraw(Reason): ...


class BestToDraw(Reason): ...


class AnotherPass(Reason): ...


class SafeHome(Reason):
    card: Card


class Action(Reason):
    card: Card  # of a run, the highest


class SendHome(Action): ...


class OntoCard(Action):
    onto: Card


class CardOnto(OntoCard): ...


class RunOnto(OntoCard): ...


class WasteOnto(OntoCard): ...


class DownOnto(OntoCard): ...


class IntoSpace(Action): ...


class CardToSpace(IntoSpace): ...


class RunToSpace(IntoSpace): ...


class WasteToSpace(IntoSpace): ...


class DownToSpace(IntoSpace): ...


class Purpose(Reason): ...


class TurnsUp(Purpose): ...


class Empties(Purpose):
    column: Column


class BeforeBuried(Purpose): ...


class ThinsWaste(Purpose): ...


class OffersHost(Purpose):
    """Cards can be built on the one that is taken down."""


class AboutCard(Purpose):
    card: Card
    twin: bool


class Uncovers(AboutCard): ...


class Frees(AboutCard):
    """The plan moves the card that is uncovered, and it can move at once."""


class FreesForHome(AboutCard):
    """The plan sends home the card that is uncovered, and it can go at once."""


class MovesLater(AboutCard):
    """The plan moves the card that is uncovered, but there is no place for it yet."""


class HomeLater(AboutCard):
    """The plan sends home the card that is uncovered, but no foundation takes it yet."""


class Follows(AboutCard):
    """The plan sends this card home on top of the one that goes now."""


class Hosts(AboutCard):
    """The plan builds this card on the card or run that moves now."""


class UncoversHost(AboutCard):
    """The plan builds this card on the one that is uncovered."""

    host: Card
    host_twin: bool


class TwinTowardsCard(Purpose):
    """A card crosses from one twin to the other, which leaves less on top of `buried`."""

    card: Card  # the twin that is uncovered
    buried: Card
    column: Column


class TwinTowardsSpace(Purpose):
    card: Card
    column: Column


class TwinTowardsTurning(Purpose):
    card: Card
    column: Column


class Explained(Reason):
    action: Action
    purpose: Purpose
