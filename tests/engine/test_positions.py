"""Games that start from a position."""

import random
from dataclasses import replace

import pytest

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.game import Game, Status
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Command, Stock
from app.engine.position import apply, opening, starting_from
from app.engine.rules import HOUSE_RULES, Rules
from app.engine.snapshot import pack_position, pack_text, unpack_deal, unpack_position
from app.engine.variants import VARIANTS


def any_deal(chance):
    while True:
        chosen = {key: chance.choice(list(words.values())) for key, words in HOUSE_RULES.items()}
        try:
            rules = Rules(**chosen)
        except MalformedError:
            continue
        variant = chance.choice(list(VARIANTS.values()))
        return numbered_deal(variant, chance.randrange(1, 10**6), rules)


def any_move(chance, view):
    moves = legal_moves(view)
    stock = [move for move in moves if isinstance(move, Stock)]
    home = [move for move in moves if getattr(move, "target", None) is HOME]
    return chance.choice(chance.choice([moves, stock, stock, home]) or moves) if moves else None


def reached(seed):
    """A deal under any house rules, and some of the positions of a random game on it."""
    chance = random.Random(seed)
    deal = any_deal(chance)
    positions = [opening(deal)]
    while len(positions) < 400 and (move := any_move(chance, positions[-1].view)):
        positions.append(apply(positions[-1], move))
    return deal, [*positions[:2], *chance.choices(positions, k=3), positions[-1]]


def ids(position):
    return [[card.id for card in pile] for pile in position.piles]


@pytest.mark.parametrize("seed", range(60))
def test_any_position_is_stored_and_played_on(seed):
    played, positions = reached(seed)
    chance = random.Random(seed)
    for position in positions:
        deal = starting_from(played.variant, position)
        stored = unpack_deal(deal.variant.key, deal.house_rules, pack_text(deal), None)
        assert (stored, stored.is_position, opening(stored)) == (deal, True, position)
        game, log = Game.start(stored), []
        while game.moves < 5 and game.status is Status.PLAYING:
            game = game.play(any_move(chance, game.view) or Command.RESIGN)
            log.append(game.entry)
        assert Game.from_log(deal, " ".join(log)) == game
        unpacked = unpack_position(stored, pack_position(game.position))
        assert (unpacked, ids(unpacked)) == (game.position, ids(game.position))


def midgame():
    variant = VARIANTS["rank-and-file"]
    return variant, apply(opening(numbered_deal(variant, 1)), Stock.DRAW)


def test_undo_and_restart_stop_at_the_position():
    variant, position = midgame()
    game = Game.start(starting_from(variant, position)).play(Stock.DRAW)
    assert game.play(Command.RESTART).position == position
    assert game.play(Command.UNDO).position == position
    with pytest.raises(IllegalMoveError, match="nothing to undo"):
        game.play(Command.UNDO).play(Command.UNDO)


def test_ids_say_nothing_of_unseen_cards():
    variant, position = midgame()
    other = replace(position, stock=position.stock[::-1], face_down=position.face_down[::-1])
    one, another = (opening(starting_from(variant, each)) for each in (position, other))
    assert ids(one) == ids(another)
    assert repr(one.view) == repr(another.view)
