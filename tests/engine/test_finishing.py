"""The search for a finish, against one that tries every order."""

from functools import cache, reduce
from random import Random

import pytest

from app.engine.autoplay import finishing_moves
from app.engine.cards import KING, SUITS, Card
from app.engine.errors import IllegalMoveError
from app.engine.game import Game, NotReadyToFinish
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Command, Transfer
from app.engine.position import apply, starting_from
from app.engine.reader import read_record
from app.engine.rules import HOUSE_RULES
from app.engine.searches import clearing
from app.engine.searches.long_finish import long_finish
from app.engine.variants import FORTY_THIEVES
from app.engine.writer import record_text
from tests.support import board


@cache
def can_finish(position):
    moves = [m for m in legal_moves(position.view) if isinstance(m, Transfer) and m.target is HOME]
    return position.view.won or any(can_finish(apply(position, move)) for move in moves)


def ending(random, *, decks, suits, cards, piles, swaps, waste="top"):
    """Cards taken from a won game one by one, so that it can be finished, but for the `swaps`."""
    tops = [Card(KING, suit) for suit in SUITS * decks]
    laid = [[] for _ in range(piles)]
    for _ in range(cards):
        at = random.choice([i for i, top in enumerate(tops) if top.suit in suits and top.rank])
        random.choice(laid).append(str(tops[at]))
        tops[at] = Card(tops[at].rank - 1, tops[at].suit)
    for pile in random.choices([pile for pile in laid if len(pile) > 1], k=swaps):
        at = random.randrange(len(pile) - 1)
        pile[at], pile[at + 1] = pile[at + 1], pile[at]
    first, *columns = map(" ".join, laid)
    home = " ".join(str(top) for top in tops if top.rank)
    return board(*columns, waste=first, home=home, rules=f"decks={decks} waste={waste}")


@pytest.mark.parametrize("waste", HOUSE_RULES["waste"])
@pytest.mark.parametrize("search", [finishing_moves, long_finish])
def test_it_finds_a_finish_exactly_when_there_is_one(search, waste):
    random, found = Random(waste), 0
    for _ in range(200):
        decks = random.randint(2, 4)
        position = ending(random, decks=decks, suits="HS", cards=12, piles=3, swaps=2, waste=waste)
        moves = search(position)
        assert (moves is not None) is can_finish(position)
        if moves:
            assert reduce(apply, moves, position).view.won
            found += 1
    assert 50 < found < 180


def test_it_finds_long_finishes_among_many_twins():
    random = Random(1)
    for _ in range(50):
        position = ending(random, decks=2, suits=SUITS, cards=60, piles=11, swaps=0)
        assert reduce(apply, finishing_moves(position), position).view.won


def tangle():
    """A whole pack, laid out so that it can all go straight home, though not easily."""
    position = ending(Random(144001), decks=3, suits=SUITS, cards=156, piles=11, swaps=0)
    assert finishing_moves(position) is None
    return starting_from(FORTY_THIEVES, position)


def test_only_a_record_gets_the_long_search():
    deal = tangle()
    with pytest.raises(IllegalMoveError) as refusal:
        Game.start(deal).play(Command.FINISH)
    assert refusal.value.reason == NotReadyToFinish()
    record = read_record(record_text(deal, [Command.FINISH]))
    assert record.game.view.won
    assert Game.from_log(record.game.deal, record.log).view.won


@pytest.mark.parametrize("back", [Command.UNDO, Command.RESTART])
def test_a_record_cannot_ask_for_the_long_search_again(back):
    with pytest.raises(IllegalMoveError, match="Move 2"):
        read_record(record_text(tangle(), [Command.FINISH, back, Command.FINISH]))


def test_asking_twice_searches_once():
    position = ending(Random(2), decks=2, suits=SUITS, cards=40, piles=11, swaps=0)
    moves = finishing_moves(position)
    searches = clearing.remembered_order.cache_info().misses
    assert finishing_moves(position) == moves
    assert clearing.remembered_order.cache_info().misses == searches
