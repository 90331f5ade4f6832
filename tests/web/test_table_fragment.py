"""The board as markup."""

import gzip
import random
import re
from dataclasses import replace
from gettext import NullTranslations
from html.parser import HTMLParser

import pytest

from app.domain.kinds import Kind
from app.domain.levels import Level
from app.engine.deals import in_dealing_order, numbered_deal
from app.engine.game import Game, Status
from app.engine.legal import legal_moves, legal_shortcuts
from app.engine.moves import Transfer, parse_move
from app.engine.rules import HOUSE_RULES, Rules, with_house_rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.engine.writer import layout_text
from app.services import practice
from app.services.games.view import GameView
from app.services.preferences import Preferences
from app.services.ways import every_way
from app.solver.reasons import NoWayInSight, ProvenLost
from app.solver.results import Hint, Solution, Verdict
from app.web.board import remarks
from app.web.board.fragment import fragment
from app.web.board.stills import still
from app.web.board.taps import options
from app.words.language import ENGLISH, speaking
from app.words.moves import describe
from tests.support import board, winning_game

VARIED_RULES = [key for key in HOUSE_RULES if key not in ("depth", "hidden")]
EVERYTHING = Preferences(spread_waste=True, unseen_counter=True, highlight=True, sound=True)


def table_with(view, preferences=EVERYTHING):
    return GameView(
        id="Qw3rTy7uP9aS",
        variant=FORTY_THIEVES,
        house_rules="",
        terms=practice.TERMS,
        from_position=False,
        timed_out=False,
        copied=False,
        stuck_undecided=False,
        day=None,
        deal=2,
        sealed=False,
        version=123,
        status=Status.PLAYING,
        assisted=False,
        view=view,
        moves=123,
        seconds=0,
        pause=0,
        kind=Kind.STANDARD,
        can_undo=True,
        can_redo=False,
        can_finish=False,
        stuck=False,
        preferences=preferences,
    )


def views_of_a_win(variant):
    number, moves = winning_game(variant)
    game = Game.start(numbered_deal(VARIANTS[variant], int(number)))
    for move in moves:
        yield game.view
        game = game.play(parse_move(move))


class Piles(HTMLParser):
    """The attributes of the face-up cards in each pile."""

    def __init__(self, html):
        super().__init__()
        self.cards = {}
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if "data-pile" in attributes:
            self.pile = self.cards[attributes["data-pile"]] = []
        if "data-card" in attributes:
            self.pile.append(attributes)

    def codes(self):
        return {key: [card["data-card"] for card in pile] for key, pile in self.cards.items()}


def offered(html):
    """The moves that a browser would make of each card's targets."""
    moves = set()
    for key, pile in Piles(html).cards.items():
        for index, card in enumerate(pile):
            count = len(pile) - index
            if key == "waste":
                move = "w-{}" if count == 1 else f"w{index + 1}-{{}}"
            else:
                move = f"{card['data-card'] if key[0] == 'f' else key}-{{}}x{count}"
            targets = re.sub(r"f\d+", "f", card.get("data-to", "")).split()
            made = [parse_move(move.format(target)) for target in targets]
            assert not made or made[0] == parse_move(card["value"])
            moves.update(made)
    return moves


def transfers(view):
    legal = (*legal_moves(view), *legal_shortcuts(view))
    return {move for move in legal if isinstance(move, Transfer)}


def test_piles_and_face_up_cards_are_named():
    view = board("<KD> 9S TH", "", home="2H", waste="4C 5C", stock="7D", rules="decks=1").view
    assert Piles(fragment(table_with(view, Preferences()))).codes() == {
        "stock": [],
        "waste": ["5C"],
        "f1": [],
        "f2": [],
        "f3": ["2H"],
        "f4": [],
        "1": ["9S", "TH"],
        "2": [],
    }
    assert Piles(fragment(table_with(view))).codes()["waste"] == ["4C", "5C"]


@pytest.mark.parametrize("variant", VARIANTS)
def test_along_a_whole_game_it_offers_every_move_and_stays_small(variant):
    for view in list(views_of_a_win(variant))[::9]:
        html = fragment(table_with(view))
        assert len(gzip.compress(html.encode(), 5)) <= 3000
        assert offered(html) == transfers(view)


@pytest.mark.parametrize("seed", range(16))
def test_under_any_house_rules_it_offers_just_the_legal_moves(seed):
    chance = random.Random(seed)
    words = [f"{key}={chance.choice(list(HOUSE_RULES[key]))}" for key in VARIED_RULES]
    rules = with_house_rules(Rules(depth=2, hidden=seed % 2), " ".join(words))
    game = Game.start(numbered_deal(FORTY_THIEVES, seed + 1, rules))
    for _ in range(60):
        assert offered(fragment(table_with(game.view))) == transfers(game.view)
        if moves := legal_moves(game.view):
            game = game.play(chance.choice(moves))


def test_rearranging_unseen_cards_changes_no_byte(guest, clock):
    guest.client.post("/preferences", data={"spread_waste": "on", "unseen_counter": "on"})
    deal = numbered_deal(VARIANTS["rank-and-file"], 617)
    unseen = [*range(30), *range(43, 104)]
    fragments = set()
    for seed in range(3):
        cards = list(deal.cards)
        for place, other in zip(unseen, random.Random(seed).sample(unseen, 91), strict=True):
            cards[place] = deal.cards[other]
        layout = layout_text(replace(deal, cards=in_dealing_order(cards)))
        game = guest.play(guest.deal("rank-and-file", layout=layout), "d", "d")
        clock.advance(seconds=7 * seed)
        answer = guest.client.post(
            f"/games/{game['id']}/moves",
            data={"move": "d", "version": 2},
            headers={"HX-Request": "true"},
        )
        assert answer.status_code == 200
        fragments.add(answer.text.replace(game["id"], ""))
    assert len(fragments) == 1


def test_the_counter_agrees_with_the_rules_core():
    view = list(views_of_a_win("indian"))[60]
    counts = re.findall(r"<td[^>]*>(\d)</td>", fragment(table_with(view)))
    unseen = {str(card): count for card, count in view.unseen().items()}
    codes = [rank + suit for suit in "CSHD" for rank in "A23456789TJQK"]
    assert [int(count) for count in counts] == [unseen.get(code, 0) for code in codes]


@pytest.mark.parametrize(
    ("columns", "home", "tap"),
    [
        (["KC 2H", "9S", ""], "AH", "1-f"),  # home, before an empty column
        (["KC 2H", "3H"], "AH AH", "1-f"),  # safe, so nothing is lost by it
        (["KC 2H", "3H"], "AH", None),  # the other ace may yet need it
        (["KC 4H", "", "5H"], "", "1-3"),
        (["KC 4H", "5H", "5H"], "", None),
        (["KC 4H", "", ""], "", "1-2"),
        (["4H", "", "9S"], "", None),  # from one empty column to another
        (["<KC> 4H", "", "9S"], "", "1-2"),
    ],
)
def test_the_obvious_place(columns, home, tap):
    view = board(*columns, home=home).view
    move, _, obvious = options(view)[view.columns[0][-1].id]
    assert (move if obvious else None) == tap


def test_twins_on_the_foundations_can_both_come_down_but_never_by_one_tap():
    view = board("3H", home="2H 2H").view
    found = [options(view)[pile[-1].id] for pile in view.foundations if pile]
    assert found == [("2H-1", ["1"], False)] * 2


def test_unknown_is_never_put_as_lost():
    remark = remarks.from_solution(Solution(Verdict.UNKNOWN, (), 1))
    html = fragment(table_with(board("3H").view), remark=remark)
    assert "there may be one" in html
    assert "lost" not in html
    assert "Start again" not in html


def test_a_still_speaks_lights_its_move_and_has_no_ids_or_buttons():
    view = board("<KD> 9S 8S", "TS", rules="runs=yes").view
    html = still(view, highlight=parse_move("1-2x2"), label='"Before"')
    assert 'aria-label="Column 1: 1 face down, 9 of spades, 8 of spades"' in html
    assert 'aria-label="&#34;Before&#34;"' in html
    assert ["data-lit" in card for card in Piles(html).cards["1"]] == [True, True]
    assert re.search('data-pile="2"[^>]* data-lit', html)
    assert not re.search(" id=|<button|KD", html)


def test_a_still_spreads_the_waste_when_any_of_it_can_be_played():
    view = board("5C", waste="4C KD 9H", rules="waste=any").view
    html = still(view, highlight=parse_move("w1-1"))
    assert re.search('data-spread="[a-z]+"', fragment(table_with(view)))[0] in html
    assert 'aria-label="Waste: 4 of clubs, king of diamonds, 9 of hearts"' in html
    assert Piles(html).codes()["waste"] == ["4C", "KD", "9H"]
    tray = re.search('<div class="tray">(.*?)</div>', html)[1]
    assert re.findall('data-card="(..)"[^>]*?( data-lit)?>', tray) == [
        ("4C", " data-lit"),
        ("KD", ""),
    ]

    stacked = still(board("5C", waste="4C KD 9H").view)
    assert 'aria-label="Waste: 9 of hearts"' in stacked
    assert not re.search("data-spread|tray", stacked)


class Quoting(NullTranslations):
    """A language that puts every message in quotes and brackets."""

    def gettext(self, message):
        return f'"<{message}>"'

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)

    def pgettext(self, context, message):
        return self.gettext(message)


@pytest.mark.parametrize(
    "more",
    [{"stock": "7D"}, {}, {"rules": "redeals=2"}, {"rules": "redeals=unlimited waste=any"}],
)
def test_every_word_of_a_board_is_translated_and_escaped(more):
    view = board("<KD> 9S TH", "", home="2H", waste="4C 5C", **more).view

    def drawn():
        return str(fragment(table_with(view)) + still(view))

    english = drawn()
    with speaking(replace(ENGLISH, catalogue=Quoting())):
        html = drawn()
    words = re.findall('(?:aria-label="|<caption>|<span>)([^"<]*)', html)
    assert len(words) > 40
    assert all(re.fullmatch("&#34;&lt;.*&gt;&#34;", each) for each in words)
    assert drawn() == english


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("d", "Draw a card"),
        ("r", "Turn the waste over"),
        ("1-2", "Move the 3 of spades from column 1 to column 2"),
        ("1-2x2", "Move the 4 of spades and the card on it from column 1 to column 2"),
        ("1-2x3", "Move the 5 of spades and the 2 cards on it from column 1 to column 2"),
        ("1-f", "Send the 3 of spades home from column 1"),
        ("w-2", "Move the ace of clubs from the waste to column 2"),
        ("w-f", "Send the ace of clubs home from the waste"),
        ("2S-2", "Move the 2 of spades from its foundation to column 2"),
    ],
)
def test_a_move_is_put_as_an_instruction(move, words):
    view = board("5S 4S 3S", "", home="2S", waste="AC").view
    assert describe(view, parse_move(move)) == words


@pytest.mark.parametrize(
    ("changes", "offers"),
    [
        ({}, ["Undo", "Can I still win?"]),
        ({"can_undo": False}, ["Can I still win?"]),
        ({"sealed": True}, ["Undo"]),
        (
            {"sealed": True, "terms": replace(practice.TERMS, seals_verdicts=False)},
            ["Undo", "Can I still win?"],
        ),
    ],
)
def test_a_coach_at_a_loss_offers_a_next_step_but_never_resign(changes, offers):
    view = Game.start(numbered_deal(FORTY_THIEVES, 2)).position.view
    remark = remarks.from_hint(view, Hint(None, NoWayInSight()))
    html = fragment(replace(table_with(view), **changes), remark=remark)
    bar = str(html).partition('class="bar"')[2]
    assert re.findall(r"<button[^>]*>([^<]+)</button>", bar) == offers


@pytest.mark.parametrize("hint", [None, Hint(None, ProvenLost())])
@pytest.mark.parametrize(
    ("changes", "words", "step"),
    [
        ({"level": Level.EASY}, "This deal can be won. Start again", "Start again"),
        ({}, "Give up to see your review", "Give up and review"),
        ({"terms": every_way()["ranked"].terms}, "Give up to see your review", "Give up"),
        ({"moves": 0, "can_undo": False}, "Try a new game", "New game"),
    ],
)
def test_at_a_dead_end_the_words_and_the_one_green_button_agree(hint, changes, words, step):
    view = Game.start(numbered_deal(FORTY_THIEVES, 2)).position.view
    game = replace(table_with(view), stuck=not hint, **changes)
    html = str(fragment(game, remark=hint and remarks.from_hint(view, hint)))
    assert words in html
    assert re.findall(r'primary"[^>]*>([^<]+)</button>', html) == [step]
