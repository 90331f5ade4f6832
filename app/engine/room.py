"""Proving a dead end without trying every shuffle, by counting the room at each rank.

A card is *loose* once it is known that it might leave the card beneath it. Suppose that loose cards
could be laid out in any way at all, and foundations lowered at will, so long as every card has a
*base* of its own to lie on. Shuffling can do no more than that. So loosen every card that could
move in some such layout, until no more can be. If no layout shows progress, there is none.
"""

from collections import deque
from functools import lru_cache

from app.engine.cards import KING, SUITS, Card
from app.engine.effort import Effort
from app.engine.rules import Rules
from app.engine.view import View

# A tally counts cards of one rank. It has a byte for each suit, filled with a bit for each card.
_FIRST = {suit: 1 << 8 * index for index, suit in enumerate(SUITS)}
_BYTE = {suit: 255 * first for suit, first in _FIRST.items()}
_ANY_NUMBER = 999


def no_room_for_progress(view: View, effort: Effort) -> bool:
    """True is a proof of a dead end. False proves nothing."""
    if view.empty_columns():
        return False
    room = _Room(view, effort)
    runs = [column[-view.run_length(index) :] for index, column in enumerate(view.columns)]
    for run in runs:
        room.add_base(run[-1])
    # A card is known by its run and its place in it. A run's head is at place 0.
    bare = {(at, len(run) - 1) for at, run in enumerate(runs)}  # or might come to be
    loose: set[tuple[int, int]] = set()
    spots = [(at, place) for at, run in enumerate(runs) for place in range(len(run))]
    # A run that moves frees room for lower cards. A single card must wait for them to leave it.
    spots.sort(key=lambda spot: runs[spot[0]][spot[1]].rank, reverse=view.rules.runs)

    waiting, unchanged = deque(spots), 0
    while unchanged < len(waiting):
        effort.spend()
        at, place = spot = waiting.popleft()
        card = runs[at][place]
        unchanged += 1
        if spot not in loose and room.might_leave(card, bare=spot in bare):
            if not place:
                return False  # a head cannot go back, unless it has emptied its column
            loose.add(spot)
            bare.add((at, place - 1))
            room.loosen(card, runs[at][place - 1])
            unchanged = 0
        if spot in loose and spot in bare and room.raise_foundation(card):
            unchanged = 0
        else:
            waiting.append(spot)
    return not any(map(room.might_take, dict.fromkeys(view.in_hand()))) and not room.might_gain()


class _Room:
    """Tallies for each rank, from which to tell whether a layout exists."""

    def __init__(self, view: View, effort: Effort) -> None:
        self.effort, self.runs_move, self.rivals = effort, view.rules.runs, _rivals(view.rules)
        self.loose = [0] * (KING + 2)
        self.bases = [0] * (KING + 2)
        self.home = [0] * (KING + 2)  # the most that there can be
        self.raised: list[int] = []  # the ranks of those that are not home yet
        for suit in SUITS:
            for copy, index in enumerate(view.foundations_of(suit)):
                for rank in range(len(view.foundations[index]) + 1):
                    self.home[rank] |= _FIRST[suit] << copy

    def add_base(self, card: Card) -> None:
        self.bases[card.rank] = _more(self.bases[card.rank], card.suit)

    def loosen(self, card: Card, base: Card) -> None:
        self.loose[card.rank] = _more(self.loose[card.rank], card.suit)
        self.add_base(base)

    def might_leave(self, card: Card, *, bare: bool) -> bool:
        """For a card in a column, which is no base as it leaves, unless it takes its run along."""
        rank, suit = card.rank, card.suit
        if self.runs_move and self._might_build(card, self.bases[rank]):
            return True
        if not bare:
            return False
        others = _fewer(self.bases[rank], suit)
        if not self.runs_move and (self._might_build(card, others) or self._might_swap(card)):
            return True
        return self._might_go_home(card, self.loose[rank], others)

    def might_take(self, card: Card) -> bool:
        """For a card from the waste."""
        loose, bases = self.loose[card.rank], self.bases[card.rank]
        return self._might_build(card, bases) or self._might_go_home(card, loose, bases)

    def raise_foundation(self, card: Card) -> bool:
        """Counts a loose, bare card as home, if it might get there."""
        rank, suit = card.rank, card.suit
        loose, bases = _fewer(self.loose[rank], suit), _fewer(self.bases[rank], suit)
        if not self._might_go_home(card, loose, bases):
            return False
        self.loose[rank], self.bases[rank] = loose, bases
        self.home[rank] = _more(self.home[rank], suit)
        self.raised.append(rank)
        return True

    def might_gain(self) -> bool:
        """Whether fewer cards need come down than have been raised."""
        return bool(self.raised) and self._has_layout(self.raised[0], 0, len(self.raised) - 1)

    def _might_build(self, card: Card, bases: int) -> bool:
        rank = card.rank
        return self._with(rank, _more(self.loose[rank], card.suit), bases, self.home[rank])

    def _might_swap(self, card: Card) -> bool:
        """Whether a twin might come down, to be a base in its stead, and let it go home."""
        rank, suit = card.rank, card.suit
        return bool(self.home[rank] & _BYTE[suit]) and self._with(
            rank, _more(self.loose[rank], suit), self.bases[rank], _fewer(self.home[rank], suit)
        )

    def _might_go_home(self, card: Card, loose: int, bases: int) -> bool:
        """With no twin coming down."""
        home = _more(self.home[card.rank], card.suit)
        kept = home & _BYTE[card.suit]
        return not kept & ~self.home[card.rank - 1] and self._with(
            card.rank, loose, bases, home, kept
        )

    def _with(self, rank: int, loose: int, bases: int, home: int, kept: int = 0) -> bool:
        """Whether there would be a layout, were these the tallies of one rank."""
        before = self.loose[rank], self.bases[rank], self.home[rank]
        self.loose[rank], self.bases[rank], self.home[rank] = loose, bases, home
        found = self._has_layout(rank, kept, _ANY_NUMBER)
        self.loose[rank], self.bases[rank], self.home[rank] = before
        return found

    def _has_layout(self, changed: int, kept: int, allowed: int) -> bool:
        """Whether every loose card can have a base, with only `allowed` cards coming down.

        `kept` must stay home, and is of the rank that has `changed`. A card that comes down needs a
        base in turn, as do those above it on its foundation, so the need passes up the ranks.
        """
        home = self.home
        first, last = min([changed, *self.raised]) - 1, max([changed, *self.raised])
        # The cards of one rank that are down, those of the next, and how many more may come.
        pending = [(first, 0, home[first + 1] & ~home[first], allowed)]
        tried: dict[tuple[int, int, int], int] = {}
        while pending:
            self.effort.spend()
            rank, down, above, allowed = pending.pop()
            left = allowed - above.bit_count()
            if tried.get((rank, down, above), -1) >= left or (rank + 1 == changed and above & kept):
                continue
            tried[rank, down, above] = left
            cards, bases = self.loose[rank] << 32 | down, self.bases[rank + 1] << 32 | above
            for theirs, wanted, suits in self.rivals:
                if (cards & theirs).bit_count() > (bases & wanted).bit_count():
                    up = home[rank + 1] & ~above
                    pending += [
                        (rank, down, above | (up ^ _fewer(up, suit)), allowed)
                        for suit in suits
                        if up & _BYTE[suit]
                    ]
                    break
            else:
                if rank >= last and not above:
                    return True
                pending.append((rank + 1, above, home[rank + 2] & ~(home[rank + 1] ^ above), left))
        return False


def _more(tally: int, suit: str) -> int:
    return tally | ((tally & _BYTE[suit]) + _FIRST[suit])


def _fewer(tally: int, suit: str) -> int:
    return tally ^ (((tally & _BYTE[suit]) + _FIRST[suit]) >> 1)


@lru_cache(maxsize=256)
def _rivals(rules: Rules) -> list[tuple[int, int, str]]:
    """Suits that compete for bases, and the suits of those bases: as masks of two tallies."""

    def mask(suits: str) -> int:
        one = sum(_BYTE[suit] for suit in suits)
        return one << 32 | one

    rivals = []
    for bases in dict.fromkeys([*map(rules.matching_suits, SUITS), SUITS]):
        theirs = "".join(suit for suit in SUITS if set(rules.matching_suits(suit)) <= set(bases))
        rivals.append((mask(theirs), mask(bases), bases))
    return rivals
