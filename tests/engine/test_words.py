"""Names, deal numbers, house rules and moves, as people type them."""

import pytest

from app.engine.cards import parse_card
from app.engine.deals import numbered_deal, parse_deal_number
from app.engine.errors import MalformedError
from app.engine.moves import parse_action
from app.engine.position import opening
from app.engine.rules import Rules, house_rules_text, with_house_rules
from app.engine.variants import FORTY_THIEVES, VARIANTS, parse_variant, variants_matching


@pytest.mark.parametrize(
    ("typed", "key"),
    [
        ("FORTY THIEVES", "forty-thieves"),
        ("40 thieves", "forty-thieves"),
        ("Napoleon at St. Helena", "forty-thieves"),
        ("Rank & File", "rank-and-file"),
        ("dress_parade", "rank-and-file"),
        ("60 Thieves", "sixty-thieves"),
        ("Number 10", "number-ten"),
        ("Maria Luisa", "maria"),
        ("Joséphine", "josephine"),
    ],
)
def test_a_game_is_known_by_any_of_its_names(typed, key):
    assert parse_variant(typed).key == key


def test_a_misspelt_game_gets_a_suggestion():
    with pytest.raises(MalformedError, match="Did you mean Josephine"):
        parse_variant("josefine")


def test_games_are_found_by_part_of_an_alias():
    assert [variant.key for variant in variants_matching("PARADE")] == ["rank-and-file"]
    in_spanish = variants_matching(
        "numero d", lambda name: name.replace("Number Ten", "Número Diez")
    )
    assert [variant.key for variant in in_spanish] == ["number-ten"]


@pytest.mark.parametrize(
    "typed",
    ["1234567", "#1234567", " 1 234 567", "1,234,567", "1.234.567", "1'234'567", "12,34,567"],
)
def test_deal_numbers(typed):
    assert parse_deal_number(typed) == 1234567


@pytest.mark.parametrize(
    "typed", ["", "0", "-5", "6.17", "1,234.567", "1e9", "²", str(10**20), "9" * 5000]
)
def test_what_is_not_a_deal_number(typed):
    with pytest.raises(MalformedError, match=r"[Dd]eal number"):
        parse_deal_number(typed)


@pytest.mark.parametrize(
    ("number", "first_column"),
    [
        (1, "3D AS KD 7D"),
        (31999, "3D 5S 2H 8D"),
        (32000, "KH 3C 7C 7H"),
        (12345678901234567890, "2C 4D 5H 7S"),
    ],
)
def test_deal_numbers_never_change_their_cards(number, first_column):
    assert " ".join(map(str, numbered_deal(FORTY_THIEVES, number).columns[0])) == first_column


def test_aces_that_start_home_are_not_dealt():
    position = opening(numbered_deal(VARIANTS["lucas"], 7))
    assert [str(pile[-1]) for pile in position.foundations] == [
        "AC",
        "AC",
        "AS",
        "AS",
        "AH",
        "AH",
        "AD",
        "AD",
    ]
    assert len(position.stock) == 104 - 8 - 39


def test_house_rules_are_written_back_in_one_form():
    rules = with_house_rules(Rules(), "REDEALS = Unlimited, waste=any; decks=2")
    assert house_rules_text(Rules(), rules) == "waste=any redeals=unlimited"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("jokers=2", "“jokers=2” is not a house rule"),
        ("runs", "Write key=value"),
        ("decks=5", "decks must be 1 to 4, not “5”"),
        ("redeals=10", "0 to 9 or unlimited"),
        ("hidden=4", "It can be 3 at most"),
        ("decks=1 columns=13 aces=yes", "need 52 cards, but there are only 48"),
        ("runs=yes runs=no", "given twice"),
    ],
)
def test_bad_house_rules_name_the_cause(text, reason):
    with pytest.raises(MalformedError, match=reason):
        with_house_rules(Rules(), text)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("D", "d"),
        ("W-F", "w-f"),
        ("10♥-7", "TH-7"),
        ("3–7×4", "3-7x4"),
        ("3-7x1", "3-7"),
        ("Undo", "undo"),
    ],
)
def test_moves(typed, written):
    assert str(parse_action(typed)) == written


@pytest.mark.parametrize("typed", ["", "3-", "0-1", "f-3", "3-w", "3-7x0", "w0-1", "1-2-3", "\0"])
def test_what_is_not_a_move(typed):
    with pytest.raises(MalformedError, match="is not a move"):
        parse_action(typed)


@pytest.mark.parametrize("typed", ["ms617", "#ms617", "MS 617"])
def test_a_deal_number_as_pysol_shows_it(typed):
    assert parse_deal_number(typed) == 617


@pytest.mark.parametrize(
    ("parse", "word", "code"),
    [
        (parse_card, "9H", "malformed"),
        (parse_action, "d", "bad-move"),
        (parse_variant, "lucas", "unknown-game"),
        (parse_deal_number, "617", "bad-deal-number"),
        (lambda text: with_house_rules(Rules(), text), "runs=yes", "bad-rules"),
    ],
)
def test_a_long_text_is_refused_unread(parse, word, code):
    parse(word + " " * 100)
    with pytest.raises(MalformedError) as refusal:
        parse(word + " " * 1000)
    assert refusal.value.reason.code == code
