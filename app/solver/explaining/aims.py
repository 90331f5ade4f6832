"""Finds where a plan leads, by following the steps that depend on its first."""

from collections.abc import Container, Iterator, Sequence

from app.engine.cards import Card
from app.engine.moves import Column, Waste
from app.solver import reasons
from app.solver.explaining.tryout import Step

# Each hint plans afresh, and often drops an aim that is more steps away than this.
_NEAR = 8


def aim_of(steps: Sequence[Step], named: Container[object]) -> reasons.Aim | None:
    """It names no card like those that the hint has `named` already."""
    first, *later = _dependent(steps[:_NEAR])
    # Digging the waste is kept to, however long it takes.
    dug = sum(isinstance(step.move.source, Waste) for step in _dependent(steps))
    digging = reasons.ToDigWaste(dug) if dug > 1 + isinstance(first.move.source, Waste) else None
    for step in later:
        source = step.move.source
        if isinstance(source, Waste):
            if digging:
                return digging
            if step.card not in named:
                return reasons.ToPlayWaste(step.card)
        elif isinstance(source, Column) and step.uncovered is None:
            if step.view.face_down[source.index]:
                return reasons.ToTurnUp(source)
            if step.makes_space and first.view.columns[source.index] and not first.makes_space:
                return reasons.ToEmpty(source)
    if digging:
        return digging
    home = [step.card for step in (first, *later) if step.goes_home]
    if len(home) > 2:
        return reasons.ToSendMany()
    if fresh := [card for card in home if card not in named]:
        return reasons.ToSendHome(fresh[0])
    if first.fills_space and any(
        s.makes_space and s.move.source == first.move.target for s in later
    ):
        return reasons.ToRegainSpace()
    return None


def _dependent(steps: Sequence[Step]) -> Iterator[Step]:
    """The first step, and each later one that uses a pile as one of these has left it."""
    changed: set[object] = set()
    for step in steps:
        source, card = step.move.source, step.card
        # A foundation is known by the card on top of it, and there is only one waste.
        origin = Waste() if isinstance(source, Waste) else source
        needs: object = step.move.target
        if step.goes_home and steps[0].view.foundation_for(card) is None:
            needs = Card(card.rank - 1, card.suit)
        if step is steps[0] or origin in changed or needs in changed:
            changed |= {origin, card if step.goes_home else step.move.target}
            yield step
