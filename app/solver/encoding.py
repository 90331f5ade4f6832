"""Translates between the values of the rules core and those of the kernels."""

from collections.abc import Sequence
from functools import lru_cache

from app.engine.cards import DECK, SUITS, Pile
from app.engine.moves import HOME, Column, Foundation, Move, Source, Stock, Transfer, Waste
from app.engine.position import Position
from app.engine.rules import Build, Rules
from app.engine.view import View
from app.solver.kernel import moves
from app.solver.kernel.board import (
    KING,
    MAX_DECKS,
    MAX_HEIGHT,
    SUIT_STEP,
    UNLIMITED,
    UNSEEN,
    Board,
    Laws,
)

_SUIT_CODES = {suit: index * SUIT_STEP for index, suit in enumerate(SUITS)}
_CARDS = {_SUIT_CODES[card.suit] + card.rank: card for card in DECK}


@lru_cache(maxsize=64)
def laws_of(rules: Rules, *, for_proof: bool) -> Laws:
    """Safe cards are those of auto-play, or for a proof, those that can never be missed.

    The two differ with alternating colours: a red seven may be wanted for a black six that is
    taken down to hold a red five.
    """
    laws = Laws.new()
    laws.decks, laws.columns, laws.build = (
        rules.decks,
        rules.columns,
        list(Build).index(rules.build),
    )
    laws.runs, laws.any_waste = rules.runs, rules.waste == "any"
    laws.redeals = UNLIMITED if rules.redeals is None else rules.redeals
    for onto, host in _CARDS.items():
        laws.takes[onto] = sum(1 << code for code, card in _CARDS.items() if rules.fits(card, host))
    unrelated = 2 if for_proof and rules.build is Build.ALTERNATE else KING
    for index, suit in enumerate(SUITS):
        matching = rules.matching_suits(suit)
        laws.safe_gap[index] = [1 if other in suit + matching else unrelated for other in SUITS]
        laws.host_count = len(matching)
        laws.hosts[index, : len(matching)] = [SUITS.index(other) for other in matching]
    return laws


def whole_board(position: Position) -> Board:
    hidden = [_codes(pile) for pile in position.face_down]
    return _board(position.view, hidden, _codes(position.stock))


def seen_board(view: View) -> Board:
    unseen = bytes([UNSEEN])
    hidden = [unseen * count for count in view.face_down]
    return _board(view, hidden, _codes(view.remembered) or unseen * view.stock)


def _codes(cards: Pile) -> bytes:
    return bytes([_SUIT_CODES[card.suit] + card.rank for card in cards])


def _board(view: View, hidden: Sequence[bytes], stock: bytes) -> Board:
    columns = [down + _codes(up) for down, up in zip(hidden, view.columns, strict=True)]
    heights, decks = bytes(map(len, view.foundations)), view.rules.decks
    by_suit = (heights[first : first + decks] for first in range(0, len(heights), decks))
    return Board.of(
        columns=b"".join(column.ljust(MAX_HEIGHT, b"\0") for column in columns),
        heights=bytes(map(len, columns)),
        face_down=bytes(view.face_down),
        foundations=b"".join(suit.ljust(MAX_DECKS, b"\0") for suit in by_suit),
        waste=_codes(view.waste),
        stock=stock[::-1],
        waste_size=len(view.waste),
        stock_size=len(stock),
        home=view.home,
        redeals=min(view.redeals, moves.LAST_COUNTED_REDEAL),
    )


def decoded(code: int, view: View) -> Move:
    """A kernel's move, as it is played from this view."""
    if code <= moves.REDEAL:
        return Stock.DRAW if code == moves.DRAW else Stock.REDEAL
    count, rest = divmod(code, 1 << moves.COUNT_SHIFT)
    target, rest = divmod(rest, 1 << moves.TARGET_SHIFT)
    origin = rest >> moves.SOURCE_SHIFT
    source: Source
    if origin < moves.HOME:
        source = Column(origin)
    elif origin < moves.WASTE:
        source = Foundation(_CARDS[origin - moves.HOME])
    else:
        index = origin - moves.WASTE
        source = Waste(None if index == len(view.waste) - 1 else index)
    return Transfer(source, HOME if target == moves.HOME else Column(target), count)


def encoded(move: Move, view: View) -> int:
    if isinstance(move, Stock):
        return moves.DRAW if move is Stock.DRAW else moves.REDEAL
    match move.source:
        case Column(column):
            origin = column
        case Foundation(card):
            origin = moves.HOME + _codes((card,))[0]
        case Waste(index):
            origin = moves.WASTE + (len(view.waste) - 1 if index is None else index)
    target = move.target.index if isinstance(move.target, Column) else moves.HOME
    return (
        origin << moves.SOURCE_SHIFT
        | target << moves.TARGET_SHIFT
        | move.count << moves.COUNT_SHIFT
    )
