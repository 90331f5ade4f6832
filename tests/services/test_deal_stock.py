"""Winnable deals come from a stock, which is refilled by what players take."""

from collections import Counter
from contextlib import closing
from functools import partial

import pytest

from app.domain.levels import Level
from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.rules import with_house_rules
from app.engine.variants import FORTY_THIEVES, VARIANTS
from app.services import deal_stock, demand, winnable
from app.services.callers import Caller
from app.services.demand import Shelf
from app.services.limits import Limit
from app.services.site import Site
from app.settings import Settings
from app.solver import jobs, shipped, versions
from app.store import stocked_deals
from tests.faults.racing import race
from tests.store.contents import every_row
from tests.support import EASY_RULES, refused

on_sqlite = pytest.mark.only_on("sqlite")


def shelf_of(key="forty-thieves", rules="", *, hard=False):
    return Shelf(VARIANTS[key], with_house_rules(VARIANTS[key].rules, rules), hard)


MAIN = shelf_of()


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url)


@pytest.fixture(autouse=True)
def no_reserve(monkeypatch):
    monkeypatch.setattr(shipped, "numbers", lambda *_: ())


def stock(site, shelf, *numbers):
    for number in numbers:
        deal_stock.put(site, shelf, number)


def held(site):
    with site.read() as connection:
        counts = stocked_deals.counts(connection)
    return {" ".join(filter(None, label[:3])): count for label, count in counts.items()}


def fill(site, *, never=()):
    """Refills to the end, as if every candidate were a hit. Returns the shelf of each."""
    tried = []

    def judge(job, variant, rules, numbers, hard):
        tried.append(Shelf(variant, rules, hard))
        return None if tried[-1] in never else (numbers[0], ())

    while deal_stock.refill(site, judge):
        assert len(tried) < 2000
    return tried


@pytest.fixture
def no_searching(site, monkeypatch):
    monkeypatch.setattr(site, "ask_solver", lambda *_, **__: pytest.fail("It searched."))


def test_a_deal_that_was_stocked_is_dealt_and_the_coach_wins_it(
    site, solver, seeded, guest, monkeypatch
):
    assert deal_stock.refill(site, site.ask_solver)
    while not held(site):
        deal_stock.refill(site, site.ask_solver)
    assert held(site) == {"forty-thieves fair": 1}
    monkeypatch.setattr(site, "ask_solver", None)
    game = guest.play(guest.deal(winnable="fair"), "d")
    assert solver.run(jobs.coach_game, opening(numbered_deal(FORTY_THIEVES, int(game["deal"])))).won
    assert (held(site), list(guest.get("/me/stats").json()["apart"])) == ({}, ["winnable"])


def test_each_request_is_answered_from_its_own_shelf(site, guest, no_searching):
    requests = {
        11: ("forty-thieves", "", "fair"),
        12: ("forty-thieves", "", "hard"),
        13: ("lucas", "", "fair"),
        14: ("forty-thieves", "runs=yes redeals=1", "fair"),
    }
    for number, (key, rules, level) in requests.items():
        stock(site, shelf_of(key, " ".join(rules.split()[::-1]), hard=level == "hard"), number)
    for number, (key, rules, level) in reversed(requests.items()):
        assert guest.deal(key, rules=rules, winnable=level)["deal"] == str(number)


def test_two_servers_hand_each_deal_out_once(site, settings, clock, new_guest, no_searching):
    stock(site, MAIN, *range(1, 13))
    callers = [Caller(new_guest().token) for _ in range(12)]
    with closing(Site(settings, clock)) as other:
        other.ask_solver = site.ask_solver
        race(
            *(
                partial(winnable.deal, server, caller, FORTY_THIEVES, "", Level.FAIR)
                for server, caller in zip([site, other] * 6, callers, strict=True)
            )
        )
    with site.read() as connection:
        dealt = connection.exec_driver_sql("SELECT number FROM games").scalars()
        assert (sorted(map(int, dealt)), held(site)) == ([*range(1, 13)], {})


def test_whoever_loses_the_race_for_the_last_deal_gets_a_search(guest, solver, monkeypatch):
    monkeypatch.setattr(deal_stock, "has", lambda *_: True)
    assert guest.deal(rules=EASY_RULES, winnable="fair")["status"] == "playing"


@on_sqlite
def test_a_player_who_is_searching_takes_a_deal_that_comes_in(site, guest, monkeypatch):
    monkeypatch.setattr(site, "ask_solver", lambda *_, **__: stock(site, MAIN, 7))
    assert guest.deal(winnable="fair")["deal"] == "7"


@pytest.mark.parametrize("changed", ["COACH", "SOLVER"])
def test_what_another_version_stocked_is_never_dealt_and_is_discarded(site, monkeypatch, changed):
    stock(site, MAIN, 1)
    monkeypatch.setattr(versions, changed, "newer")
    assert not deal_stock.has(site, MAIN)
    stock(site, MAIN, 2, 3)
    with site.write() as connection:
        assert deal_stock.take(connection, MAIN) == 2
    deal_stock.discard_outdated(site)
    with site.read() as connection:
        assert connection.exec_driver_sql("SELECT number FROM stocked_deals").all() == [(3,)]


def test_a_refusal_leaves_the_deal_on_its_shelf(site, guest, database_url, monkeypatch):
    stock(site, MAIN, 1)
    monkeypatch.setattr(Limit.GAMES, "most", 0)
    before = every_row(database_url)
    refused(guest.post("/games", variant="forty-thieves", winnable="fair"), 429)
    assert (every_row(database_url), site.demand.lately()) == (before, {})


@on_sqlite
def test_a_deal_from_the_stock_costs_less_than_a_search(site, guest, monkeypatch, no_searching):
    monkeypatch.setattr(Limit.SEARCHES, "most", winnable.SEARCH_COST)
    stock(site, MAIN, 1, 2, 3)
    answers = [guest.post("/games", variant="forty-thieves", winnable="fair") for _ in range(4)]
    assert [answer.status_code for answer in answers] == [201, 201, 201, 429]


@on_sqlite
def test_a_new_site_stocks_the_main_game_first_and_little_else(site):
    tried = fill(site)
    assert tried[:18] == [MAIN] * 15 + [shelf_of(hard=True)] * 3
    assert set(Counter(tried[18:]).values()) == {1}
    assert {shelf.variant.key for shelf in tried if not shelf.hard} == set(VARIANTS)
    assert shelf_of("lucas", hard=True) not in tried


@on_sqlite
def test_demand_deepens_a_shelf_for_a_while_up_to_the_hosts_size(site, guest, clock):
    def depth_after_dealing(count):
        for _ in range(count):
            guest.deal("maria", winnable="fair")
        fill(site)
        return held(site)["maria fair"]

    assert [depth_after_dealing(n) for n in (0, 1, 2, 4, 8, 16)] == [1, 2, 4, 8, 16, 30]
    clock.advance(hours=2)
    assert depth_after_dealing(5) == 25


@on_sqlite
def test_a_shelf_that_players_have_emptied_goes_first(site, guest):
    stock(site, maria := shelf_of("maria"), 1)
    guest.deal("maria", winnable="fair")
    assert fill(site)[:2] == [maria, MAIN]


@on_sqlite
def test_a_class_of_thirty_is_served_from_the_stock_the_second_time(site, new_guest, monkeypatch):
    players, searches = [new_guest() for _ in range(30)], []

    def search(job, variant, rules, numbers, hard):
        searches.append(numbers)
        return numbers[0], ()

    monkeypatch.setattr(site, "ask_solver", search)
    for _ in range(2):
        fill(site)
        games = race(*(partial(player.deal, winnable="fair") for player in players))
        assert (len({game["deal"] for game in games}), len(searches)) == (30, 15)


def test_house_rules_get_a_few_small_shelves(site):
    fill(site)
    shelves = [shelf_of(rules=f"columns={columns}") for columns in (4, 5, 6, 7, 8, 9, 11, 12, 13)]
    for shelf in shelves * 3:
        site.demand.note_deal(shelf)
    assert set(fill(site)) == set(shelves[1:])
    for redeals in range(1, 6):
        for _ in range(5):
            site.demand.note_deal(shelf_of(rules=f"redeals={redeals}"))
    assert len(fill(site)) <= 2 * demand.MOST_HOUSE_SHELVES
    of_house_rules = [count for name, count in held(site).items() if "=" in name]
    assert (max(of_house_rules), sum(of_house_rules)) == (2, 2 * demand.MOST_HOUSE_SHELVES)
    assert held(site)["forty-thieves fair"] == 15


@on_sqlite
def test_a_shelf_that_cannot_be_filled_is_left_until_a_player_has_better_luck(site):
    rare = shelf_of("lucas", hard=True)
    for _ in range(2):
        site.demand.note_deal(rare)
        assert fill(site, never=[rare]).count(rare) == demand.MOST_MISSES
        assert fill(site) == []


@on_sqlite
def test_a_search_that_fails_starts_no_hunt(site, guest, monkeypatch):
    fill(site)
    monkeypatch.setattr(site, "ask_solver", lambda *_, **__: None)
    refused(guest.post("/games", variant="lucas", winnable="hard"), 503)
    assert fill(site) == []


@on_sqlite
def test_a_size_of_nothing_turns_it_off(site, clock, database_url):
    stock(site, MAIN, 1)
    with closing(Site(Settings(database_url=database_url, deal_stock=0), clock)) as off:
        off.demand.note_deal(MAIN)
        assert (fill(off), deal_stock.has(off, MAIN)) == ([], False)
