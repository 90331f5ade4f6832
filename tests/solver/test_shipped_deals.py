"""The deals that come with the site are what they claim to be."""

from random import Random

import pytest

from app.domain.levels import Level
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.solver import jobs, shipped
from app.solver.encoding import _codes
from benchmarks.careless import careless_game
from training.easy_deals import finding
from training.easy_deals.shuffling import packs

every_game = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def sample(variant, level, size):
    return Random(13).sample(shipped.numbers(variant.key, level), size)


@every_game
def test_the_lists_are_full(variant):
    sizes = [len(shipped.numbers(variant.key, level)) for level in Level]
    assert sizes == [finding.wanted(variant, level) for level in Level]
    assert sizes[0] >= 500


@every_game
def test_no_deal_is_listed_twice(variant):
    numbers = [number for held in shipped.read(variant.key).values() for number in held]
    assert len(set(numbers)) == len(numbers) > 0


@every_game
def test_following_the_hints_wins_an_easy_deal(variant, solver):
    (number,) = sample(variant, Level.EASY, 1)
    assert solver.run(jobs.coach_game, opening(numbered_deal(variant, number))).won


def test_a_careless_player_wins_most_easy_deals_in_the_rules_core_and_few_others():
    def wins(variant, numbers):
        starts = (opening(numbered_deal(variant, number)) for number in numbers)
        return sum(careless_game(start, Random(1)).view.won for start in starts)

    assert sum(wins(game, sample(game, Level.EASY, 3)) for game in VARIANTS.values()) >= 21
    assert wins(FORTY_THIEVES, sample(FORTY_THIEVES, Level.EASY, 10)) >= 7
    assert wins(FORTY_THIEVES, range(1, 11)) <= 1


@pytest.mark.parametrize("level", [Level.FAIR, Level.HARD])
def test_a_deal_of_the_reserve_is_at_its_level(level, solver):
    numbers, rules = sample(FORTY_THIEVES, level, 1), FORTY_THIEVES.rules
    assert solver.run(jobs.first_winnable, FORTY_THIEVES, rules, numbers, hard=level is Level.HARD)


@pytest.mark.parametrize("key", ["forty-thieves", "lucas", "sixty-thieves"])
def test_the_compiled_shuffle_is_the_engines(key):
    variant, numbers = VARIANTS[key], range(300_000_000, 300_000_070)
    expected = [_codes(numbered_deal(variant, number).cards) for number in numbers]
    assert list(map(bytes, packs(variant.rules, numbers[0], len(numbers)))) == expected


def test_a_list_is_resumed_checked_again_and_topped_up(monkeypatch, tmp_path):
    def listed():
        return [number % 100 for number in shipped.read("forty-thieves")[Level.FAIR]]

    monkeypatch.setattr(shipped, "FOLDER", tmp_path)
    monkeypatch.setattr(finding, "passes", lambda _game, _level, number: number % 2 == 0)
    for size in (2, 4):
        finding.top_up(FORTY_THIEVES, Level.FAIR, size)
    assert listed() == [0, 2, 4, 6]
    monkeypatch.setattr(finding, "passes", lambda _game, _level, number: number % 100 != 2)
    assert finding.recheck(FORTY_THIEVES, Level.FAIR) == 1
    finding.top_up(FORTY_THIEVES, Level.FAIR, 4)
    assert listed() == [0, 4, 6, 7]
