"""Finds what a hinted move is for, by reading the plan behind it."""

from app.engine.autoplay import is_safe, safe_move
from app.engine.cards import Card
from app.engine.legal import legal_moves, lifts
from app.engine.moves import Column, Foundation, Move, Stock, Transfer, Waste
from app.engine.position import apply
from app.engine.view import View
from app.reason import Reason
from app.solver import reasons
from app.solver.tryout import Step, with_stand_ins


class Plan:
    """The moves that the coach has in mind, tried out with stand-ins for the unseen cards."""

    def __init__(self, view: View) -> None:
        self._position = with_stand_ins(view)
        self.steps: list[Step] = []

    @property
    def view(self) -> View:
        return self._position.view

    def add(self, move: Transfer, *, then_safe: bool = True) -> bool:
        """Makes a move, and the safe ones after it. False once a stand-in has come to light."""
        unseen = self.view.unseen_count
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
    return reasons.OnlyDraw() if legal_moves(view) == [Stock.DRAW] else reasons.BestToDraw()


def reason_for(plan: Plan) -> Reason:
    first, *later = plan.steps
    if first.goes_home and is_safe(first.view, first.card):
        return reasons.SafeHome(first.card)
    return reasons.Explained(_action(first), _purpose(first, later))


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
        return reasons.OffersHost()
    if isinstance(source, Waste) and view.stock and view.rules.waste == "top":
        return reasons.BeforeBuried()
    if uncovered is None:
        return reasons.ThinsWaste()
    if isinstance(source, Column) and uncovered == first.host:
        return _between_twins(view, source, uncovered)
    return reasons.Uncovers(uncovered, first.names_twin_of(uncovered))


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
