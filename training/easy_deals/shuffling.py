"""The numbered shuffle of `app.engine.deals`, compiled, for a run of numbers at a time."""

import numpy as np

from app.engine.cards import DECK, SUITS
from app.engine.rules import Rules
from app.solver.kernel.board import ACE, SUIT_STEP, rank_of
from app.solver.kernel.jit import entry, kernel
from app.solver.kernel.structs import Ints

# Below these, the engine has another generator. Above them, Python's seed is more than one word.
NUMBERS = range(32_000, 2**32)

_WORDS, _LAG = 624, 397  # of the Mersenne Twister
_LANES = 64  # twisters seeded side by side: seeding is most of the work, and vectorises


def packs(rules: Rules, first: int, count: int) -> Ints:
    """A row of card codes for each number from `first` on, in dealing order."""
    if first not in NUMBERS or first + count - 1 not in NUMBERS:
        raise ValueError(f"Only numbers from {NUMBERS[0]} to {NUMBERS[-1]} can be shuffled here.")
    codes = [SUITS.index(card.suit) * SUIT_STEP + card.rank for card in DECK * rules.decks]
    new_pack, dealt = np.array(codes, np.int8), np.empty((count, rules.dealt_size), np.int8)
    twisters = np.empty((_WORDS, _LANES), np.uint32)
    _shuffle(first, new_pack, rules.aces, dealt, twisters, new_pack.copy())
    return dealt


@entry
def _shuffle(
    first: int, new_pack: Ints, aces_home: bool, dealt: Ints, twisters: Ints, pack: Ints
) -> None:
    size = len(pack)
    for row in range(len(dealt)):
        lane = row % _LANES
        if lane == 0:
            _seed(twisters, first + row)
            _twist(twisters, 2 * size)
        for place in range(size):
            pack[place] = new_pack[place]
        for step in range(size - 1):
            high, low = twisters[2 * step, lane] >> 5, twisters[2 * step + 1, lane] >> 6
            last = size - 1 - step
            other = int((high * 2.0**26 + low) * 2.0**-53 * (last + 1))
            pack[last], pack[other] = pack[other], pack[last]
        filled = 0
        for place in range(size - 1, -1, -1):
            if not (aces_home and rank_of(pack[place]) == ACE):
                dealt[row, filled] = pack[place]
                filled += 1


@kernel
def _seed(twisters: Ints, first: int) -> None:
    """As `random.Random(number)` does, for a number in each lane."""
    word = 19650218
    for index in range(_WORDS):
        for lane in range(_LANES):
            twisters[index, lane] = word
        word = (1812433253 * (word ^ word >> 30) + index + 1) & 0xFFFFFFFF
    for step in range(2 * _WORDS - 1):
        index = step % (_WORDS - 1) + 1
        before = index - 1 if index > 1 or step == 0 else _WORDS - 1
        if step < _WORDS:
            _stir(twisters[index], twisters[before], 1664525, first, 1)
        else:
            _stir(twisters[index], twisters[before], 1566083941, -index, 0)
    for lane in range(_LANES):
        twisters[0, lane] = 0x80000000


@kernel
def _stir(words: Ints, before: Ints, factor: int, addend: int, per_lane: int) -> None:
    for lane in range(len(words)):
        mixed = np.uint32(before[lane] ^ before[lane] >> 30) * np.uint32(factor)
        words[lane] = np.uint32(words[lane] ^ mixed) + np.uint32(addend + lane * per_lane)


@kernel
def _twist(twisters: Ints, count: int) -> None:
    """Leaves each lane's first `count` outputs in place of its state."""
    for index in range(count):
        words, after, far = twisters[index], twisters[index + 1], twisters[(index + _LAG) % _WORDS]
        for lane in range(len(words)):
            joined = words[lane] & 0x80000000 | after[lane] & 0x7FFFFFFF
            words[lane] = far[lane] ^ joined >> 1 ^ (joined & 1) * 0x9908B0DF
    for index in range(count):
        words = twisters[index]
        for lane in range(len(words)):
            word = words[lane] ^ words[lane] >> 11
            word ^= word << 7 & 0x9D2C5680
            word ^= word << 15 & 0xEFC60000
            words[lane] = word ^ word >> 18
