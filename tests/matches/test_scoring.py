"""Points, results and par."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.domain.matches import Entry, Result, points_of, standings
from tests.matching import deal_in, finish_deal, moves_to, new_match, seen_by, table_of
from tests.support import coachs_win, winning_game

pytestmark = pytest.mark.usefixtures("rigged", "solver")


def entry(player, deal, home, moves=0):
    result = Result(home, moves, won=home == 104)
    return Entry(player, f"P{player}", deal, f"{player}-{deal}", result, False, True)


@given(st.lists(st.tuples(st.sampled_from([0, 7, 103, 104]), st.integers(1, 3)), max_size=8))
def test_points_are_two_for_each_player_beaten_and_one_for_each_tie(results):
    def against(own, other):
        if own[0] == other[0] == 104:
            return 2 * (own[1] < other[1]) + (own[1] == other[1])
        return 2 * (own[0] > other[0]) + (own[0] == other[0])

    points = points_of(entry(player, 1, *each) for player, each in enumerate(results))
    for player, own in enumerate(results):
        others = results[:player] + results[player + 1 :]
        assert points[f"{player}-1"] == sum(against(own, other) for other in others)


def test_cards_home_part_those_level_on_points_and_the_rest_share_a_place():
    homes = {1: (9, 1), 2: (1, 5), 3: (9, 1), 4: (1, 5)}
    entries = [entry(who, deal, homes[who][deal - 1]) for who in homes for deal in (1, 2)]
    rows = standings(entries, range(1, 3))
    assert [(row.name, row.points, row.place) for row in rows] == [
        ("P1", 6, 1),
        ("P3", 6, 1),
        ("P2", 6, 3),
        ("P4", 6, 3),
    ]


def test_only_those_who_dealt_a_deal_are_scored_on_it(ada, ben, friend, clock):
    match, cy = new_match(ada), friend("Cy")
    for player, homes in ((ada, (3, 1)), (ben, (3, 2)), (cy, (1,))):
        for home in homes:
            finish_deal(player, match, home)
    clock.advance(hours=24)
    assert table_of(cy, match) == [("Ben", 2, 5, 5), ("Ada", 2, 3, 4), ("Cy", 1, 0, 1)]
    assert seen_by(cy, match)["winners"] == ["Ben"]


@pytest.mark.only_on("sqlite")
def test_between_wins_fewer_moves_is_better(ada, ben):
    match, lines = new_match(ada, deals=1), sorted([winning_game()[1], coachs_win()], key=len)
    assert len(lines[0]) < len(lines[1])
    for player, line in zip((ben, ada), lines, strict=True):
        player.play(deal_in(player, match), *line)
    assert table_of(ada, match) == [("Ben", 1, 2, 104), ("Ada", 1, 0, 104)]
    assert seen_by(ada, match)["standings"][0]["results"][0]["moves"] == len(lines[0])


def test_help_asks_first_and_fixes_the_result(ada):
    match, before = new_match(ada, deals=1), moves_to(2)
    game = ada.play(deal_in(ada, match), *before)
    asked = ada.post(f"/games/{game['id']}/hint", version=game["version"])
    assert (asked.status_code, asked.json()["code"]) == (428, "confirm-help")
    game = ada.post(f"/games/{game['id']}/hint", version=game["version"], confirm=True).json()
    ada.play(game["game"], *moves_to(5)[len(before) :], "resign")
    assert table_of(ada, match) == [("Ada", 1, 0, 2)]


def test_results_and_par_open_to_a_player_deal_by_deal(ada, ben):
    match = new_match(ada)
    finish_deal(ada, match, 3)
    game = finish_deal(ada, match, 4)
    first = deal_in(ben, match)
    assert table_of(ben, match) == [("Ada", 2, 0, 0), ("Ben", 1, 0, 0)]
    assert seen_by(ben, match)["par"] == [None, None]

    ben.play(first, "resign")
    seen = seen_by(ben, match)
    assert [each["home"] for each in seen["standings"][0]["results"]] == [3, None]
    assert table_of(ben, match) == [("Ada", 2, 2, 3), ("Ben", 1, 0, 0)]

    practice = ada.play(ada.deal(deal=winning_game()[0]), "resign")
    coach = ada.get(f"/games/{practice['id']}/coach").json()
    assert seen["par"] == [coach["home"], None]
    assert ada.get(f"/games/{game['id']}/coach").status_code == 403


def test_a_match_feeds_no_statistics_and_no_board(ada):
    finish_deal(ada, new_match(ada, deals=1), 104)
    stats = ada.get("/me/stats").json()
    assert stats["played"] == stats["chosen"]["played"] == 0
    board = ada.get("/leaderboard", variant="forty-thieves").json()
    assert board["ranked"] == board["provisional"] == []
    assert [game["mode"] for game in ada.get("/me/games").json()["games"]] == ["match"]
