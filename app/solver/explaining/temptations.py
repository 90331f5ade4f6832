"""Says why to draw when a move is on offer: names the most tempting one, and its drawback."""

from enum import IntEnum, auto

from app.engine.cards import KING, Card
from app.engine.legal import Lift, lifts
from app.engine.moves import Column, Transfer, Waste
from app.engine.view import View
from app.reason import Reason
from app.solver import reasons
from app.solver.explaining.needs import (
    guest_for,
    has_place,
    held_up_by,
    rival_for,
    twin_waiting,
    urgency,
)
from app.solver.explaining.tryout import Stop


class _Appeal(IntEnum):
    """The kinds of move, from the least tempting to the most."""

    NONE = auto()  # from one run to another, or down from home
    COLUMN_TO_SPACE = auto()
    COLUMN_BUILD = auto()
    WASTE_TO_SPACE = auto()
    EMPTYING_BUILD = auto()
    COLUMN_HOME = auto()
    WASTE_BUILD = auto()
    WASTE_HOME = auto()


def reason_to_draw(view: View) -> Reason:
    movable = lifts(view)
    if not movable:
        return reasons.OnlyDraw()
    lift = max(movable, key=lambda lift: (_appeal(view, lift), -lift.card.rank))
    match _appeal(view, lift):
        case _Appeal.NONE:
            return reasons.BestToDraw()
        case _Appeal.COLUMN_TO_SPACE:
            return reasons.KeepSpace(len(view.empty_columns()))
        case _Appeal.WASTE_TO_SPACE if lift.card.rank == KING:
            return reasons.DrawInstead(reasons.KingWouldBlock(lift.card))
        case _Appeal.WASTE_TO_SPACE:
            return reasons.KeepSpaceFrom(lift.card)
        case _Appeal.COLUMN_HOME | _Appeal.WASTE_HOME:
            return _passing_over(view, lift, _against_home(view, lift))
    # The player would choose the best of its places, so that is the one to speak of.
    index = min(lift.builds, key=lambda index: _harm(view, lift.card, index))
    return _passing_over(view, lift, _against_build(view, lift, index))


def _passing_over(view: View, lift: Lift, drawback: reasons.Drawback) -> Reason:
    """A move that outlasts the draw is only put off, and a later hint may well make it."""
    says_so = isinstance(drawback, reasons.HomeCanWait | reasons.BuildCanWait)
    if _can_wait(view, lift) and not says_so:
        return reasons.DrawFirst(drawback)
    return reasons.DrawInstead(drawback)


def _appeal(view: View, lift: Lift) -> _Appeal:
    source = lift.source
    if isinstance(source, Waste):
        if lift.home is not None:
            return _Appeal.WASTE_HOME
        return _Appeal.WASTE_BUILD if lift.builds else _Appeal.WASTE_TO_SPACE
    if isinstance(source, Column):
        if lift.home is not None:
            return _Appeal.COLUMN_HOME
        if lift.builds and lift.cards == view.run_length(source.index):
            empties = lift.cards == view.height(source.index)
            return _Appeal.EMPTYING_BUILD if empties else _Appeal.COLUMN_BUILD
    return _Appeal.COLUMN_TO_SPACE if view.empty_columns() else _Appeal.NONE


def _against_home(view: View, lift: Lift) -> reasons.Drawback:
    card = lift.card
    if isinstance(lift.source, Column) and (wanted := guest_for(view, card)):
        return reasons.StaysAsPlace(card, *wanted)
    if twin_waiting(view, card):
        return reasons.TwinNeedsHome(card)
    return reasons.HomeCanWait(card) if _can_wait(view, lift) else reasons.RatherNotHome(card)


def _harm(view: View, card: Card, index: int) -> tuple[float, int]:
    buried = held_up_by(view, card, view.columns[index])
    return urgency(view, buried) if buried else 0, view.height(index) - view.run_length(index)


def _against_build(view: View, lift: Lift, index: int) -> reasons.Drawback:
    card, column, source = lift.card, view.columns[index], lift.source
    onto = column[-1]
    if buried := held_up_by(view, card, column):
        if buried is onto:
            return reasons.WouldCover(card, onto)
        return reasons.WouldBury(card, onto, buried, buried in (card, onto))
    if view.face_down[index]:
        return reasons.WouldDelayTurning(card, onto)
    if len(lift.builds) == 1 and (rival := rival_for(view, onto, card)):
        return reasons.WouldTakePlace(card, onto, rival, rival == card)
    if isinstance(source, Column):
        left = view.columns[source.index][: -lift.cards]
        after = Stop(view, [Transfer(source, Column(index), lift.cards)]).view
        if left and not (view.empty_columns() or has_place(after, left[-1])):
            return reasons.FreesNothing(card, onto, left[-1], left[-1] in (card, onto))
    elif len(column) == 1 and onto.rank != KING:
        return reasons.WouldFillShortColumn(card, onto)
    elif view.run_length(index) < len(column):
        buried = min(column[: -view.run_length(index)])
        return reasons.WouldBury(card, onto, buried, buried in (card, onto))
    return (reasons.BuildCanWait if _can_wait(view, lift) else reasons.RatherNotBuild)(card, onto)


def _can_wait(view: View, lift: Lift) -> bool:
    """A draw changes no column, and buries only the top of a closed waste."""
    return isinstance(lift.source, Column) or view.waste_is_open
