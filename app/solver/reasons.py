"""What a hint can say: a move and its purpose, why to draw instead, or why there is no move.

Where a purpose names a card, `twin` says that the move names another just like it.
"""

from app.engine.cards import Card
from app.engine.moves import Column
from app.reason import Reason
from app.solver.explaining.needs import Whereabouts


class AlreadyWon(Reason): ...


class ProvenLost(Reason):
    """No order of the unseen cards would allow a win."""


class NoWayInSight(Reason):
    """The game may still be winnable."""


class OnlyDraw(Reason): ...


class BestToDraw(Reason):
    """The only moves take a card down, or shift one from run to run."""


class KeepSpace(Reason):
    count: int  # of the empty columns


class KeepSpaceFrom(Reason):
    card: Card  # in the waste


class Drawback(Reason):
    """A move that tempts, and why the coach passes it by."""

    card: Card


class KingWouldBlock(Drawback): ...


class StaysAsPlace(Drawback):
    guest: Card
    where: Whereabouts


class TwinNeedsHome(Drawback): ...


class HomeCanWait(Drawback): ...


class RatherNotHome(Drawback): ...


class BuildDrawback(Drawback):
    onto: Card


class WouldCover(BuildDrawback):
    """`onto` can go home."""


class WouldBury(BuildDrawback):
    buried: Card
    twin: bool


class WouldDelayTurning(BuildDrawback): ...


class WouldTakePlace(BuildDrawback):
    rival: Card
    twin: bool


class WouldFillShortColumn(BuildDrawback): ...


class FreesNothing(BuildDrawback):
    uncovered: Card
    twin: bool


class BuildCanWait(BuildDrawback): ...


class RatherNotBuild(BuildDrawback): ...


class DrawInstead(Reason):
    drawback: Drawback


class DrawFirst(Reason):
    """The move that tempts will still be there after the draw."""

    drawback: Drawback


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


class BeforeBothBuried(Purpose):
    card: Card


class LowWorthSpace(Purpose): ...


class SpaceToSpare(Purpose): ...


class ThinsWaste(Purpose): ...


class NotNeeded(Purpose):
    """Each card that fits on the one sent home is in a run, or is home or can go there."""


class OffersHost(Purpose):
    """Cards can be built on the one that is taken down."""


class BackInPlay(Purpose): ...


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


class ClearsPlace(AboutCard):
    """The plan builds this card on the one that is uncovered, which goes unnamed."""


class UncoversHost(AboutCard):
    """The plan builds this card on the one that is uncovered."""

    host: Card
    host_twin: bool


class Uncovering(Purpose):
    """What is gained by uncovering a card that the plan does not use."""

    card: Card


class UncoversNeeded(Uncovering):
    next_home: bool  # or else low


class OpensPlace(Uncovering):
    guest: Card
    where: Whereabouts


class TowardsCard(Uncovering):
    buried: Card
    column: Column


class TowardsSpace(Uncovering):
    column: Column


class TowardsTurning(Uncovering):
    column: Column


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


class Aim(Reason):
    """What the plan comes to, by steps that depend on this move."""


class ToEmpty(Aim):
    column: Column


class ToTurnUp(Aim):
    column: Column


class ToPlayWaste(Aim):
    card: Card


class ToDigWaste(Aim):
    count: int


class ToSendHome(Aim):
    card: Card


class ToSendMany(Aim): ...


class ToSettle(Aim):
    """The plan for an ending stops short of a win."""


class ToRegainSpace(Aim): ...


class Explained(Reason):
    action: Action
    purpose: Purpose


class Planned(Reason):
    action: Action
    purpose: Purpose
    aim: Aim
