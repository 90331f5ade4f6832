"""Proving a dead end without trying every shuffle, by counting the room at each rank.

Cards of one rank lie on *bases* of the next. Where those bases lie makes no difference to them, so
each rank's shuffles are searched once, from the lowest up, and summed up for the rank above.

A card is *pinned* until it is seen that it might leave its base, and then it is *loose*. Loose
twins are of one *kind*, and only counted, as if they could change places at will. Real shuffles can
do no more than that, so if the counts show no progress, there is none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from app.engine.cards import KING, SUITS
from app.engine.rules import Build, Rules
from app.engine.searches.effort import Effort
from app.engine.view import View

# A tally counts cards of one rank, in four bits for each kind. A kind is the tally of one card.
# The first four kinds are the suits. Each twin that is told apart has one in a further set of four.
_SUIT = {suit: 1 << 4 * index for index, suit in enumerate(SUITS)}
_SET = 4 * len(SUITS)
_ALL = 15  # times a kind, the mask of its count
_ALL_TWINS = sum(_ALL << _SET * twin for twin in range(5))  # times a suit, that of all its kinds

_Seats = tuple[tuple[int, int], ...]  # the kind of each loose card, and of its base; sorted
# Of one rank: its seats, its cards at home, its free bases, and what the ranks below can do.
_State = tuple[_Seats, int, int, "_Reach"]


@dataclass(eq=False, slots=True)
class _Reach:
    """The states of one rank that lead to one another while no base goes home or comes down."""

    rank: int
    bases_home: int
    states: list[_State] = field(default_factory=list)
    bare: int = 0  # the mask of the kinds of base that can be free
    wanted: int = 0  # of those that a foundation can want
    sent: int = 0  # of those that can be both at once
    most_home: int = 0  # of this rank and below
    after: dict[int, list["_Reach"]] = field(default_factory=dict)  # a base has gone home, by suit


@dataclass(eq=False, slots=True)
class _Spot:
    """A card in the run at the top of a column."""

    suit: int
    own_kind: int
    base: "_Spot | None"  # a run's head has none
    top: bool
    covered: bool  # by a pinned card
    loose: bool = False

    @property
    def kind(self) -> int:
        return self.suit if self.loose and not self.covered else self.own_kind


class _ProgressError(Exception):
    """The counts leave room for progress."""


class _LoosenedError(Exception):
    """What was worked out from this rank up no longer holds."""

    def __init__(self, rank: int) -> None:
        self.rank = rank


def no_room_for_progress(view: View, effort: Effort) -> bool:
    """True is a proof of a dead end. False proves nothing."""
    try:
        return not view.empty_columns() and _Room(view, effort).most_home() == view.home
    except _ProgressError:
        return False


class _Room:
    def __init__(self, view: View, effort: Effort) -> None:
        self.effort, self.runs_move, self.build = effort, view.rules.runs, view.rules.build
        ranks = range(KING + 2)
        self.home, self.in_hand, self.pinned = ([0 for _ in ranks] for _ in range(3))
        for suit in SUITS:
            for index in view.foundations_of(suit):
                for rank in range(len(view.foundations[index]) + 1):
                    self.home[rank] += _SUIT[suit]
        for card in view.in_hand():
            self.in_hand[card.rank] |= _SUIT[card.suit]
        self.spots: list[list[_Spot]] = [[] for _ in ranks]
        for index, column in enumerate(view.columns):
            spot, run = None, column[-view.run_length(index) :]
            for card in run:
                kind, top = _SUIT[card.suit] << _SET, card.rank == run[-1].rank
                while kind & self.pinned[card.rank]:
                    kind <<= _SET
                spot = _Spot(_SUIT[card.suit], kind, spot, top, covered=not top)
                self.spots[card.rank].append(spot)
                self.pinned[card.rank] |= kind
        # No card need come down below the rank of all that are out: it could make room for none.
        self.lowest = next(rank for rank in ranks if self.spots[rank] or self.in_hand[rank])
        self.known: list[dict[tuple[int, _State], _Reach]] = [{} for _ in ranks]

    def most_home(self) -> int:
        """The most cards that could be home at once. Raises at any other sign of progress."""
        rank = self.lowest - 1
        reaches = {rank - 1: _Reach(rank - 1, 0, most_home=sum(map(_count, self.home[1:rank])))}
        while rank <= KING:
            loose = [(s.kind, s.base.kind) for s in self.spots[rank] if s.base and s.loose]
            free = sum(spot.kind for spot in self.spots[rank + 1] if spot.top)
            state = tuple(sorted(loose)), self.home[rank], free, reaches[rank - 1]
            try:
                reaches[rank] = self._reach(rank, self.home[rank + 1], state)
                rank += 1
            except _LoosenedError as loosened:
                rank = loosened.rank
                for known in self.known[rank:]:
                    known.clear()
        return reaches[KING].most_home

    def _reach(self, rank: int, bases_home: int, start: _State) -> _Reach:
        known = self.known[rank]
        if reach := known.get((bases_home, start)):
            return reach
        reach = known[bases_home, start] = _Reach(rank, bases_home, [start])
        for state in reach.states:
            self.effort.spend(2)
            _, home, free, below = state
            bare, wanted = _mask(free), _more_in(home, bases_home)
            reach.bare |= bare
            reach.wanted |= wanted
            reach.sent |= bare & wanted
            reach.most_home = max(reach.most_home, below.most_home + (rank and _count(home)))
            if rank >= self.lowest:
                self._try_the_rest(rank, free, below)
                for after in self._moves(state, wanted):
                    self.effort.spend()
                    if (bases_home, after) not in known:
                        known[bases_home, after] = reach
                        reach.states.append(after)
        return reach

    def _try_the_rest(self, rank: int, free: int, below: _Reach) -> None:
        """Raises if a card that is not loose has somewhere to go."""
        builds = _neighbours(self.build, free)
        if self.in_hand[rank] & (builds | below.wanted):
            raise _ProgressError
        leaving = (builds if self.runs_move else builds & below.bare) | below.sent
        if leaving & self.pinned[rank]:
            for spot in self.spots[rank]:
                if leaving & self.pinned[rank] & spot.own_kind:
                    if not spot.base:
                        raise _ProgressError  # a head cannot go back, unless it left a space
                    spot.loose, spot.base.covered = True, False
                    self.pinned[rank] -= spot.own_kind
            raise _LoosenedError(rank - 1)

    def _moves(self, state: _State, spare: int) -> Iterator[_State]:
        """Of loose cards. At home, only those of a `spare` suit have no card on them."""
        seats, home, free, below = state
        for at, (card, base) in enumerate(seats):
            others = seats[:at] + seats[at + 1 :]
            if self.runs_move or below.bare & card:
                for target in _places(self.build, card, free):
                    yield _seated(others, card, target), home, free + base - target, below
            if below.sent & card:
                for after in self._sent_home(below, card):
                    yield others, home + card, free + base, after
        for card in _kinds(home & spare & _neighbours(self.build, free)):
            after = self._brought_down(below, card)
            for target in _places(self.build, card, free):
                yield _seated(seats, card, target), home - card, free - target, after

    def _sent_home(self, reach: _Reach, suit: int) -> list[_Reach]:
        """With a base the fewer, states that led to one another may no longer do so."""
        if suit not in reach.after:
            afters = (
                self._reach(reach.rank, reach.bases_home + suit, (seats, home, free - suit, below))
                for seats, home, free, below in reach.states
                if free & _more_in(home, reach.bases_home) & _ALL * suit
            )
            reach.after[suit] = list(dict.fromkeys(afters))
        return reach.after[suit]

    def _brought_down(self, reach: _Reach, suit: int) -> _Reach:
        seats, home, free, below = reach.states[0]
        return self._reach(reach.rank, reach.bases_home - suit, (seats, home, free + suit, below))


def _seated(seats: _Seats, card: int, base: int) -> _Seats:
    return tuple(sorted((*seats, (card, base))))


@lru_cache(maxsize=4096)
def _kinds(tally: int) -> tuple[int, ...]:
    return tuple(1 << at for at in range(0, tally.bit_length(), 4) if tally >> at & _ALL)


@lru_cache(maxsize=4096)
def _mask(tally: int) -> int:
    return _ALL * sum(_kinds(tally))


@cache
def _count(home: int) -> int:
    return sum(home // suit & _ALL for suit in _SUIT.values())


@lru_cache(maxsize=4096)
def _more_in(home: int, other: int) -> int:
    """The mask of the suits of which `home` has more."""
    more = (suit for suit in _SUIT.values() if home & _ALL * suit > other & _ALL * suit)
    return _ALL_TWINS * sum(more)


@lru_cache(maxsize=4096)
def _neighbours(build: Build, tally: int) -> int:
    """The mask of the suits that may lie next to one of these cards in a run."""
    matching = Rules(build=build).matching_suits
    suits = {each for suit in SUITS if tally & _ALL_TWINS * _SUIT[suit] for each in matching(suit)}
    return _ALL_TWINS * sum(_SUIT[suit] for suit in suits)


@lru_cache(maxsize=4096)
def _places(build: Build, card: int, free: int) -> tuple[int, ...]:
    return _kinds(free & _neighbours(build, card))
