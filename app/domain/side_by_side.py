"""Two games on one deal, lined up by the number of cards drawn.

A turn is a draw and the moves up to the next one; turn 0 is the play before any draw. Turning a
card up, or the waste over, ends no turn: two players do those at different times. Only views are
kept, so nothing here can depend on a card that neither game showed.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from app.engine.cards import Card
from app.engine.deals import Deal
from app.engine.game import COPIED, Game
from app.engine.moves import Column, Move, Stock, Transfer, Waste
from app.engine.position import Position, apply
from app.engine.view import View

_MOST_PASSED_OVER = 5  # moves of a long turn, which would otherwise mark half the table


class Place(NamedTuple):
    """So many cards drawn, and then so many moves. With no `move`, the turn as a whole."""

    card: int
    move: int | None = None


@dataclass(frozen=True, slots=True)
class Turn:
    moves: tuple[Move, ...]  # after its draw
    views: tuple[View, ...]  # before each of them, and after the last


@dataclass(frozen=True, slots=True)
class Play:
    view: View  # before it
    move: Move
    differs: bool  # the other game has no such move in this turn, and the turn leaves them apart


@dataclass(frozen=True, slots=True)
class Half:
    """One of the two games, at a place."""

    view: View
    drawn: Card | None  # to begin this turn
    plays: tuple[Play, ...]  # of the whole turn
    made: int  # how many of those the view has behind it
    last_card: int  # the turn in which this game ends
    is_over: bool  # this is its last position
    played: frozenset[int]  # ids of the cards that the turn moved, or just the move being shown
    passed_over: frozenset[int]  # of those that only the other game moved, and that are not home


@dataclass(frozen=True, slots=True)
class SideBySide:
    left: tuple[Turn, ...]
    right: tuple[Turn, ...]
    alike: tuple[bool, ...]  # after each turn of the longer game
    lengths: tuple[int, ...]  # the most moves that either made in it

    @property
    def last_card(self) -> int:
        return len(self.alike) - 1

    @property
    def partings(self) -> list[int]:
        """The turns that found the games alike, and left them different."""
        return [card for card, (was, now) in self._changes() if was and not now]

    @property
    def meetings(self) -> list[int]:
        return [card for card, (was, now) in self._changes() if now and not was]

    @property
    def opening(self) -> Place:
        """Where they parted, or else the end."""
        return Place(next(iter(self.partings), self.last_card))

    def within(self, place: Place) -> Place:
        card = min(place.card, self.last_card)
        return Place(card, None if place.move is None else min(place.move, self.lengths[card]))

    def move_on(self, place: Place) -> Place:
        """From a turn as a whole, this goes to its draw, to take it move by move."""
        card, move = place
        if move is None:
            return Place(card, 0)
        if move < self.lengths[card]:
            return Place(card, move + 1)
        return Place(card + 1, 0) if card < self.last_card else place

    def move_back(self, place: Place) -> Place:
        card, move = place
        if made := self.lengths[card] if move is None else move:
            return Place(card, made - 1)
        return Place(card - 1, self.lengths[card - 1]) if card else Place(0, 0)

    def at(self, place: Place) -> tuple[Half, Half]:
        place = self.within(place)
        left, right = _turn(self.left, place.card), _turn(self.right, place.card)
        both_go_on = place.card < min(len(self.left), len(self.right))
        apart = both_go_on and not self.alike[place.card]
        lefts, rights = _plays(left, right, apart), _plays(right, left, apart)
        return _half(self.left, place, lefts, rights), _half(self.right, place, rights, lefts)

    def _changes(self) -> list[tuple[int, tuple[bool, bool]]]:
        return list(enumerate(pairwise((True, *self.alike))))


def line_up(start: Position, left: Sequence[Move], right: Sequence[Move]) -> SideBySide:
    lefts, rights = _turns(start, left), _turns(start, right)
    cards = range(max(len(lefts), len(rights)))
    pairs = [(_turn(lefts, card), _turn(rights, card)) for card in cards]
    return SideBySide(
        lefts,
        rights,
        alike=tuple(_essence(one.views[-1]) == _essence(other.views[-1]) for one, other in pairs),
        lengths=tuple(max(len(one.moves), len(other.moves)) for one, other in pairs),
    )


def helped_from(deal: Deal, log: str) -> Place | None:
    """The end of the part of a game's line that was played before any help, if it had some.

    Help that is followed by undos, or a restart, reaches back as far as they do.
    """
    game, unaided = Game.start(deal), None
    for entry in log.split():
        game = game.follow(entry)
        if entry == COPIED:
            return Place(0, 0)
        if game.assisted:
            unaided = game.moves if unaided is None else min(unaided, game.moves)
    if unaided is None:
        return None
    draws = [made for made, move in enumerate(game.line[:unaided], 1) if move is Stock.DRAW]
    return Place(len(draws), unaided - max(draws, default=0))


def _turns(start: Position, line: Sequence[Move]) -> tuple[Turn, ...]:
    turns: list[Turn] = []
    moves: list[Move] = []
    position, views = start, [start.view]
    for move in line:
        position = apply(position, move)
        if move is Stock.DRAW:
            turns.append(Turn(tuple(moves), tuple(views)))
            moves, views = [], []
        else:
            moves.append(move)
        views.append(position.view)
    return (*turns, Turn(tuple(moves), tuple(views)))


def _turn(turns: Sequence[Turn], card: int) -> Turn:
    """A game that has ended stays at its last position."""
    return turns[card] if card < len(turns) else Turn((), turns[-1].views[-1:])


def _essence(view: View) -> Hashable:
    """Twins are equal, and columns can change places, unless face-down cards tell them apart."""
    columns = sorted(
        (index if hidden else -1, hidden, pile)
        for index, (pile, hidden) in enumerate(zip(view.columns, view.face_down, strict=True))
    )
    return tuple(columns), view.foundations, view.waste, view.stock, view.redeals, view.remembered


def _plays(turn: Turn, other: Turn, apart: bool) -> tuple[Play, ...]:
    unmatched = Counter(map(_gist, other.views, other.moves))
    plays = []
    for view, move in zip(turn.views, turn.moves, strict=False):
        gist = _gist(view, move)
        plays.append(Play(view, move, differs=apart and unmatched[gist] <= 0))
        unmatched[gist] -= 1
    return tuple(plays)


def _gist(view: View, move: Move) -> Hashable:
    """Which card, off what and onto what: the same for a move in any order, and in any column."""
    if not isinstance(move, Transfer):
        return move
    source, target = move.source, move.target
    off: Hashable = isinstance(source, Waste)
    if isinstance(source, Column):
        beneath = view.columns[source.index][: -move.count][-1:]
        off = beneath or (source if view.face_down[source.index] else ())
    onto = view.columns[target.index][-1:] if isinstance(target, Column) else target
    return view.card_moved_by(move), move.count, off, onto


def _half(
    turns: Sequence[Turn], place: Place, own: tuple[Play, ...], other: Sequence[Play]
) -> Half:
    card, move = place
    turn, last_card = _turn(turns, card), len(turns) - 1
    made = len(own) if move is None else min(move, len(own))
    view = turn.views[made]
    passed_over: frozenset[int] = frozenset()
    if move is None:
        home = {each.id for pile in view.foundations for each in pile}
        differing = [play for play in other if play.differs]
        passed_over = _moved(differing[:_MOST_PASSED_OVER]) - _moved(own) - home
    return Half(
        view,
        drawn=turn.views[0].waste[-1] if 0 < card <= last_card else None,
        plays=own,
        made=made,
        last_card=last_card,
        is_over=card >= last_card and made == len(own),
        played=_moved(own if move is None else own[max(0, move - 1) : move]),
        passed_over=passed_over,
    )


def _moved(plays: Sequence[Play]) -> frozenset[int]:
    cards: list[Card | None] = []
    for play in plays:
        match play.move:
            case Transfer(Column(index), _, count):
                cards += play.view.columns[index][-count:]
            case Transfer():
                cards.append(play.view.card_moved_by(play.move))
    return frozenset(card.id for card in cards if card)
