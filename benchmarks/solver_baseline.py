"""The solver's sweep in plain Python, for Forty Thieves alone: the yardstick for the kernels.

It has the same queues, shortcuts and safe moves, but a far cheaper score, which flatters its speed.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import pairwise
from time import thread_time

from app.engine.cards import SUITS, Pile
from app.engine.position import Position

Cards = tuple[int, ...]  # a card is 16 × its suit + its rank
State = tuple[tuple[Cards, ...], Cards, Cards]  # the columns, the waste, the foundations' tops


def solve(position: Position, seconds: float) -> tuple[bool, int]:
    """Whether a win was found from an opening position, and how many positions were expanded."""
    deadline, stock = thread_time() + seconds, _codes(position.stock)
    start = tuple(map(_codes, position.columns)), (), (0, 0, 16, 16, 32, 32, 48, 48)
    queues: list[list[tuple[float, State]]] = [[(0, start)], *([] for _ in stock)]
    seen: set[tuple[int, State]] = set()
    width, expanded = 6.0, 0
    while any(queues):
        for drawn, queue in enumerate(queues):
            for _ in range(int(width) * (10 if drawn == len(stock) else 1)):
                if not queue:
                    break
                columns, waste, home = state = heappop(queue)[1]
                won = drawn == len(stock) and not waste and not any(columns)
                if won or thread_time() > deadline:
                    return won, expanded
                expanded += 1
                children = [(drawn, child) for child in _moves(state)]
                if drawn < len(stock):
                    children.append((drawn + 1, (columns, (*waste, stock[drawn]), home)))
                for stage, child in children:
                    child = _settled(child)
                    if (stage, child) not in seen:
                        seen.add((stage, child))
                        heappush(queues[stage], (_cost(child), child))
        width *= 1.4
    return False, expanded


def _codes(cards: Pile) -> Cards:
    return tuple(16 * SUITS.index(card.suit) + card.rank for card in cards)


def _lifts(state: State) -> Iterator[tuple[Cards, tuple[Cards, ...], Cards]]:
    """Each card or run that can be picked up, and the columns and waste that it leaves."""
    columns, waste, _ = state
    if waste:
        yield waste[-1:], columns, waste[:-1]
    for index, column in enumerate(columns):
        for count in range(1, len(column) + 1):
            if column[-count] != column[-1] + count - 1:
                break
            yield column[-count:], (*columns[:index], column[:-count], *columns[index + 1 :]), waste


def _moves(state: State) -> Iterator[State]:
    home, spaces = state[2], state[0].count(())
    for cards, columns, waste in _lifts(state):
        if len(cards) == 1 and cards[0] - 1 in home:
            yield columns, waste, _raised(home, cards[0])
        for index, column in enumerate(columns):
            if (column[-1] == cards[0] + 1 if column else spaces) and (
                len(cards) <= 2 ** (spaces - (not column))
            ):
                yield (*columns[:index], column + cards, *columns[index + 1 :]), waste, home


def _raised(home: Cards, card: int) -> Cards:
    index = home.index(card - 1)
    return (*home[:index], card, *home[index + 1 :])


def _settled(state: State) -> State:
    columns, waste, home = state
    piles = [*columns, waste]
    moved = True
    while moved:
        moved = False
        for index, pile in enumerate(piles):
            if pile and home[pile[-1] // 16 * 2 + 1] == pile[-1] - 1:
                piles[index], home, moved = pile[:-1], _raised(home, pile[-1]), True
    return tuple(sorted(piles[:-1])), piles[-1], home


def _cost(state: State) -> float:
    columns, waste, home = state
    breaks = sum(
        2 + 0.5 * (upper % 16 > lower % 16)
        for column in columns
        for lower, upper in pairwise(column)
        if lower != upper + 1
    )
    buried = sum(2.5 - card % 16 / 13 for card in waste)
    return breaks + buried - 0.6 * sum(home) - 5 * columns.count(())
