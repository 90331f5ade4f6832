"""Games that start from a position."""

import random
import re
from dataclasses import replace
from functools import cache

import pytest

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.game import Game, Status
from app.engine.legal import legal_moves
from app.engine.moves import HOME, Command, Stock
from app.engine.position import apply, opening, starting_from
from app.engine.reader import read_record
from app.engine.rules import HOUSE_RULES, Rules
from app.engine.snapshot import pack_position, pack_text, unpack_deal, unpack_position
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text, position_text, record_text, title_text
from tests.support import WINS

TYPED = WINS.with_name("typed")
MIDGAME = (TYPED / "mid-game-position.txt").read_text()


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


@cache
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


@pytest.mark.parametrize("seed", range(100))
def test_any_position_prints_and_reads_back(seed):
    played, positions = reached(seed)
    for position in positions:
        deal = starting_from(played.variant, position)
        for text in (title_text(played) + position_text(position), record_text(deal, [])):
            record = read_record(text)
            read = record.game.deal
            assert (read.variant, opening(read), record.guessed) == (deal.variant, position, False)
            assert read == deal or position.view.stock == played.rules.stock_size
        read = read_record(layout_text(deal), deal.variant, deal.house_rules).game
        assert read.position == position


@pytest.mark.parametrize("key", VARIANTS)
def test_a_win_goes_on_from_any_of_its_positions(key):
    won = read_record((WINS / f"{key}.txt").read_bytes()).game
    line, position = won.line, opening(won.deal)
    for count, move in enumerate(line, 1):
        position = apply(position, move)
        if count % 90 == 0 or count == len(line):
            deal = starting_from(won.deal.variant, position)
            game = read_record(record_text(deal, line[count:])).game
            assert (game.deal, game.status, game.line) == (deal, Status.WON, line[count:])


def test_cards_turned_up_are_not_turned_down_for_looking_like_a_deal():
    dealt = opening(numbered_deal(VARIANTS["indian"], 1))
    columns = tuple(down + up for down, up in zip(dealt.face_down, dealt.columns, strict=True))
    for turned in (1, 10):
        position = replace(
            dealt,
            columns=columns[:turned] + dealt.columns[turned:],
            face_down=((),) * turned + dealt.face_down[turned:],
        )
        assert read_record(f"Indian\n{position_text(position)}").game.position == position


def changed(*changes):
    text = MIDGAME
    for old, new in changes:
        assert old in text
        text = text.replace(old, new, 1)
    return text


def with_redeals(rule, line):
    return changed(("deal 2", f"deal 2, redeals={rule}")) + line


EMPTIED = changed((" 2: 3S JC", " 2:"), ("KC 7C\n", "KC 7C 3S JC\n"))
UNNUMBERED = r"(?m)^ ?[0-9]+:"


@pytest.mark.parametrize(
    ("change", "explained"),
    [
        (("3S JC", "3S JD"), False),
        (("3S JC", "3S"), False),
        (("3S JC", "3S AD"), True),
        ((": AD", ": 2D"), True),
    ],
)
def test_foundations_are_explained_only_if_the_spare_card_is_home(change, explained):
    with pytest.raises(MalformedError) as refusal:
        read_record(changed(change))
    assert ("stands for itself" in str(refusal.value)) == explained


def test_the_releases_replay_reads_back():
    game = read_record(MIDGAME + "Result: playing after 7 moves, with 1 of 104 cards home").game
    assert (game.deal.is_position, game.deal.number, game.moves) == (True, None, 0)
    assert position_text(game.position) == MIDGAME.partition("\n")[2]


@pytest.mark.parametrize(
    "text",
    [
        EMPTIED.partition("\n")[2],
        f"Deal: 2\n{EMPTIED}",
        EMPTIED.replace(" 2:", "Column 2: (empty)"),
        EMPTIED.replace("Foundations: AD", "Foundations: - - A♦ -"),
        EMPTIED.replace("Foundations: AD", "Foundations: H-0 C-0 D-A S-0"),
        EMPTIED.replace("Waste: KS", "Waste (2 cards):\nKS\n").replace(" 3C AH", "\n3C AH"),
        EMPTIED.replace("7C 3S JC", "7C\n3S JC"),
        EMPTIED.replace(":", "").replace(" ", ","),
        re.sub(UNNUMBERED, ":", EMPTIED).replace("KS KH", "KS\nKH"),
        re.sub(UNNUMBERED, "", EMPTIED.replace(" 2:", "-")).replace(" 3C AH", "\n3C AH"),
        re.sub(UNNUMBERED, "", EMPTIED.replace(" 2:", "empty")),
        "\n".join(reversed(EMPTIED.splitlines())),
    ],
)
def test_a_position_as_people_type_it(text):
    assert read_record(text).game.deal == read_record(EMPTIED).game.deal


@pytest.mark.parametrize(
    ("rule", "line", "used"),
    [
        (3, "", 0),
        (3, "Redeals: 1 used", 1),
        (3, "Redeals left: 1", 2),
        (3, "redeals: none left", 3),
        ("unlimited", "Redeals used: 300", 300),
    ],
)
def test_redeals_are_counted_either_way(rule, line, used):
    assert read_record(with_redeals(rule, line)).game.position.redeals == used


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (changed(("3S JC", "3S")), "JC is missing"),
        (changed(("3S JC", "3S KH")), r"Line 6: KH is written 3 times .* JC is missing"),
        (changed((": AD", ": 2D")), r"2D is written 3 times \(on lines 2 and 3\)"),
        (changed((": AD", ": AD 2D 3D")), "Line 2: A suit has 2 foundations, .* AD, 2D and 3D"),
        (changed(("3S JC", "3S <JC>")), "Line 6: JC cannot lie face down on top of column 2"),
        (changed(("5C QH", "<5C> QH")), "Line 12: 5C cannot lie face down above a face-up card"),
        (changed(("3S JC", "<3S> JC")), "Line 6: Column 2 has 1 card in <>, .* deals 0 face down"),
        (changed(("KS KH", "<KS> KH")), "Line 4: KS cannot be in <>"),
        (changed(("Forty Thieves", "Maria")), "has 10 columns, but Maria has 9"),
        (re.sub(UNNUMBERED, "", EMPTIED), "has 9 columns, but Forty Thieves has 10"),
        (changed((" 1:", "1 2 3 4 5 6 7 8 9 10\n 1:")), "cannot be written in rows"),
        (MIDGAME + "Redeals: 1 used", "Line 15: This game has no redeals"),
        (MIDGAME + "Redeals: 1 left", "Line 15: This game has no redeals"),
        (with_redeals(2, "Redeals: 3 used"), "cannot be “3 used” in a game with redeals=2"),
        (with_redeals(2, "Redeals: 3 left"), "cannot be “3 left”"),
        (with_redeals(2, "Redeals: 1 used, 2 left"), "cannot be"),
        (with_redeals("unlimited", "Redeals: 70000 used"), "cannot be"),
    ],
)
def test_an_impossible_position_is_refused_with_its_fault(text, message):
    with pytest.raises(MalformedError, match=message) as refusal:
        read_record(text)
    assert refusal.value.reason.code == "impossible-position"
