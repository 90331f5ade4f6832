"""Atheris on everything that reads a player's text: python -m tests.fuzz.parsers SECONDS

A reader may refuse its input, and nothing else. What it accepts must survive being written out.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import atheris

with atheris.instrument_imports(include=["app.engine", "app.services.names", "app.web.board"]):
    from app.engine.cards import parse_card
    from app.engine.deals import numbered_deal, parse_deal_number
    from app.engine.errors import IllegalMoveError, MalformedError
    from app.engine.moves import parse_action
    from app.engine.position import opening
    from app.engine.reader import read_record
    from app.engine.rules import house_rules_text, with_house_rules
    from app.engine.variants import FORTY_THIEVES, VARIANTS, parse_variant
    from app.engine.writer import layout_text, position_text, record_text, title_text
    from app.services.errors import InvalidError
    from app.services.names import name_key, tidy_name
    from app.web.board import remarks

from tests.support import WINS

VIEW = opening(numbered_deal(FORTY_THIEVES, 617)).view
WORDS = [
    *("Game:", "Deal:", "Rules:", "Moves:", "Talon:", "Stock:", "#", "<", ">", "10", "♥", "\ufeff"),
    *("Foundations:", "Waste:", "Redeals:", " used", " left", "Tableau:", "Column 1:", "Row 1:"),
    *("(empty)", "(64)", "[code]", "> ", "#ms617", "Thieves", "from Maria", "Number 10", "Double"),
    *("undo", "redo", "restart", "resign", "collect", "finish", "w5-7", "9H-7", "3-7x4", "r"),
    *("decks=", "columns=", "depth=", "hidden=", "build=", "runs=yes", "aces=yes", "waste=any"),
    *("redeals=unlimited", "other-suit", "alternate", "9" * 21, "²", "٣", "\u017f", "İ", "\u2028"),
]


def record(data):
    game = read_record(data).game
    again = read_record(record_text(game.deal, game.line)).game
    assert (opening(again.deal), again.line) == (opening(game.deal), game.line)
    printed = title_text(game.deal) + position_text(game.position)
    assert read_record(printed).game.position == game.position


def rules(text):
    for variant in (FORTY_THIEVES, VARIANTS["rank-and-file"]):
        chosen = with_house_rules(variant.rules, text)
        assert with_house_rules(variant.rules, house_rules_text(variant.rules, chosen)) == chosen
        opening(numbered_deal(variant, 1, chosen))


def name(text):
    tidy = tidy_name(text)
    assert tidy_name(tidy) == tidy
    assert name_key(tidy) == name_key(text) != ""


def round_trip(parse):
    def check(text):
        value = parse(text)
        assert parse(str(value)) == value

    return check


READERS = [
    rules,
    name,
    parse_variant,
    *map(round_trip, (parse_action, parse_card, parse_deal_number)),
    lambda text: remarks.from_line(VIEW, text),
]


def read_every_way(data):
    text = data.decode(errors="surrogateescape")
    for read, given in ((record, data), *((read, text) for read in READERS)):
        try:
            read(given)
        except (MalformedError, IllegalMoveError, InvalidError) as error:
            str(error)  # every refusal has its sentence


def examples():
    for path in WINS.iterdir():
        game = read_record(path.read_bytes()).game
        yield record_text(game.deal, game.line[:12]).encode()
        yield layout_text(game.deal).encode()
        yield (title_text(game.deal) + position_text(game.position)).encode()
    yield from (path.read_bytes() for path in WINS.with_name("typed").iterdir())
    yield "Game: lucas\r\nDeal: #1,000\r\nRules: waste=any\r\nMoves: d d undo".encode("utf-16")
    yield from (word.encode() for word in WORDS)


if __name__ == "__main__":
    with TemporaryDirectory() as folder:
        corpus, words = Path(folder, "corpus"), Path(folder, "words")
        corpus.mkdir()
        for number, example in enumerate(examples()):
            (corpus / str(number)).write_bytes(example)
        escaped = ("".join(f"\\x{byte:02x}" for byte in word.encode()) for word in WORDS)
        words.write_text("".join(f'"{word}"\n' for word in escaped))
        options = [f"-max_total_time={sys.argv[1]}", f"-dict={words}", "-timeout=10"]
        atheris.Setup(
            [sys.argv[0], str(corpus), *options, "-max_len=6000", "-len_control=0"], read_every_way
        )
        atheris.Fuzz()
