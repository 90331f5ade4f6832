"""Dead ends, against a slow judge that knows only the engine's legal moves."""

from collections import Counter
from contextlib import suppress
from dataclasses import fields
from functools import partial, reduce
from pathlib import Path
from random import Random

import pytest

from app.engine.cards import DECK, KING, SUITS, Card
from app.engine.deals import numbered_deal
from app.engine.position import apply, opening
from app.engine.progress import GLANCE, decide, is_stuck, stuck_at_a_glance
from app.engine.reader import read_record
from app.engine.rules import HOUSE_RULES, Rules, with_house_rules
from app.engine.searches.effort import Effort, OutOfEffortError
from app.engine.searches.room import no_room_for_progress
from app.engine.searches.shuffles import Shuffles
from app.engine.variants import VARIANTS
from benchmarks.dead_end_games import Truth, carelessly, judge, played_out
from benchmarks.plain_search import search_plainly
from tests.support import board

FIXTURES = Path(__file__).parents[1] / "fixtures"
ONLY_THE_DEAL = {"decks", "columns", "depth", "hidden", "aces"}


def test_the_searches_know_every_rule():
    """Those in app/engine/searches have their own picture of a move: teach them first."""
    assert {rule.name for rule in fields(Rules)} - ONLY_THE_DEAL == {
        "build",
        "runs",
        "waste",
        "redeals",
    }
    assert set(HOUSE_RULES["runs"]) == {"yes", "no"}
    assert set(HOUSE_RULES["waste"]) == {"top", "any"}
    for build in HOUSE_RULES["build"].values():
        rules = Rules(build=build)
        for card in DECK:
            bases = {Card(card.rank + 1, suit) for suit in rules.matching_suits(card.suit)}
            assert {onto for onto in DECK if rules.fits(card, onto)} == bases & set(DECK)


@pytest.mark.parametrize("key", VARIANTS)
def test_the_dead_ends_of_careless_games_are_announced_and_nothing_else(key):
    announced = 0
    for number in range(101, 105):
        start = opening(numbered_deal(VARIANTS[key], number))
        for position, truth in played_out(
            start, carelessly, Random(number), partial(judge, limit=100)
        ):
            if truth is Truth.VAST:
                announced += is_stuck(position)
            else:
                assert is_stuck(position) is (truth is Truth.DEAD)
                announced += truth is Truth.DEAD
    assert announced


def crowded_ending(random):
    """Runs of a few neighbouring ranks, which have many ways to get in one another's way."""
    varied = [key for key in HOUSE_RULES if key not in {*ONLY_THE_DEAL, "redeals"}]
    words = {key: random.choice(list(HOUSE_RULES[key])) for key in varied}
    words |= {"decks": random.choice("1223"), "redeals": random.choice(["0", "0", "1"])}
    text = " ".join(f"{key}={word}" for key, word in words.items()) + " depth=1"
    rules = with_house_rules(Rules(), text)
    tops = [Card(random.randint(2, 6), suit) for suit in SUITS * rules.decks]
    out = [Card(rank, top.suit) for top in tops for rank in range(top.rank + 1, 10)]
    random.shuffle(out)
    waste, columns = [Card(KING, "H"), out.pop()][: random.choice([0, 1, 2, 2])], []
    for _ in range(random.randint(4, 6)):
        run = [max(out[-3:])]
        out.remove(run[0])
        while random.random() < 0.7 and (fit := [c for c in out if rules.fits(c, run[-1])]):
            run.append(fit[0])
            out.remove(fit[0])
        columns.append(random.choice(["", "KS ", "<KS> "]) + " ".join(map(str, run)))
        if not out:
            break
    home, waste = (" ".join(map(str, cards)) for cards in (tops, waste))
    return board(*columns, home=home, waste=waste, rules=text)


def test_the_proof_and_the_search_each_agree_with_the_judge_under_any_rules():
    random, dead, proved, deep = Random(1), 0, 0, 0
    for _ in range(400):
        position, truth = crowded_ending(random), Truth.OPEN
        while truth is Truth.OPEN and any(position.columns):
            truth, line = search_plainly(position, 200)
            view, effort = position.view, Effort(10**6)
            proof = False
            with suppress(OutOfEffortError):
                proof = no_room_for_progress(view, Effort(GLANCE))
            if truth is Truth.OPEN:
                assert Shuffles(view).lead_to_progress(effort)
                assert not proof
            elif truth is Truth.DEAD:
                assert not Shuffles(view).lead_to_progress(effort)
                dead, proved = dead + 1, proved + proof
            deep += len(line) > 2
            position = reduce(apply, line, position)
    assert deep > 50
    assert dead > 100
    assert proved > dead * 0.8


def test_the_two_judges_agree():
    random, decided = Random(2), Counter()
    for _ in range(150):
        position = crowded_ending(random)
        while any(position.columns) and (truth := judge(position, 60)[0]) is not Truth.VAST:
            plain_truth, line = search_plainly(position, 10**4)
            assert plain_truth is truth
            decided[truth] += 1
            if not line:
                break
            position = reduce(apply, line, position)
    assert min(decided[Truth.OPEN], decided[Truth.DEAD]) > 40


@pytest.mark.parametrize("name", ["streets-24-stuck.txt", "indian-stuck.txt"])
def test_a_dead_end_with_thousands_of_shuffles_is_seen_at_a_glance(name):
    position = read_record((FIXTURES / name).read_bytes()).game.position
    assert search_plainly(position, 1000)[0] is Truth.VAST
    assert stuck_at_a_glance(position) is True


@pytest.mark.parametrize(
    ("position", "stuck"),
    [
        # The 5♦ can come down to take the 4♠, but then it has the 6 that the 5♥ needs.
        (board("KC 5H 4S", "KD 6C", home="5D", rules="build=alternate"), True),
        (board("KC 5H 4S", "KD 6C", "KH 6S", home="5D", rules="build=alternate"), False),
        # A twin comes down to take the 4♠, and leaves its place at home to the 5♥.
        (board("KC 5H 4S", "KD 6C", home="5H", rules="build=alternate"), False),
        # One card up for one card down is no gain.
        (board("KC 6S 5H 4S", "KD 6C", home="4H 5D", rules="build=alternate decks=1"), True),
    ],
)
def test_room_is_counted(position, stuck):
    assert judge(position, 1000)[0] is (Truth.DEAD if stuck else Truth.OPEN)
    assert no_room_for_progress(position.view, Effort(GLANCE)) is stuck


def test_a_search_that_runs_out_of_effort_is_undecided():
    view = board("KC 5H 4S", "KD 6C", home="5H", rules="build=alternate").view
    assert decide(view, Effort(3)) is None
    assert decide(view, Effort(GLANCE)) is False
