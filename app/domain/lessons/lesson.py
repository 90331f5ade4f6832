"""What a lesson is made of. Its sentences name cards as fields, such as `%(QH)s`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, reduce
from random import Random

from app.domain.exercises import Exercise, Goal, Miss, shape
from app.engine.cards import DECK, SUITS, Card, Pile, parse_card
from app.engine.errors import Illegal
from app.engine.legal import lifts
from app.engine.moves import Move, Transfer, parse_move
from app.engine.position import Position, apply, opening, starting_from
from app.engine.variants import FORTY_THIEVES, Variant
from app.engine.view import View
from app.reason import Marked


class WrongTurn(Miss):
    answer: Marked


class WrongIdea(Illegal):
    answer: Marked


@dataclass(frozen=True)
class Slip:
    """A likely wrong move, and the answer to it."""

    lines: str  # from the start, and ending in that move. Commas part several
    answer: str

    def each_line(self) -> Iterator[list[Move]]:
        return (list(map(parse_move, line.split())) for line in self.lines.split(","))


@dataclass(frozen=True, eq=False, kw_only=True)
class Lesson:
    key: str
    title: str
    sentence: str
    praise: str  # what to take away from it
    goal: Goal
    solution: str
    losing: Sequence[Slip] = ()  # legal moves after which the goal is out of reach
    illegal: Sequence[Slip] = ()
    detours: Sequence[Slip] = ()  # moves that do no harm, but are not what the sentence asks
    variant: Variant = FORTY_THIEVES
    columns: Sequence[str]  # each from the bottom; `<KD>` is face down. Fewer make bigger cards
    home: str = ""  # the top card of each begun foundation
    waste: str = ""
    stock: str = ""  # the first to be drawn. The rest of the pack lies beneath them

    @cached_property
    def exercise(self) -> Exercise:
        deal = starting_from(self.variant, self._position())
        return Exercise(self.key, deal, self.goal, tuple(map(parse_move, self.solution.split())))

    def why_wrong(self, view: View) -> WrongTurn | None:
        return self._lost_at.get(shape(view))

    def remark_on(self, view: View) -> str | None:
        """What stands in place of the sentence, after a detour."""
        return self._detours_at.get(shape(view))

    def why_refused(self, view: View, move: Move) -> WrongIdea | None:
        for tried, answer in self._refused_at.get(view, ()):
            if tried == move:
                return answer
        card = view.card_moved_by(move) if isinstance(move, Transfer) else None
        return self.why_stuck(view).get(card.id) if card else None

    def why_stuck(self, view: View) -> dict[int, WrongIdea]:
        """By the id of a card that cannot move at all: any try with it gets the answer."""
        can_move = {lift.card.id for lift in lifts(view)}
        return {
            card.id: answer
            for move, answer in self._refused_at.get(view, ())
            if isinstance(move, Transfer)
            and (card := view.card_moved_by(move))
            and card.id not in can_move
        }

    def after(self, line: Sequence[Move]) -> Position:
        return reduce(apply, line, opening(self.exercise.deal))

    @cached_property
    def _lost_at(self) -> dict[str, WrongTurn]:
        return {
            shape(self.after(line).view): WrongTurn(Marked(slip.answer))
            for slip in self.losing
            for line in slip.each_line()
        }

    @cached_property
    def _detours_at(self) -> dict[str, str]:
        return {
            shape(self.after(line).view): slip.answer
            for slip in self.detours
            for line in slip.each_line()
        }

    @cached_property
    def _refused_at(self) -> dict[View, list[tuple[Move, WrongIdea]]]:
        found: dict[View, list[tuple[Move, WrongIdea]]] = {}
        for slip in self.illegal:
            for *before, move in slip.each_line():
                answer = WrongIdea(Marked(slip.answer))
                found.setdefault(self.after(before).view, []).append((move, answer))
        return found

    def _position(self) -> Position:
        rules = replace(self.variant.rules, columns=len(self.columns))
        words = [column.split() for column in self.columns]
        tops = sorted(_cards(self.home.split()), reverse=True)
        foundations: list[Pile] = []
        for suit in SUITS:
            piles = [_up_to(top) for top in tops if top.suit == suit]
            foundations += piles + [()] * (rules.decks - len(piles))
        drawn = Position(
            rules,
            columns=tuple(_cards([w for w in column if w[0] != "<"]) for column in words),
            face_down=tuple(_cards([w[1:-1] for w in column if w[0] == "<"]) for column in words),
            foundations=tuple(foundations),
            waste=_cards(self.waste.split()),
            stock=_cards(self.stock.split()),
        )
        left = Counter(DECK * rules.decks) - Counter(card for pile in drawn.piles for card in pile)
        rest = list(left.elements())
        Random(self.key).shuffle(rest)
        return replace(drawn, stock=(*drawn.stock, *rest))


def _cards(words: Sequence[str]) -> Pile:
    return tuple(map(parse_card, words))


def _up_to(top: Card) -> Pile:
    return tuple(Card(rank, top.suit) for rank in range(1, top.rank + 1))
