"""What was wrong with a move, as told by a line that would have reached the goal."""

from collections.abc import Sequence
from enum import StrEnum
from itertools import accumulate
from typing import NamedTuple

from app.domain.exercises import Miss
from app.engine.cards import Card
from app.engine.moves import Column, Move, Transfer
from app.engine.position import Position, apply
from app.engine.view import View


class Fault(StrEnum):
    TWIN_GOES_HOME = "twin-goes-home"
    HOLDS_A_CARD = "holds-a-card"
    TWIN_GOES_THERE = "twin-goes-there"
    COVERS = "covers"
    FILLS_SPACE = "fills-space"
    TOO_SOON = "too-soon"
    UNTOLD = "untold"


class WrongTurn(Miss):
    """The move has been proven to lose the goal."""

    fault: Fault
    card: Card  # the one that moved
    other: Card


class ObviousButWrong(Miss):
    why: WrongTurn


class _Step(NamedTuple):
    card: Card
    home: bool
    onto: Card | None  # None at home, and in an empty column


def fault_of(position: Position, move: Transfer, right: Sequence[Move]) -> WrongTurn:
    """It names the first use that the right line has for what the move took away."""
    wrong = _step(position.view, move)
    for before, made in zip(accumulate(right, apply, initial=position), right, strict=False):
        if isinstance(made, Transfer) and (found := _clash(wrong, _step(before.view, made))):
            return WrongTurn(found[0], wrong.card, found[1])
    return WrongTurn(Fault.UNTOLD, wrong.card, wrong.card)


def _clash(wrong: _Step, right: _Step) -> tuple[Fault, Card] | None:
    card, is_itself = wrong.card, _is(right.card, wrong.card)
    is_twin = right.card == card and not is_itself
    if _is(right.onto, card) and wrong.home:
        return Fault.HOLDS_A_CARD, right.card
    if wrong.home and right.home and is_twin:
        return Fault.TWIN_GOES_HOME, card
    if wrong.onto and _is(right.onto, wrong.onto) and is_twin:
        return Fault.TWIN_GOES_THERE, wrong.onto
    if wrong.onto and _is(right.card, wrong.onto):
        return Fault.COVERS, wrong.onto
    if _fills_space(wrong) and _fills_space(right) and not is_itself:
        return (Fault.UNTOLD if is_twin else Fault.FILLS_SPACE), right.card
    if is_itself:
        goes_there = right.home == wrong.home and right.onto == wrong.onto
        return (Fault.TOO_SOON if goes_there else Fault.UNTOLD), card
    return None


def _step(view: View, move: Transfer) -> _Step:
    card = view.card_moved_by(move)
    assert card
    if not isinstance(move.target, Column):
        return _Step(card, True, None)
    column = view.columns[move.target.index]
    return _Step(card, False, column[-1] if column else None)


def _fills_space(step: _Step) -> bool:
    return not (step.home or step.onto)


def _is(one: Card | None, other: Card) -> bool:
    """That very card, and not its twin."""
    return one is not None and one.id == other.id
