"""Layouts and records, as people really type and save them."""

import codecs
import re
import textwrap

import pytest

from app.engine.deals import numbered_deal
from app.engine.errors import IllegalMoveError, MalformedError
from app.engine.game import Status
from app.engine.reader import read_record
from app.engine.variants import VARIANTS
from app.engine.writer import layout_text
from tests.support import WINS

DEAL = numbered_deal(VARIANTS["number-ten"], 1)
LAYOUT = layout_text(DEAL)
RECORD = f"Game: number-ten\n{LAYOUT}Moves: 2-8 3-8 1-9 d w-5\n"


def each_line(change):
    return lambda text: "".join(f"{change(line)}\n" for line in text.splitlines())


def each_card(change):
    return lambda text: re.sub(r"\b[A2-9TJQK][CSHD]\b", lambda card: change(card[0]), text)


FORMS = {
    "lower case": str.lower,
    "upper case": str.upper,
    "10 for T": each_card(lambda card: card.replace("T", "10")),
    "suit symbols": each_card(lambda card: card.translate(str.maketrans("CSHD", "♣♠♥♦"))),
    "emoji suits": each_card(lambda card: card.replace("H", "♥\ufe0f")),
    "commas": lambda text: text.replace(" ", ", "),
    "semicolons": lambda text: text.replace(" ", ";"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "Stock for Talon": lambda text: text.replace("Talon:", "Stock :"),
    "leading colons": each_line(lambda line: line if ":" in line else f": {line}"),
    "one pair of brackets": lambda text: text.replace("> <", " "),
    "no brackets": lambda text: re.sub("[<>]", "", text),
    "a title": lambda text: f"A hard one, from Tuesday\n\n{text}",
    "a numbered title": lambda text: f"Number Ten #77\n{text}",
    "the game as the title": lambda text: text.replace("Game: number-ten", "NUMBER TEN"),
    "no game": lambda text: text.replace("Game: number-ten", ""),
    "comments": each_line(lambda line: f"# about this\n{line}  # 2 to go"),
    "blank lines": each_line(lambda line: f"\n  {line}  \n"),
    "wrapped": each_line(lambda line: textwrap.fill(line, 20, break_on_hyphens=False)),
    "spreadsheet cells": each_line(lambda line: '"' + line.replace(" ", '","') + '",,,'),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-8 with a mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16 LE": lambda text: codecs.BOM_UTF16_LE + text.encode("utf-16-le"),
    "UTF-16 BE": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "Windows ANSI": lambda text: f"Très dur\n{text}".replace("2-8", "2–8").encode("cp1252"),
}


@pytest.mark.parametrize("form", FORMS)
def test_every_form_reads_as_the_clean_file_does(form):
    game = read_record(FORMS[form](RECORD)).game
    assert game == read_record(RECORD).game
    assert (game.deal.cards, game.moves) == (DEAL.cards, 5)


@pytest.mark.parametrize(
    "text",
    [
        "Game: Big Forty\nDeal: #1,617",
        "deal: # 1 617 #2 try",
        "Forty Thieves #1617",
        "Game: forty-thieves #1617",
        "Game: forty-thieves\n#1617\n# 99 is a comment",
        "Le Cadran #5\nDeal: 1617",
    ],
)
def test_a_hash_before_digits_is_a_number(text):
    deal = read_record(text).game.deal
    assert (deal.variant.key, deal.number) == ("forty-thieves", 1617)


@pytest.mark.parametrize("key", VARIANTS)
def test_every_winning_record_replays_to_a_win(key):
    game = read_record((WINS / f"{key}.txt").read_bytes()).game
    assert (game.deal.variant.key, game.status) == (key, Status.WON)


@pytest.mark.parametrize("title", ["Game Lucas", "game,lucas", "Forty Thieves: a hard Lucas deal"])
def test_a_title_names_the_game_when_nothing_else_does(title):
    assert read_record(f"{title}\nDeal: 1").game.deal.variant.key == "lucas"
    with pytest.raises(MalformedError, match="a game of Lucas, but Maria was asked for"):
        read_record(f"{title}\nDeal: 1", VARIANTS["maria"])


def test_commands_go_wherever_moves_go():
    assert read_record("Deal: 2\nMoves: 2-1 undo redo collect resign").game.moves == 2


def with_line(number, change):
    lines = RECORD.splitlines()
    lines[number - 1] = change(lines[number - 1])
    return "\n".join(lines)


TOP = str(DEAL.columns[1][-1])


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "There is no deal here"),
        (b"\x89PNG\0\0", "This is a picture"),
        ("Game: klondike\nDeal: 1", "Line 1: There is no game called “klondike”"),
        ("Game: lucas\n\nDeal: 6.17", "Line 3: “6.17” is not a deal number"),
        ("Deal: 1\nRules: decks=9", "Line 2: decks must be 1 to 4"),
        ("Deal: 1\nDeal: 2", "Line 2: “Deal:” was already given on line 1"),
        ("Deal: 1\nMovs: d d", "Line 2: “Movs: d d” is not a column of cards"),
        ("Gmae: lucas\nDeal: 1", "Line 1: “Gmae:” is not a heading"),
        ("Rules redeals=1\nDeal: 1", "Line 1: House rules need a line that begins “Rules:”"),
        ("Deal: 2\nMoves: d\nd 3_4", "Line 3: “3_4” is not a move"),
        ("Deal: 2\nMoves: d d\n1-f", "Line 3: Move 3, 1-f, is illegal. The .* cannot go home"),
        (with_line(4, lambda line: line[:-3]), f"Line 4: {TOP} is missing"),
        (with_line(4, lambda line: line[:-2] + "KC"), f"KC is written 3 times .* {TOP} is missing"),
        (with_line(4, lambda line: line[:-2] + "1X"), "Line 4: “1X” is not a card"),
        (with_line(4, lambda line: ""), "has 9 columns, but Number Ten has 10"),
        (with_line(2, lambda line: ""), "Line 3: There is no stock"),
        (with_line(4, lambda line: line[:-2] + f"<{TOP}>"), "Line 4: .* wrong cards in <>"),
        (f"Deal: 2\n{RECORD}", "Line 1: These are not the cards of deal 2"),
    ],
)
def test_an_error_names_the_line_and_the_cause(text, message):
    with pytest.raises((MalformedError, IllegalMoveError), match=message):
        read_record(text)


def test_the_text_must_agree_with_what_was_asked_for():
    with pytest.raises(MalformedError, match="Line 1: This is a game of Number Ten"):
        read_record(RECORD, VARIANTS["streets"])
