"""Games played to a dead end, and a slow judge of one that knows only the engine's legal moves."""

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterable, Iterator
from enum import Enum
from heapq import heappop, heappush
from itertools import count
from random import Random

from app.engine.legal import legal_moves, stock_move
from app.engine.moves import HOME, Column, Foundation, Move, Transfer
from app.engine.position import Position, apply
from app.engine.view import View


class Truth(Enum):
    OPEN = "progress is possible"
    DEAD = "every position in reach was tried"
    VAST = "no progress was found, among too many positions to try"


Player = Callable[[View, Random], Move | None]
Judgement = tuple[Truth, list[Move]]


def judge(start: Position, limit: int) -> Judgement:
    """Tries every shuffle, up to `limit` positions. If one leads to progress, it gives the line."""
    if start.stock and not start.redeals:
        return Truth.OPEN, legal_moves(start.view)[:1]
    position, seen = start, {_shape(start.view)}
    line: list[Move] = []
    pending: list[tuple[int, int, Position, list[Move]]] = []
    met: Counter[str] = Counter()
    order = count()
    while len(seen) <= limit:
        if last := progress_now(position, start.view.home):
            return Truth.OPEN, line + last
        view = position.view
        for move in _transfers(view):
            # Rare moves go first, only so that progress is found sooner.
            met[kind := f"{view.card_moved_by(move)} {move.source}"] += 1
            heappush(pending, (met[kind], next(order), position, [*line, move]))
        while (shape := _shape(position.view)) in seen:
            if not pending:
                return Truth.DEAD, []
            _, _, before, line = heappop(pending)
            position = apply(before, line[-1])
        seen.add(shape)
    return Truth.VAST, []


def progress_now(position: Position, home: int) -> list[Move]:
    """A move that cannot be played back, or gets more than `home` cards home; and draws for it."""
    view = position.view
    for move in _transfers(view):
        if (move.target is HOME and view.home == home) or not _reversible(view, move):
            return [move]
    return _through_the_stock(position)


def played_out(
    position: Position,
    player: Player,
    random: Random,
    judged: Callable[[Position], Judgement],
    opening: Iterable[Move] = (),
) -> Iterator[tuple[Position, Truth]]:
    """Each position of a game, up to a win or a dead end.

    After the `opening` moves it is the player's turn, and the judge's when the player sees nothing.
    """
    planned, shown = deque(opening), False
    while not position.view.won:
        # A line from the judge shows that each position along it is open.
        truth, line = (Truth.OPEN, []) if shown else judged(position)
        yield position, truth
        if truth is not Truth.OPEN:
            return
        if not planned:
            move = player(position.view, random)
            planned += [move] if move else line
            shown = not move
        position = apply(position, planned.popleft())
        shown = shown and bool(planned)


def at_random(view: View, random: Random) -> Move | None:
    """Any move at all while there is a stock, and then any that cannot be taken back."""
    if view.stock and not view.redeals:
        return random.choice(legal_moves(view))
    moves = [move for move in _transfers(view) if not _reversible(view, move)]
    return random.choice(moves) if moves else None


def carelessly(view: View, random: Random) -> Move | None:
    """Sends everything home, builds at random, and overlooks one move in ten."""
    moves = [move for move in _transfers(view) if random.random() > 0.1]
    home = [move for move in moves if move.target is HOME]
    builds = [move for move in moves if not _reversible(view, move)]
    return random.choice(home or builds) if home or builds else None


def _transfers(view: View) -> list[Transfer]:
    return [move for move in legal_moves(view) if isinstance(move, Transfer)]


def _shape(view: View) -> Hashable:
    """The same for positions that differ only in the order of their columns."""
    columns = ([(card.rank, card.suit) for card in column] for column in view.columns)
    return tuple(sorted(zip(view.face_down, map(tuple, columns), strict=True)))


def _reversible(view: View, move: Transfer) -> bool:
    if not isinstance(move.source, Column):
        return isinstance(move.source, Foundation)
    column = view.columns[move.source.index]
    if move.count == len(column):
        return not view.face_down[move.source.index]
    return view.rules.fits(column[-move.count], column[-move.count - 1])


def _through_the_stock(position: Position) -> list[Move]:
    """The draws that bring up a card which has a place, and its move."""
    view = position.view
    if not any(
        view.foundation_for(card) is not None
        or any(not column or view.rules.fits(card, column[-1]) for column in view.columns)
        for card in view.remembered + (view.waste if view.redeals_left else ())
    ):
        return []
    line: list[Move] = []
    while move := stock_move(position.view):
        line.append(move)
        position = apply(position, move)
        for play in _transfers(position.view):
            if not _reversible(position.view, play):
                return [*line, play]
    raise AssertionError("The card never came up.")
