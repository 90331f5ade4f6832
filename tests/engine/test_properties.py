"""What holds for any rules and any play."""

import random
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from app.engine.cards import DECK
from app.engine.deals import LAST_DEAL, numbered_deal
from app.engine.errors import IllegalMoveError
from app.engine.game import Game, Status
from app.engine.legal import check, legal_moves, legal_shortcuts
from app.engine.moves import HOME, Column, Command, Foundation, Stock, Transfer, Waste, parse_action
from app.engine.reader import read_record
from app.engine.rules import HOUSE_RULES, Rules
from app.engine.snapshot import pack_position, pack_text, unpack_deal, unpack_position
from app.engine.variants import VARIANTS
from app.engine.writer import record_text


@st.composite
def deals(draw):
    chosen = {
        key: draw(st.sampled_from(list(words.values()))) for key, words in HOUSE_RULES.items()
    }
    # The columns must fit in the pack, and show a card each.
    dealt = Rules(**chosen | {"depth": 1, "hidden": 0}).dealt_size
    depth = min(chosen["depth"], dealt // chosen["columns"])
    rules = Rules(**chosen | {"depth": depth, "hidden": chosen["hidden"] % depth})
    variant = draw(st.sampled_from(list(VARIANTS.values())))
    return numbered_deal(variant, draw(st.integers(1, LAST_DEAL)), rules)


SEEDS = st.integers(0, 2**32)
COMMANDS = [Command.UNDO, Command.UNDO, Command.REDO, Command.COLLECT, Command.FINISH]


def random_play(deal, seed, length):
    """Each action of a random game, with the game before it and after it."""
    chance, game = random.Random(seed), Game.start(deal)
    for _ in range(length):
        moves = legal_moves(game.view) + legal_shortcuts(game.view)
        stock = [move for move in moves if isinstance(move, Stock)]
        action = chance.choice(chance.choice([moves, moves, stock, COMMANDS]) or COMMANDS)
        try:
            after = game.play(action, auto_play=chance.random() < 0.5)
        except IllegalMoveError:
            assert isinstance(action, Command)
            continue
        yield game, action, after
        if after.status is not Status.PLAYING:
            return
        game = after


def every_card(position):
    piles = (*position.columns, *position.face_down, *position.foundations)
    return [card for pile in (*piles, position.waste, position.stock) for card in pile]


@settings(max_examples=60)
@given(deals(), SEEDS)
def test_cards_are_conserved(deal, seed):
    pack = Counter(DECK * deal.rules.decks)
    for _, _, game in random_play(deal, seed, 150):
        cards = every_card(game.position)
        assert Counter(cards) == pack
        assert sorted(card.id for card in cards) == list(range(pack.total()))


@settings(max_examples=60)
@given(deals(), SEEDS)
def test_undo_restores_and_redo_repeats(deal, seed):
    for before, action, after in random_play(deal, seed, 200):
        if action is not Command.UNDO and after.status is Status.PLAYING:
            undone = after.play(Command.UNDO)
            assert (undone.position, undone.moves) == (before.position, before.moves)
            redone = undone.play(Command.REDO)
            assert (redone.position, redone.done) == (after.position, after.done)


@settings(max_examples=40)
@given(deals(), SEEDS)
def test_notation_records_logs_and_snapshots_round_trip(deal, seed):
    game, log = Game.start(deal), []
    for _, action, game in random_play(deal, seed, 200):
        assert parse_action(str(action)) == action
        log.append(game.entry)
    assert Game.from_log(deal, " ".join(log)) == game
    for written in (deal, replace(deal, number=None)):
        read = read_record(record_text(written, game.line)).game
        assert (read.deal, read.position, read.moves) == (written, game.position, game.moves)
    stored = unpack_deal(deal.variant.key, deal.house_rules, pack_text(deal), deal.number)
    assert stored == deal
    assert unpack_position(stored, pack_position(game.position)) == game.position


def every_writable_move(view):
    columns = [Column(index) for index in range(len(view.columns) + 1)]
    waste = [Waste(), *map(Waste, range(len(view.waste) + 1))]
    yield from Stock
    for target in (*columns, HOME):
        for source in (*columns, *waste, *map(Foundation, DECK)):
            yield Transfer(source, target)
        for source in (*columns, Waste()):
            yield from (Transfer(source, target, count) for count in range(2, 14))


def accepted(view, move):
    try:
        check(view, move)
    except IllegalMoveError:
        return False
    return True


@settings(max_examples=40)
@given(deals(), SEEDS)
def test_legal_is_exactly_what_is_accepted(deal, seed):
    for _, _, game in list(random_play(deal, seed, 200))[::-50]:
        listed = legal_moves(game.view) + legal_shortcuts(game.view)
        assert len(set(listed)) == len(listed)
        assert set(listed) == {m for m in every_writable_move(game.view) if accepted(game.view, m)}


@settings(max_examples=40)
@given(deals(), SEEDS)
def test_the_view_is_the_same_however_the_unseen_cards_lie(deal, seed):
    for _, _, game in list(random_play(deal, seed, 120))[::-20]:
        position = game.position
        stock = () if position.redeals else position.stock
        unseen = [card for pile in (*position.face_down, stock) for card in pile]
        assert position.view.unseen() == Counter(unseen)
        random.Random(seed).shuffle(unseen)
        face_down = tuple(tuple(unseen.pop() for _ in pile) for pile in position.face_down)
        shuffled = replace(position, face_down=face_down, stock=tuple(unseen) or position.stock)
        assert repr(shuffled.view) == repr(position.view)
