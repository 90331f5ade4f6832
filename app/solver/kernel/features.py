"""What the network is told about a board: small facts, each of which names a row of its weights.

Most facts are about how far a card is from being played. That is its *distance*: first come the
cards in the columns, least covered first, then the stock in drawing order, then unseen cards,
and then the waste from the top down. Similar distances share a *band*. The nearest copy of each
card is meant for its suit's tallest foundation, the next for the next, and so on. A card's *wait*
is the greatest distance among the cards that must go home before it. Its *hosts* are the cards
that it may be built on.

This is the hottest code in a search. An index is made unsigned to spare a test for a negative one.
"""

from itertools import accumulate

import numpy as np

from app.solver.kernel.board import (
    ACE,
    CARD_CODES,
    KING,
    MAX_CARDS,
    MAX_COLUMNS,
    MAX_DECKS,
    SUIT_STEP,
    SUITS,
    UNSEEN,
    Board,
    Laws,
    fits,
    rank_of,
    suit_of,
    top_of,
)
from app.solver.kernel.jit import kernel
from app.solver.kernel.structs import Ints, Struct, field

# What a card in a column lies on.
ON_HOST, ON_NOTHING, ON_STRANGER, FOOTINGS = 0, 1, 2, 3
# How well it is covered, by [stuck runs, all runs] above it. A stuck run has nowhere to go but an
# empty column. Cover 0 is for the top card.
_COVER = np.array([[1, 2, 2], [3, 3, 4], [5, 5, 5], [6, 6, 6]])
COVERS, MOST_STUCK = 7, 3

AT_HOME, IN_COLUMN = 0, 1
IN_STOCK = IN_COLUMN + COVERS * FOOTINGS
OUT_OF_SIGHT = IN_STOCK + MAX_CARDS
IN_WASTE = OUT_OF_SIGHT + 1
DISTANCES = IN_WASTE + MAX_CARDS


def _grouping(*starts: int) -> Ints:
    """For each distance, the number of its group."""
    return (np.searchsorted(starts, np.arange(DISTANCES), side="right") - 1).astype(np.uint8)


BAND = _grouping(
    *range(IN_STOCK),
    *(IN_STOCK + draws for draws in (0, 1, 2, 4, 7, 11, 16, 23, 32, 44)),
    OUT_OF_SIGHT,
    *(IN_WASTE + depth for depth in (0, 1, 2, 3, 5, 8, 12, 17, 24)),
)
STAGE = _grouping(  # coarser than a band
    AT_HOME,
    *(IN_COLUMN + cover * FOOTINGS for cover in (0, 3, 5)),
    *(IN_STOCK + draws for draws in (0, 4, 11, 23, 40)),
    *(IN_WASTE + depth for depth in (0, 2, 5, 12)),
)
_HOST_BAND = np.append(BAND, np.uint8(AT_HOME))
BANDS, STAGES = int(BAND[-1]) + 1, int(STAGE[-1]) + 1
RANKS = KING + 1
PILE_KINDS = FOOTINGS + 1  # the waste is the last
MOST_STOCK, MOST_WASTE, MOST_SPACES, MOST_RUNS, LONGEST_RUN = 95, 47, 5, 4, 5

# Where the rows for each kind of fact begin.
(
    RANK_AND_BAND,
    BAND_AND_WAIT,
    BAND_AND_HOST,
    WAIT_OVER_WAIT,
    RANK_OVER_RANK,
    FOUNDATIONS,
    COLUMN_SHAPE,
    STOCK_SIZE,
    WASTE_SIZE,
    SPACES,
    WIDTH,
    DECKS,
    STYLE,
    TALON_RULES,
    ROWS,
) = accumulate(
    (
        2 * RANKS * BANDS,
        2 * BANDS * BANDS,
        BANDS * BANDS,
        PILE_KINDS * STAGES * (STAGES + 1),
        2 * PILE_KINDS * RANKS * RANKS,
        RANKS * RANKS,
        3 * (MOST_RUNS + 1) * (MOST_STUCK + 1) * (LONGEST_RUN + 1),
        MOST_STOCK + 1,
        MOST_WASTE + 1,
        (MOST_SPACES + 1) * (MOST_STOCK // 8 + 2),
        MAX_COLUMNS + 1,
        MAX_DECKS + 1,
        2 * 4,
        2 * 3,
    ),
    initial=0,
)

OVERALL = SUITS  # facts are grouped by suit, and this group is about the board as a whole
MAX_FACTS = 320
SLOT_BITS = 8
NO_SLOT = (1 << SLOT_BITS) - 1
NO_HOST = DISTANCES << SLOT_BITS


class Facts(Struct):
    rows: Ints = field(np.uint16, SUITS + 1, MAX_FACTS)
    counts: Ints = field(np.uint32, SUITS + 1)
    # Each card's copies, nearest first, as a distance and a slot. Slots number the cards of the
    # columns and then the waste, each from the bottom up.
    copies: Ints = field(np.uint32, MAX_DECKS, CARD_CODES)
    nearer: Ints = field(np.uint8, CARD_CODES)  # how many copies are listed from the front
    farther: Ints = field(np.uint8, CARD_CODES)  # and from the back
    hosts: Ints = field(np.uint32, CARD_CODES + SUIT_STEP)  # the nearest copy that is not home
    footings: Ints = field(np.uint8, NO_SLOT + 1)
    waits: Ints = field(np.uint8, NO_SLOT + 1)


@kernel
def describe(laws: Laws, board: Board, facts: Facts) -> None:
    for group in range(SUITS + 1):
        facts.counts[group] = 0
    _locate_home(laws, board, facts)
    slots = _locate_columns(laws, board, facts)
    _locate_talon(laws, board, facts, slots)
    for suit in range(SUITS):
        _describe_suit(laws, board, facts, suit)
    slot = 0
    for column in range(laws.columns):
        _describe_pile(facts, board.columns[column], board.heights[column], slot)
        slot += board.heights[column]
    if not laws.any_waste:
        _describe_pile(facts, board.waste, board.waste_size, slot)
    _describe_overall(laws, board, facts)


@kernel
def _note(facts: Facts, group: int, row: int) -> None:
    facts.rows[np.uint64(group), facts.counts[np.uint64(group)]] = row
    facts.counts[np.uint64(group)] += 1


@kernel
def _locate_home(laws: Laws, board: Board, facts: Facts) -> None:
    for card in range(CARD_CODES):
        facts.nearer[card] = facts.farther[card] = 0
    for card in range(CARD_CODES):
        facts.hosts[card] = NO_HOST
    for pile in range(laws.decks):
        for card in range(CARD_CODES):
            facts.copies[pile, card] = OUT_OF_SIGHT << SLOT_BITS | NO_SLOT
        for suit in range(SUITS):
            for rank in range(ACE, board.foundations[suit, pile] + 1):
                facts.nearer[np.uint64(suit * SUIT_STEP + rank)] = pile + 1


@kernel
def _locate_columns(laws: Laws, board: Board, facts: Facts) -> int:
    """Returns the number of slots used."""
    wanted = next_home = 0  # a bit for each card that a column takes, or a foundation
    for column in range(laws.columns):
        wanted |= laws.takes[np.uint64(top_of(board, column))]
    for suit in range(SUITS):
        for pile in range(laws.decks):
            next_home |= 1 << (suit * SUIT_STEP + board.foundations[suit, pile] + 1)
    slots = 0
    for column in range(laws.columns):
        if board.heights[column]:
            _locate_column(laws, board, facts, column, slots, wanted, next_home)
            slots += board.heights[column]
    return slots


@kernel
def _locate_column(
    laws: Laws, board: Board, facts: Facts, column: int, slots: int, wanted: int, next_home: int
) -> None:
    """Works down from the top card, and ends by describing the column's shape."""
    cards, height, face_down = board.columns[column], board.heights[column], board.face_down[column]
    runs = stuck = top_run = cover = 0
    goes_home = 1  # whether all of the present run, so far, could
    for index in range(height - 1, -1, -1):
        card = cards[np.uint64(index)]
        footing = ON_NOTHING
        if index:
            in_run = fits(laws, card, cards[np.uint64(index - 1)]) & (index > face_down)
            footing = ON_HOST if in_run else ON_STRANGER
        facts.footings[np.uint64(slots + index)] = footing
        if card != UNSEEN:
            distance = IN_COLUMN + cover * FOOTINGS + footing
            _insert(facts, card, (distance << SLOT_BITS) | (slots + index))

        top_run += runs == 0
        goes_home &= next_home >> card
        next_home |= goes_home << (card + 1)
        ends_run = footing != ON_HOST
        runs += ends_run
        stuck += ends_run & ((((wanted >> card) & 1) | goes_home) == 0)
        goes_home |= ends_run
        cover = _COVER[np.uint64(min(stuck, MOST_STUCK)), np.uint64(min(runs, 2))]

    hidden = 2 if cards[height - 1] == UNSEEN else min(face_down, 1)
    shape = (hidden * (MOST_RUNS + 1) + min(runs, MOST_RUNS)) * (MOST_STUCK + 1)
    shape = (shape + min(stuck, MOST_STUCK)) * (LONGEST_RUN + 1) + min(top_run, LONGEST_RUN)
    _note(facts, OVERALL, COLUMN_SHAPE + shape)


@kernel
def _insert(facts: Facts, card: int, located: int) -> None:
    """Lists a copy in order of distance. Those that are home keep their entries at the front."""
    code = np.uint64(card)
    facts.hosts[code] = min(facts.hosts[code], located)
    index = np.int64(facts.nearer[code])
    facts.nearer[code] += 1
    while index and OUT_OF_SIGHT << SLOT_BITS > facts.copies[index - 1, code] > located:
        facts.copies[index, code] = facts.copies[index - 1, code]
        index -= 1
    facts.copies[index, code] = located


@kernel
def _locate_talon(laws: Laws, board: Board, facts: Facts, first_slot: int) -> None:
    for draws in range(board.stock_size):
        card = np.uint8(board.stock[np.uint64(board.stock_size - 1 - draws)])
        if card == UNSEEN:
            break
        located = ((IN_STOCK + draws) << SLOT_BITS) | NO_SLOT
        facts.copies[facts.nearer[card], card] = located
        facts.nearer[card] += 1
        facts.hosts[card] = min(facts.hosts[card], located)
    for index in range(board.waste_size):
        card = np.uint8(board.waste[index])
        depth = 0 if laws.any_waste else board.waste_size - 1 - index
        located = ((IN_WASTE + depth) << SLOT_BITS) | (first_slot + index)
        facts.farther[card] += 1
        facts.copies[np.uint64(laws.decks - facts.farther[card]), card] = located
        facts.hosts[card] = min(facts.hosts[card], located)
        facts.footings[np.uint64(first_slot + index)] = PILE_KINDS - 1


@kernel
def _describe_suit(laws: Laws, board: Board, facts: Facts, suit: int) -> None:
    rows = facts.rows[suit]
    rows[0] = (
        FOUNDATIONS + board.foundations[suit, 0] * RANKS + board.foundations[suit, laws.decks - 1]
    )
    count, first_host = 1, _gather_hosts(laws, facts, suit)
    for pile in range(laws.decks):
        wait = AT_HOME
        for rank in range(board.foundations[suit, pile] + 1, KING + 1):
            located = np.int64(facts.copies[pile, np.uint64(suit * SUIT_STEP + rank)])
            distance = int(located >> SLOT_BITS)
            band, waits_for = np.int64(BAND[distance]), np.int64(BAND[np.uint64(wait)])
            host = facts.hosts[np.uint64(first_host + rank)]
            host_band = np.int64(_HOST_BAND[np.uint64(host >> SLOT_BITS)])
            rows[np.uint64(count)] = RANK_AND_BAND + ((pile > 0) * RANKS + rank) * BANDS + band
            rows[np.uint64(count + 1)] = (
                BAND_AND_WAIT + ((wait > distance) * BANDS + band) * BANDS + waits_for
            )
            rows[np.uint64(count + 2)] = BAND_AND_HOST + band * BANDS + host_band
            count += 3
            facts.waits[located & NO_SLOT] = STAGE[np.uint64(wait)]
            wait = max(wait, distance)
    facts.counts[suit] = count


@kernel
def _gather_hosts(laws: Laws, facts: Facts, suit: int) -> int:
    """Returns where in `hosts`, by rank, the nearest card is that this suit may be built on."""
    if laws.host_count == 1:
        return int(laws.hosts[suit, 0]) * SUIT_STEP + 1
    for rank in range(SUIT_STEP):
        nearest = facts.hosts[np.uint64(laws.hosts[suit, 0] * SUIT_STEP + rank)]
        for index in range(1, laws.host_count):
            nearest = min(
                nearest, facts.hosts[np.uint64(laws.hosts[suit, index] * SUIT_STEP + rank)]
            )
        facts.hosts[CARD_CODES + rank] = nearest
    return CARD_CODES + 1


@kernel
def _describe_pile(facts: Facts, cards: Ints, size: int, first_slot: int) -> None:
    """How each card compares with those that it covers."""
    least_wait, beneath = STAGES, 0
    for index in range(size):
        card = cards[index]
        if card == UNSEEN:
            continue
        slot = np.uint64(first_slot + index)
        kind, wait = np.int64(facts.footings[slot]), np.int64(facts.waits[slot])
        pairing = (2 * kind + (suit_of(card) == suit_of(beneath))) * RANKS + rank_of(card)
        suit = np.uint64(suit_of(card))
        rows, count = facts.rows[suit], facts.counts[suit]
        rows[count] = WAIT_OVER_WAIT + (kind * STAGES + wait) * (STAGES + 1) + least_wait
        rows[np.uint64(count + 1)] = RANK_OVER_RANK + pairing * RANKS + rank_of(beneath)
        facts.counts[suit] = count + 2
        least_wait, beneath = min(least_wait, int(wait)), card


@kernel
def _describe_overall(laws: Laws, board: Board, facts: Facts) -> None:
    spaces = 0
    for column in range(laws.columns):
        spaces += board.heights[column] == 0
    stock = min(board.stock_size, MOST_STOCK)
    _note(facts, OVERALL, STOCK_SIZE + stock)
    _note(facts, OVERALL, WASTE_SIZE + min(board.waste_size, MOST_WASTE))
    _note(facts, OVERALL, SPACES + (stock + 7) // 8 * (MOST_SPACES + 1) + min(spaces, MOST_SPACES))
    _note(facts, OVERALL, WIDTH + laws.columns)
    _note(facts, OVERALL, DECKS + laws.decks)
    _note(facts, OVERALL, STYLE + 2 * laws.build + laws.runs)
    _note(facts, OVERALL, TALON_RULES + 2 * min(laws.redeals - board.redeals, 2) + laws.any_waste)
