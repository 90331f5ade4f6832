"""Proving a dead end without trying every shuffle, by counting the room at each rank.

Cards of one rank lie on *bases* of the next. Where those bases lie makes no difference to them, so
each rank's shuffles are searched once, from the lowest up, and summed up for the rank above.

A card is *pinned* until it is seen that it might leave its base, and then it is *loose*. Loose
cards are only counted, as if they could change places at will. Real shuffles can do no more than
that, so if the counts show no progress, there is none.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, lru_cache

from app.engine.cards import KING, SUITS, Card
from app.engine.effort import Effort
from app.engine.rules import Build, Rules
from app.engine.view import View

# A tally counts cards of one rank, in four bits for each suit. A suit is the tally of one card.
_SUIT = {suit: 1 << 4 * index for index, suit in enumerate(SUITS)}
_ALL = 15  # times a suit, the mask of its count

# Of one rank: the cards at home, the free bases, and what the ranks below can do meanwhile.
_State = tuple[int, int, "_Reach"]


@dataclass(eq=False, slots=True)
class _Reach:
    """The states of one rank that lead to one another while no base goes home or comes down."""

    rank: int
    bases_home: int
    states: list[_State] = field(default_factory=list)
    bare: int = 0  # the suits of which a base can be free
    wanted: int = 0  # those of which a foundation can want a base
    sent: int = 0  # those of which both can be so at once
    most_home: int = 0  # of this rank and below
    after: dict[int, list["_Reach"]] = field(default_factory=dict)  # a base has gone home, by suit


@dataclass(eq=False, slots=True)
class _Pinned:
    card: Card
    base: "_Pinned | None"  # a run's head has none
    covered: bool = False  # by a pinned card
    loose: bool = False


class _ProgressError(Exception):
    """The counts leave room for progress."""


class _LoosenedError(Exception):
    """What was worked out for this rank and those above it no longer holds."""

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
        self.fits = _fits(self.build)
        ranks = range(KING + 2)
        self.home, self.free, self.in_hand = ([0 for _ in ranks] for _ in range(3))
        for suit in SUITS:
            for index in view.foundations_of(suit):
                for rank in range(len(view.foundations[index]) + 1):
                    self.home[rank] += _SUIT[suit]
        for card in view.in_hand():
            self.in_hand[card.rank] |= _SUIT[card.suit]
        # Each of these three counts the cards at home as well.
        self.loose, self.bases, self.loose_bases = (self.home.copy() for _ in range(3))
        self.pinned: list[list[_Pinned]] = [[] for _ in ranks]  # but for those that cannot stir
        for index, column in enumerate(view.columns):
            spot = None
            for card in column[-view.run_length(index) :]:
                spot = _Pinned(card, spot, covered=card is not column[-1])
                if self.runs_move or not spot.covered:
                    self.pinned[card.rank].append(spot)
            self.free[card.rank] += _SUIT[card.suit]
            self.bases[card.rank] += _SUIT[card.suit]
        # No card need come down below the rank of all that are out: it could make room for none.
        self.lowest = next(rank for rank in ranks if self.free[rank] or self.in_hand[rank])
        self.known: list[dict[tuple[int, _State], _Reach]] = [{} for _ in ranks]

    def most_home(self) -> int:
        """The most cards that could be home at once. Raises at any other sign of progress."""
        rank = self.lowest - 1
        nothing = _Reach(rank - 1, 0, most_home=sum(map(_count, self.home[1:rank])))
        reaches = {rank - 1: nothing}
        while rank <= KING:
            state = self.home[rank], self.free[rank + 1], reaches[rank - 1]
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
            home, free, below = state
            wanted = _more_in(home, bases_home)
            reach.bare |= free
            reach.wanted |= wanted
            reach.sent |= free & wanted
            reach.most_home = max(reach.most_home, below.most_home + (rank and _count(home)))
            if rank >= self.lowest:
                self._try_the_rest(rank, free, below)
                for after in self._moves(rank, bases_home, state, wanted):
                    self.effort.spend()
                    if (bases_home, after) not in known:
                        known[bases_home, after] = reach
                        reach.states.append(after)
        return reach

    def _try_the_rest(self, rank: int, free: int, below: _Reach) -> None:
        """Raises if a card that is not loose has somewhere to go."""
        builds = _takers(self.build, free)
        if self.in_hand[rank] & (builds | below.wanted):
            raise _ProgressError
        for spot in self.pinned[rank]:
            mask = _ALL * _SUIT[spot.card.suit]
            if (builds & mask and (self.runs_move or below.bare & mask)) or (
                below.sent & mask and not spot.covered
            ):
                self._loosen(spot)
                raise _LoosenedError(rank)

    def _loosen(self, spot: _Pinned) -> None:
        if not (base := spot.base):
            raise _ProgressError  # a head cannot go back, unless it has emptied its column
        rank, suit, base_suit = spot.card.rank, _SUIT[spot.card.suit], _SUIT[base.card.suit]
        spot.loose, base.covered = True, False
        self.pinned[rank].remove(spot)
        self.loose[rank] += suit
        self.loose_bases[rank] += 0 if spot.covered else suit
        self.bases[rank + 1] += base_suit
        self.loose_bases[rank + 1] += base_suit if base.loose else 0
        if not self.runs_move:
            self.pinned[rank + 1].append(base)

    def _moves(self, rank: int, bases_home: int, state: _State, spare: int) -> Iterator[_State]:
        """Of loose cards. Only those of a `spare` suit can come down: the rest are covered."""
        home, free, below = state
        taken = self.bases[rank + 1] - bases_home - free
        for suit, base in _seats(self.build, self.loose[rank] - home, taken):
            mask = _ALL * suit
            if self.runs_move or below.bare & mask:
                for target in _suits(free & self.fits[suit] & ~(_ALL * base)):
                    yield home, free + base - target, below
            if below.sent & mask and (self.loose_bases[rank] - home) & mask:
                for after in self._sent_home(below, suit):
                    yield home + suit, free + base, after
        for suit in _suits(spare & _takers(self.build, free)):
            after = self._brought_down(below, suit)
            for target in _suits(free & self.fits[suit]):
                yield home - suit, free - target, after

    def _sent_home(self, reach: _Reach, suit: int) -> list[_Reach]:
        """With a base the fewer, states that led to one another may no longer do so."""
        if suit not in reach.after:
            afters = (
                self._reach(reach.rank, reach.bases_home + suit, (home, free - suit, below))
                for home, free, below in reach.states
                if free & _more_in(home, reach.bases_home) & _ALL * suit
            )
            reach.after[suit] = list(dict.fromkeys(afters))
        return reach.after[suit]

    def _brought_down(self, reach: _Reach, suit: int) -> _Reach:
        home, free, below = reach.states[0]
        return self._reach(reach.rank, reach.bases_home - suit, (home, free + suit, below))


@cache
def _suits(tally: int) -> tuple[int, ...]:
    return tuple(suit for suit in _SUIT.values() if tally & _ALL * suit)


@cache
def _count(tally: int) -> int:
    return sum(tally // suit & _ALL for suit in _suits(tally))


@lru_cache(maxsize=4096)
def _more_in(tally: int, other: int) -> int:
    """The mask of the suits of which `tally` has more."""
    return sum(_ALL * suit for suit in _suits(tally) if tally & _ALL * suit > other & _ALL * suit)


@cache
def _fits(build: Build) -> dict[int, int]:
    """For each suit, the mask of those that may lie next to it."""
    matching = Rules(build=build).matching_suits
    return {_SUIT[suit]: sum(_ALL * _SUIT[each] for each in matching(suit)) for suit in SUITS}


@cache
def _takers(build: Build, bases: int) -> int:
    """The mask of the suits that go on one of these."""
    return sum(_ALL * suit for suit, fits in _fits(build).items() if fits & bases)


@lru_cache(maxsize=16_384)
def _seats(build: Build, cards: int, bases: int) -> tuple[tuple[int, int], ...]:
    """Each suit that can lie on each suit, when there is one of the cards on every base."""
    return tuple(
        (suit, base)
        for suit in _suits(cards)
        for base in _suits(bases & _fits(build)[suit])
        if _all_seated(build, cards - suit, bases - base)
    )


def _all_seated(build: Build, cards: int, bases: int) -> bool:
    """Under each build rule it is enough to count the cards that must share a suit's bases."""
    fits = _fits(build)
    return all(
        _count(cards & sum(_ALL * suit for suit in fits if fits[suit] == theirs))
        <= _count(bases & theirs)
        for theirs in fits.values()
    )
