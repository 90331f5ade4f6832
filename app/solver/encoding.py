"""Translates between the values of the rules core and those of the kernels."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import fields
from functools import lru_cache

from app.engine.cards import DECK, SUITS, Pile
from app.engine.moves import HOME, Column, Foundation, Move, Source, Stock, Transfer, Waste
from app.engine.position import Position
from app.engine.rules import Build, Rules
from app.engine.view import View
from app.solver.kernel import moves
from app.solver.kernel.board import (
    KING,
    MAX_COLUMNS,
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
_BUILDS = (Build.SUIT, Build.ALTERNATE, Build.OTHER_SUIT, Build.ANY)  # as the networks know them

# Every rule, with the values that the kernels play correctly. None is for a rule of the deal alone.
_KNOWN_RULES: Mapping[str, Container[object] | None] = {
    "decks": range(1, MAX_DECKS + 1),
    "columns": range(1, MAX_COLUMNS + 1),
    "depth": None,
    "hidden": None,
    "aces": None,
    "build": _BUILDS,
    "runs": (False, True),
    "waste": ("top", "any"),
    "redeals": (*range(moves.LAST_COUNTED_REDEAL + 1), None),
}

# The most cards of a column that a run can be built on without outgrowing its room.
_DEEPEST = MAX_HEIGHT - (KING - 1)


@lru_cache(maxsize=64)
def laws_of(rules: Rules, *, for_proof: bool) -> Laws:
    """Safe cards are those of auto-play, or for a proof, those that can never be missed.

    The two differ with alternating colours: a red seven may be wanted for a black six that is
    taken down to hold a red five.
    """
    _check_known(rules)
    laws = Laws.new()
    laws.decks, laws.columns, laws.build = rules.decks, rules.columns, _BUILDS.index(rules.build)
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


def _check_known(rules: Rules) -> None:
    """A search that ignored a rule would prove things of another game."""
    for rule in fields(rules):
        value, known = getattr(rules, rule.name), _KNOWN_RULES.get(rule.name, ())
        if known is not None and value not in known:
            raise NotImplementedError(f"The solver's kernel does not play {rule.name}={value}.")


def cuts(view: View) -> list[int]:
    """How many cards at the bottom of each column a board holds as one unseen card.

    Only a typed position has any. A cut changes only by a move that cannot be played back.
    """
    return [
        _cut(view, index) if hidden + len(view.columns[index]) > _DEEPEST else 0
        for index, hidden in enumerate(view.face_down)
    ]


def _cut(view: View, index: int) -> int:
    column, hidden = view.columns[index], view.face_down[index]
    beneath_run = hidden + len(column) - view.run_length(index)
    if beneath_run < _DEEPEST:
        return 0
    cut = beneath_run - (_DEEPEST - 2)
    # A run is never cut in two, as it might move only as a whole.
    while cut > hidden and view.rules.fits(column[cut - hidden], column[cut - hidden - 1]):
        cut += 1
    return cut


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
    face_down = list(view.face_down)
    for index, cut in enumerate(cuts(view)):
        if cut:
            columns[index] = bytes([UNSEEN]) + columns[index][cut:]
            face_down[index] = 1 + max(face_down[index] - cut, 0)
    heights, decks = bytes(map(len, view.foundations)), view.rules.decks
    by_suit = (heights[first : first + decks] for first in range(0, len(heights), decks))
    return Board.of(
        columns=b"".join(column.ljust(MAX_HEIGHT, b"\0") for column in columns),
        heights=bytes(map(len, columns)),
        face_down=bytes(face_down),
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
