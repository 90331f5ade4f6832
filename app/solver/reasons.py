"""Says in one line what a hinted move is for, by reading the plan behind it."""

from dataclasses import dataclass
from itertools import islice

from app.engine.autoplay import is_safe, safe_move
from app.engine.cards import ACE, Card
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Column, Foundation, Move, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View

NOTHING_HELPS = "The coach can find no move that helps."


@dataclass(frozen=True, slots=True)
class _Step:
    view: View  # before the move
    move: Move

    @property
    def card(self) -> Card | None:
        return self.view.card_moved_by(self.move) if isinstance(self.move, Transfer) else None

    @property
    def goes_home(self) -> bool:
        return isinstance(self.move, Transfer) and self.move.target is HOME

    @property
    def host(self) -> Card | None:
        """The card that it lands on, in a column."""
        match self.move:
            case Transfer(target=Column(index)) if self.view.columns[index]:
                return self.view.columns[index][-1]
        return None

    @property
    def uncovered(self) -> Card | None:
        """The face-up card that it puts in play."""
        match self.move:
            case Transfer(Column(index), _, count) if len(self.view.columns[index]) > count:
                return self.view.columns[index][-count - 1]
            case Transfer(Waste(None)) if self.view.rules.waste == "top" and self.view.waste[1:]:
                return self.view.waste[-2]
        return None


class Plan:
    """The moves that the coach has in mind, tried on a table with stand-ins for unseen cards."""

    def __init__(self, view: View) -> None:
        stand_ins = iter([Card(ACE, "C")] * view.unseen_count)
        face_down = tuple(tuple(islice(stand_ins, count)) for count in view.face_down)
        stock = view.remembered or tuple(stand_ins)
        self._position = Position(
            view.rules, view.columns, face_down, view.foundations, view.waste, stock, view.redeals
        )
        self.steps: list[_Step] = []

    @property
    def view(self) -> View:
        return self._position.view

    def add(self, move: Move) -> bool:
        """Makes a move, and the safe ones after it. False once a stand-in has come to light."""
        unseen = self.view.unseen_count
        following: Move | None = move
        while following:
            self.steps.append(_Step(self.view, following))
            self._position = apply(self._position, following)
            if self.view.unseen_count < unseen:
                return False
            following = safe_move(self.view, uncover=True)
        return True


def reason_for(plan: Plan) -> str:
    first, *later = plan.steps
    view, move, card = first.view, first.move, first.card
    if move is Stock.REDEAL:
        return "Turn the waste over: another pass will help."
    if isinstance(move, Stock) or card is None:
        if legal_moves(view) == [Stock.DRAW]:
            return "Draw a card: nothing else can move."
        return "Draw a card: no move is worth making yet."
    if first.goes_home and is_safe(view, card):
        return f"Send the {card.label} home: no card can need it."
    return f"{_action(move, card, first.host)}, {_purpose(first, move, card, later)}."


def _action(move: Transfer, card: Card, host: Card | None) -> str:
    if move.target is HOME:
        return f"Send the {card.label} home"
    where = f"onto the {host.label}" if host else "into an empty column"
    if isinstance(move.source, Foundation):
        return f"Take the {card.label} down {where}"
    if isinstance(move.source, Waste):
        return f"Play the {card.label} from the waste {where}"
    return f"Move the {card.label}{' and its run' if move.count > 1 else ''} {where}"


def _purpose(first: _Step, move: Transfer, card: Card, later: list[_Step]) -> str:
    view, uncovered = first.view, first.uncovered
    if isinstance(move.source, Column) and uncovered is None:
        if view.face_down[move.source.index]:
            return "to turn up the card beneath"
        return f"to empty column {move.source}"
    for step in later:
        if sequel := _sequel(first, card, step):
            return sequel
    if isinstance(move.source, Waste):
        if view.stock and view.rules.waste == "top":
            return "before the next draw buries it"
        return f"to uncover the {uncovered.label}" if uncovered else "to clear the waste"
    return f"to uncover the {uncovered.label}" if uncovered else "so that cards can be built on it"


def _sequel(first: _Step, card: Card, step: _Step) -> str | None:
    """How a later step depends on the first, if it plainly does."""
    if (other := step.card) is None:
        return None
    uncovered = first.uncovered
    if uncovered is other:
        return f"to free the {other.label}" + (" to go home" if step.goes_home else "")
    if uncovered and uncovered is step.host:
        return f"so that the {other.label} can go on the {uncovered.label}"
    if first.goes_home:
        follows = step.goes_home and other == Card(card.rank + 1, card.suit)
        return f"so that the {other.label} can follow" if follows else None
    return f"so that the {other.label} can go on it" if step.host is card else None
