"""Where every card lies, and how a move changes that."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from app.engine.cards import Card, Pile
from app.engine.deals import Deal, Midgame, in_dealing_order
from app.engine.legal import check
from app.engine.moves import Column, Foundation, Move, Source, Stock, Target, Waste
from app.engine.rules import Rules
from app.engine.shortcuts import single_moves
from app.engine.variants import Variant
from app.engine.view import View


@dataclass(frozen=True, slots=True)
class Position:
    """The whole truth, unseen cards included. Hand out its `view`, never the position itself."""

    rules: Rules
    columns: tuple[Pile, ...]  # the face-up cards
    face_down: tuple[Pile, ...]  # the cards beneath them
    foundations: tuple[Pile, ...]
    waste: Pile
    stock: Pile  # in drawing order
    redeals: int = 0  # how many have been used
    view: View = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        view = View(
            self.rules,
            self.columns,
            tuple(map(len, self.face_down)),
            self.foundations,
            self.waste,
            len(self.stock),
            self.redeals,
            self.stock if self.redeals else (),
        )
        object.__setattr__(self, "view", view)

    @property
    def piles(self) -> tuple[Pile, ...]:
        """Every pile. Stored games rely on this order."""
        return (self.stock, self.waste, *self.columns, *self.face_down, *self.foundations)

    @classmethod
    def of_piles(cls, rules: Rules, piles: Sequence[Pile], redeals: int) -> "Position":
        stock, waste, *rest = piles
        width = rules.columns
        columns, face_down, foundations = rest[:width], rest[width : 2 * width], rest[2 * width :]
        return cls(
            rules, tuple(columns), tuple(face_down), tuple(foundations), waste, stock, redeals
        )


def opening(deal: Deal) -> Position:
    """The position that a game starts from."""
    return Position.of_piles(deal.rules, deal.piles, deal.midgame.redeals if deal.midgame else 0)


def starting_from(variant: Variant, position: Position) -> Deal:
    """The deal whose opening is this position. Each card's id becomes its place in it."""
    cards = in_dealing_order(card for pile in position.piles for card in pile)
    midgame = Midgame(tuple(map(len, position.piles)), position.redeals)
    return Deal(variant, position.rules, cards, midgame=midgame)


def apply(position: Position, move: Move) -> Position:
    """The position after a move or shortcut. Raises IllegalMoveError, with the reason."""
    check(position.view, move)
    for single in single_moves(position.view, move):
        position = _advance(position, single)
    return position


def take_back(position: Position, move: Move, sent_home: Card | None, turned_up: bool) -> Position:
    """The position before a single move, given the two facts that its notation leaves out."""
    scratch = _Scratch(position)
    if move is Stock.DRAW:
        scratch.waste, scratch.stock = scratch.waste[:-1], scratch.waste[-1:] + scratch.stock
    elif isinstance(move, Stock):
        scratch.waste, scratch.stock, scratch.redeals = scratch.stock, (), scratch.redeals - 1
    else:
        if turned_up and isinstance(move.source, Column):
            scratch.turn_down(move.source.index)
        landed = Foundation(sent_home) if sent_home else move.target
        assert isinstance(landed, Column | Foundation)
        scratch.put(scratch.lift(landed, move.count), move.source)
    return scratch.position()


def _advance(position: Position, move: Move) -> Position:
    scratch = _Scratch(position)
    if move is Stock.DRAW:
        scratch.waste, scratch.stock = scratch.waste + scratch.stock[:1], scratch.stock[1:]
    elif isinstance(move, Stock):
        scratch.waste, scratch.stock, scratch.redeals = (), scratch.waste, scratch.redeals + 1
    else:
        scratch.put(scratch.lift(move.source, move.count), move.target)
        if isinstance(move.source, Column):
            scratch.turn_up(move.source.index)
    return scratch.position()


class _Scratch:
    """A scratch copy of a position, on which the cards of one move are shifted unchecked."""

    def __init__(self, position: Position) -> None:
        self.before = position.view
        self.columns = list(position.columns)
        self.face_down = list(position.face_down)
        self.foundations = list(position.foundations)
        self.waste, self.stock, self.redeals = position.waste, position.stock, position.redeals

    def position(self) -> Position:
        return Position(
            self.before.rules,
            tuple(self.columns),
            tuple(self.face_down),
            tuple(self.foundations),
            self.waste,
            self.stock,
            self.redeals,
        )

    def lift(self, source: Source, count: int) -> Pile:
        if isinstance(source, Column):
            column = self.columns[source.index]
            self.columns[source.index] = column[:-count]
            return column[-count:]
        if isinstance(source, Waste):
            index = len(self.waste) - 1 if source.index is None else source.index
            waste = self.waste
            self.waste = waste[:index] + waste[index + 1 :]
            return (waste[index],)
        return (self._lift_from_foundation(source.card),)

    def _lift_from_foundation(self, card: Card) -> Card:
        last = self.before.foundation_under(card)
        assert last is not None
        *rest, top = self.foundations[last]
        self.foundations[last] = tuple(rest)
        # If the player picked up its twin from a pile as tall, the two change places.
        for index, pile in enumerate(self.foundations):
            if pile and pile[-1].id == card.id >= 0:
                self.foundations[index] = (*pile[:-1], top)
                return pile[-1]
        return top

    def put(self, cards: Pile, onto: Source | Target) -> None:
        if isinstance(onto, Column):
            self.columns[onto.index] += cards
        elif isinstance(onto, Waste):
            index = len(self.waste) if onto.index is None else onto.index
            self.waste = self.waste[:index] + cards + self.waste[index:]
        else:
            foundation = self.before.foundation_for(cards[0])
            assert foundation is not None
            self.foundations[foundation] += cards

    def turn_up(self, index: int) -> None:
        if not self.columns[index]:
            pile = self.face_down[index]
            self.columns[index], self.face_down[index] = pile[-1:], pile[:-1]

    def turn_down(self, index: int) -> None:
        self.face_down[index] += self.columns[index]
        self.columns[index] = ()
