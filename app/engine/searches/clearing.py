"""Finding an order in which every card can go straight home.

Sending a card home can only hurt a twin that needed its place. So send home all that will go. If
that jams, some card that is left on top must go before a twin that has gone: try each such
*precedence* in turn, and start again.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from heapq import heappop, heappush

from app.engine.cards import Pile
from app.engine.searches.effort import Effort, OutOfEffortError
from app.engine.searches.numbering import BEYOND, RANK, foundation_tops, number

# A step is a card or a pile looked at, and takes about a microsecond.
EFFORT = 4000

_Spot = tuple[int, int]  # a pile, and a depth from its top
_Precedences = dict[_Spot, tuple[_Spot, ...]]  # the twins that must go before a card
_Turn = tuple[int, int, int]  # a card, the lowest card beneath it, and its pile


def clearing_order(piles: Sequence[Pile], foundations: Sequence[Pile]) -> Sequence[int] | None:
    """The pile from which each card in turn goes home, if an order is found."""
    top_first = tuple(bytes(map(number, reversed(pile))) for pile in piles)
    return remembered_order(top_first, foundation_tops(foundations))


# A move asks once whether to finish the game, and again whether to offer to.
@lru_cache(maxsize=64)
def remembered_order(piles: tuple[bytes, ...], tops: tuple[int, ...]) -> Sequence[int] | None:
    try:
        order = _Clearing(piles, tops).search({})
    except OutOfEffortError:
        return None
    return None if order is None else tuple(at for at, _ in order)


class _Clearing:
    def __init__(self, piles: tuple[bytes, ...], tops: tuple[int, ...]) -> None:
        self.piles, self.cards, self.effort = piles, sum(map(len, piles)), Effort(EFFORT)
        self.places = [0] * BEYOND  # how many foundations want each card
        for top in tops:
            self.places[top + RANK] += 1

    @cached_property
    def turns(self) -> list[list[_Turn]]:
        """Low cards go first, and of twins, the one that covers the lower card."""
        return [
            [(card, min(pile[depth + 1 :], default=BEYOND), at) for depth, card in enumerate(pile)]
            for at, pile in enumerate(self.piles)
        ]

    def search(self, precedences: _Precedences) -> list[_Spot] | None:
        if not self._has_hope(precedences):
            return None
        gone, depths = self._send_home(precedences)
        if len(gone) == self.cards:
            return gone
        for top, twin in self._disputes(gone, depths, precedences):
            if order := self.search(_with(precedences, top, twin)):
                return order
            precedences = _with(precedences, twin, top)
        return None

    def _has_hope(self, precedences: _Precedences) -> bool:
        """Whether all would go if twins shared a place, but for those that must follow another."""
        piles, places = self.piles, self.places.copy()
        depths = [0] * len(piles)
        ready = list(range(len(piles)))
        waiting: dict[int, list[int]] = {}  # the piles that each card is on top of
        while ready:
            at = ready.pop()
            for card in piles[at][depths[at] :]:
                firsts = precedences.get((at, depths[at]), ())
                if places[card] <= len(firsts) or (firsts and _any_left(firsts, depths)):
                    waiting.setdefault(card, []).append(at)
                    break
                depths[at] += 1
                places[card + RANK] += 1
                ready += waiting.pop(card + RANK, ())
                ready += waiting.pop(card, ())
        self.effort.spend(sum(depths) + len(piles))
        return sum(depths) == self.cards

    def _send_home(self, precedences: _Precedences) -> tuple[list[_Spot], list[int]]:
        """All that will go, in order; and how many that takes from each pile."""
        turns, places = self.turns, self.places.copy()
        depths = [0] * len(turns)
        gone: list[_Spot] = []
        ready = sorted(pile[0] for pile in turns if pile)
        waiting: dict[int, list[_Turn]] = {}
        while ready:
            card, _, at = turn = heappop(ready)
            spot = at, depths[at]
            if not places[card] or (spot in precedences and _any_left(precedences[spot], depths)):
                waiting.setdefault(card, []).append(turn)
                continue
            places[card] -= 1
            places[card + RANK] += 1
            gone.append(spot)
            depths[at] += 1
            if depths[at] < len(turns[at]):
                heappush(ready, turns[at][depths[at]])
            for turn in (*waiting.pop(card + RANK, ()), *waiting.pop(card, ())):
                heappush(ready, turn)
        self.effort.spend(len(gone) + len(turns))
        return gone, depths

    def _disputes(
        self, gone: list[_Spot], depths: list[int], precedences: _Precedences
    ) -> Iterator[tuple[_Spot, _Spot]]:
        """Each card left on top, lowest first, with each twin that may have taken its place."""
        twins: dict[int, list[_Spot]] = {}
        for at, depth in reversed(gone):
            twins.setdefault(self.piles[at][depth], []).append((at, depth))
        left = [(at, depth) for at, depth in enumerate(depths) if depth < len(self.piles[at])]
        for card, top in sorted((self.piles[at][depth], (at, depth)) for at, depth in left):
            firsts = precedences.get(top, ())
            if not _any_left(firsts, depths):
                for twin in twins.get(card, ()):
                    if twin[0] != top[0] and twin not in firsts:
                        yield top, twin


def _any_left(spots: tuple[_Spot, ...], depths: list[int]) -> bool:
    return any(depths[at] <= depth for at, depth in spots)


def _with(precedences: _Precedences, first: _Spot, then: _Spot) -> _Precedences:
    return precedences | {then: (*precedences.get(then, ()), first)}
