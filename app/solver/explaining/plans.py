"""Finds what a hinted move is for, by reading the plan behind it."""

from app.engine.autoplay import is_safe, safe_move
from app.engine.cards import ACE, Card
from app.engine.legal import lifts
from app.engine.moves import Column, Foundation, Move, Stock, Transfer, Waste
from app.engine.position import apply
from app.engine.view import View
from app.reason import Reason
from app.solver import reasons
from app.solver.explaining.aims import aim_of
from app.solver.explaining.needs import LOW, guest_for, most_pressing
from app.solver.explaining.temptations import reason_to_draw
from app.solver.explaining.tryout import Step, Stop, with_stand_ins
from app.solver.kernel.planner import MAX_PLAN


class Plan:
    """The moves that the coach has in mind, tried out with stand-ins for the unseen cards."""

    def __init__(self, view: View) -> None:
        self._position = with_stand_ins(view)
        self.steps: list[Step] = []
        self._chosen = 0  # moves, without the safe ones that are taken as read

    @property
    def view(self) -> View:
        return self._position.view

    @property
    def settles(self) -> bool:
        """Whether it is the whole plan for an ending, and comes to no more than some cards home."""
        start, end = self.steps[0].view, self.view
        is_whole = 1 < self._chosen < MAX_PLAN
        goes_on = end.won or end.unseen_count < start.unseen_count
        return start.is_ending and is_whole and not goes_on and end.home > start.home

    def add(self, move: Transfer, *, then_safe: bool = True) -> bool:
        """Makes a move, and the safe ones after it. False once a stand-in has come to light."""
        unseen = self.view.unseen_count
        self._chosen += 1
        following: Transfer | None = move
        while following:
            self.steps.append(Step(self.view, following))
            self._position = apply(self._position, following)
            if self.view.unseen_count < unseen:
                return False
            if not then_safe:
                break
            following = safe_move(self.view) or safe_move(self.view, uncover=True)
        return True


def reason_to_turn(view: View, move: Move) -> Reason:
    """For a draw or a redeal."""
    if move is Stock.REDEAL:
        return reasons.AnotherPass()
    return reason_to_draw(view)


def reason_for(plan: Plan) -> Reason:
    first, *later = plan.steps
    if first.goes_home and is_safe(first.view, first.card):
        return reasons.SafeHome(first.card)
    action, purpose = _action(first), _purpose(first, later)
    # What sends cards home explains itself, unless it costs an empty column.
    if isinstance(purpose, reasons.FreesForHome | reasons.Follows) and not first.fills_space:
        return reasons.Explained(action, purpose)
    named = [first.card, first.host, *vars(purpose).values()]
    if aim := reasons.ToSettle() if plan.settles else aim_of(plan.steps, named):
        return reasons.Planned(action, _in_brief(purpose), aim)
    return reasons.Explained(action, purpose)


def _in_brief(purpose: reasons.Purpose) -> reasons.Purpose:
    """With an aim to follow it, a purpose need say only what happens at once."""
    match purpose:
        case reasons.MovesLater(card, twin) | reasons.HomeLater(card, twin):
            return reasons.Uncovers(card, twin)
        case reasons.BeforeBothBuried() | reasons.LowWorthSpace() | reasons.SpaceToSpare():
            return reasons.BeforeBuried()
        case reasons.Uncovering(card):
            return reasons.Uncovers(card, twin=False)
        case reasons.TwinTowardsCard() | reasons.TwinTowardsSpace() | reasons.TwinTowardsTurning():
            return reasons.Uncovers(purpose.card, twin=True)
        case reasons.UncoversHost(card, twin):
            return reasons.ClearsPlace(card, twin)
    return purpose


def _action(step: Step) -> reasons.Action:
    card, host = step.card, step.host
    match step.move:
        case _ if step.goes_home:
            return reasons.SendHome(card)
        case Transfer(Foundation()):
            return reasons.DownOnto(card, host) if host else reasons.DownToSpace(card)
        case Transfer(Waste()):
            return reasons.WasteOnto(card, host) if host else reasons.WasteToSpace(card)
        case Transfer(count=1):
            return reasons.CardOnto(card, host) if host else reasons.CardToSpace(card)
    return reasons.RunOnto(card, host) if host else reasons.RunToSpace(card)


def _purpose(first: Step, later: list[Step]) -> reasons.Purpose:
    view, source, uncovered = first.view, first.move.source, first.uncovered
    if isinstance(source, Column) and uncovered is None:
        return reasons.TurnsUp() if view.face_down[source.index] else reasons.Empties(source)
    for step in later:
        if sequel := _sequel(first, later[0].view, step):
            return sequel
    if isinstance(source, Foundation):
        return reasons.OffersHost() if first.card.rank > ACE else reasons.BackInPlay()
    if isinstance(source, Waste) and view.stock and view.rules.waste == "top":
        return _saving(first)
    if uncovered is None:
        return reasons.ThinsWaste()
    if isinstance(source, Column) and uncovered == first.host:
        return _between_twins(view, source, uncovered)
    if isinstance(source, Column) and not first.names_twin_of(uncovered):
        return _uncovering(first, source, uncovered)
    return reasons.Uncovers(uncovered, first.names_twin_of(uncovered))


def _saving(step: Step) -> reasons.Purpose:
    """Why the waste's card should not be left to the draw."""
    view, card = step.view, step.card
    if card in view.waste[:-1]:
        return reasons.BeforeBothBuried(card)
    if step.fills_space and card.rank <= LOW:
        return reasons.LowWorthSpace()
    if step.fills_space and len(view.empty_columns()) > 1:
        return reasons.SpaceToSpare()
    return reasons.BeforeBuried()


def _uncovering(step: Step, column: Column, card: Card) -> reasons.Purpose:
    """What is gained by uncovering a card that the plan does not use."""
    after = Stop(step.view, [step.move]).view
    beneath = after.columns[column.index][:-1]
    pressing = most_pressing(after, (card, *beneath))
    if pressing is card:
        return reasons.UncoversNeeded(card, after.foundation_for(card) is not None)
    if after.face_down[column.index] and len(beneath) < 2:
        return reasons.TowardsTurning(card, column)
    if not beneath:
        return reasons.TowardsSpace(card, column)
    if pressing and pressing not in (card, step.card, step.host):
        return reasons.TowardsCard(card, pressing, column)
    wanted = guest_for(after, card)
    if wanted and wanted[0] not in (step.card, step.host):
        return reasons.OpensPlace(card, *wanted)
    if after.face_down[column.index]:
        return reasons.TowardsTurning(card, column)
    if step.goes_home and len(beneath) > 1 and not guest_for(step.view, step.card):
        return reasons.NotNeeded()
    return reasons.TowardsSpace(card, column)


def _sequel(first: Step, after: View, step: Step) -> reasons.Purpose | None:
    """How a later step depends on the first, if it plainly does. The first leads to `after`."""
    uncovered, card, twin = first.uncovered, step.card, first.names_twin_of(step.card)
    if uncovered and any(uncovered is moved for moved in step.cards):
        return _freeing(after, step)(uncovered, first.names_twin_of(uncovered))
    if uncovered and uncovered is step.host and card is not first.card:
        return reasons.UncoversHost(card, twin, uncovered, first.names_twin_of(uncovered))
    if not first.goes_home:
        return reasons.Hosts(card, twin) if step.host is first.cards[-1] else None
    is_next = card == Card(first.card.rank + 1, first.card.suit)
    if step.goes_home and is_next and first.view.foundation_for(card) is None:
        return reasons.Follows(card, twin)
    return None


def _freeing(after: View, step: Step) -> type[reasons.AboutCard]:
    """A card is freed only if it can go at once: the step may wait on others in the plan."""
    if step.goes_home:
        return (
            reasons.HomeLater if after.foundation_for(step.card) is None else reasons.FreesForHome
        )
    can_move = any(lift.card is step.card and (lift.builds or lift.spaces) for lift in lifts(after))
    return reasons.Frees if can_move else reasons.MovesLater


def _between_twins(view: View, column: Column, twin: Card) -> reasons.Purpose:
    """The same cards stay in play, so the gain is in what lies beneath the run that is left."""
    if beneath := view.columns[column.index][: -view.run_length(column.index)]:
        return reasons.TwinTowardsCard(twin, beneath[-1], column)
    if view.face_down[column.index]:
        return reasons.TwinTowardsTurning(twin, column)
    return reasons.TwinTowardsSpace(twin, column)
