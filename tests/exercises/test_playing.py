"""What lessons and puzzles share, tried on a series that is made up here."""

import pytest
from jinja2 import ChoiceLoader, DictLoader

from app.domain.exercises import CardsHome, EmptyColumn, Exercise, StopWell, Win, whole_turn
from app.engine.moves import parse_move
from app.engine.position import starting_from
from app.engine.reader import read_record
from app.services import upkeep
from app.services.exercises.playing import GAMES_KEPT
from app.services.exercises.series import Series, exercise_terms
from app.services.ways import WAYS, every_way
from app.web.templating import templates
from tests.store.contents import rows_in, run_sql
from tests.support import refused, text_of

CARDS = """Game: forty-thieves
Rules: decks=1 columns=4
Foundations: KC KS 9H 9D
Talon: KH KD
Waste:
1: TH JH
2: QD QH
3: JD TD
4:
"""
GAME = read_record(CARDS).game
DEAL = starting_from(GAME.deal.variant, GAME.position)


def moves(text):
    return tuple(map(parse_move, text.split()))


DRILLS = {
    "home": Exercise("home", DEAL, CardsHome(2), moves("3-f 3-f")),
    "space": Exercise("space", DEAL, EmptyColumn(), moves("3-f 3-f")),
    "win": Exercise("win", DEAL, Win(), moves("3-f 3-f 1-4 1-f 4-f 2-f 2-f d w-f d w-f")),
    "stop": Exercise(
        "stop", DEAL, StopWell.like(DEAL, moves("1-4")), whole_turn(DEAL, moves("1-4"))
    ),
}
MACROS = "".join(
    f"{{% macro {name}(game) %}}{name}{{% endmacro %}}"
    for name in ("title", "sentence", "praise", "onward", "way_out")
)


@pytest.fixture(autouse=True)
def drills(monkeypatch):
    every_way()

    class Drills(Series):
        terms = exercise_terms("drill", "Drill")
        path = "/drills/{key}"

        def find(self, site, caller, key):
            return DRILLS.get(key)

    loaders = [templates.loader, DictLoader({"exercises/drill.html": MACROS})]
    monkeypatch.setattr(templates, "loader", ChoiceLoader(loaders))
    yield
    del WAYS["drill"]


def begin(player, key):
    return player.post(f"/exercises/drill/{key}").json()


def results(player):
    found = player.get("/me/exercises").json()["exercises"]
    return {row["key"]: (bool(row["solved_at"]), row["first_try"], row["shown"]) for row in found}


@pytest.mark.parametrize("line", ["3-f 3-f", "1-4 1-f 3-f", "1-2 1-f 2-f"])
def test_any_line_that_reaches_the_goal_is_right(guest, line):
    *first, last = line.split()
    game = guest.play(begin(guest, "home"), *first)
    assert game["status"] == "playing"
    game = guest.play(game, last)
    assert game["status"] == "won"
    assert results(guest) == {"home": (True, True, False)}
    assert "already" in refused(guest.try_move(game, "undo"), 422)
    assert "Well done! praise onward" in text_of(guest.client.get(f"/games/{game['id']}"))


def test_a_draw_misses_the_goal_until_it_is_taken_back(guest):
    game = guest.play(begin(guest, "space"), "d")
    assert "without drawing" in game["exercise"]["missed"]
    refused(guest.try_move(game, "3-f"), 422)
    assert guest.play(game, "restart", "3-f", "3-f")["status"] == "won"
    assert results(guest) == {"space": (True, False, False)}


def test_a_turn_is_judged_by_where_it_stops(guest):
    game = guest.play(begin(guest, "stop"), "1-4", "3-f", "d")
    assert "better way" in game["exercise"]["missed"]
    assert guest.play(game, "restart", "1-2", "2-4", "d")["status"] == "won"


def test_the_answer_is_shown_from_the_start(guest):
    game = guest.play(begin(guest, "win"), "1-4")
    assert game["exercise"]["step"] is None
    game = guest.post(f"/games/{game['id']}/show", version=game["version"]).json()
    played = []
    while step := game["exercise"]["step"]:
        played.append(step)
        game = guest.play(game, step)
    assert (moves(" ".join(played)), game["status"]) == (DRILLS["win"].solution, "won")
    assert results(guest) == {"win": (True, False, True)}


def test_nothing_plays_an_exercise_for_its_player(guest):
    game = begin(guest, "win")
    path = f"/games/{game['id']}"
    guest.client.post(f"{path}/moves", data={"move": "3-f", "version": 0})
    game = guest.game(game)
    assert game["columns"][2] == ["JD"]
    for command in ("collect", "finish", "resign"):
        refused(guest.try_move(game, command), 422)
    for question in ("hint", "verdict", "chance"):
        refused(guest.post(f"{path}/{question}", version=1), 403)
    refused(guest.get(f"{path}/record"), 403)
    assert guest.play(game, "1-4", "d", "d", "finish")["status"] == "won"  # by safe moves alone


def test_exercises_leave_games_alone(guest):
    real = guest.play(guest.deal(), "d")
    before = [guest.get(path).json() for path in ("/me/stats", "/me/games")]
    guest.play(begin(guest, "home"), "3-f")
    assert [guest.get(path).json() for path in ("/me/stats", "/me/games")] == before
    assert real["id"] in guest.client.get("/").text
    export = guest.get("/me/export").json()
    assert [game["id"] for game in export["games"]] == [real["id"]]
    assert [row["key"] for row in export["exercises"]] == ["home"]


def test_old_games_go_and_their_results_stay(guest, clock, database_url):
    first = guest.play(begin(guest, "space"), "3-f", "3-f")
    for _ in range(GAMES_KEPT):
        clock.advance(seconds=1)
        guest.play(begin(guest, "home"), "3-f", "3-f")
    refused(guest.get(f"/games/{first['id']}"), 404)
    run_sql(database_url, "DELETE FROM games")
    assert results(guest) == {"space": (True, True, False), "home": (True, True, False)}


def test_an_unfinished_attempt_is_taken_up_again(guest):
    game = guest.play(begin(guest, "home"), "3-f")
    assert begin(guest, "home") == game
    refused(guest.post("/exercises/drill/other"), 404)
    refused(guest.post("/exercises/practice/home"), 404)
    refused(guest.post("/games", variant="lucas", mode="drill"), 422)


def test_results_follow_a_guest_into_an_account(new_player, guest, clock):
    account = new_player().register("Ada")
    account.play(begin(account, "home"), "d")
    clock.advance(minutes=1)
    for key in ("home", "space"):
        guest.play(begin(guest, key), "3-f", "3-f")
    guest.sign_in("Ada")
    assert results(account) == {"home": (True, False, False), "space": (True, True, False)}


def test_a_dead_end_is_noticed(guest):
    game = guest.play(guest.post("/exercises/lesson/limited").json(), "9-12")
    assert game["exercise"]["missed"] is None
    game = guest.play(game, "8-6")  # no slip that the lesson lists
    assert game["exercise"]["missed"] == "The goal cannot be reached from here."


def test_a_guest_who_only_does_exercises_is_pruned_as_any_other(site, guest, clock):
    clock.advance(days=40)
    guest.play(begin(guest, "home"), "3-f", "3-f")
    assert upkeep.prune_guests(site, days=30) == 0
    clock.advance(days=31)
    assert upkeep.prune_guests(site, days=30) == 1
    assert not rows_in(site.database)["exercise_results"]


def test_no_other_page_of_a_game_opens_for_an_exercise(guest):
    game = guest.play(begin(guest, "win"), *map(str, DRILLS["win"].solution))
    path = f"/games/{game['id']}"
    pages = [f"{path}/{page}" for page in ("result", "review", "hindsight", "coach")]
    answers = [guest.client.get(page) for page in (*pages, f"/replays/{game['id']}")]
    answers += [guest.client.post(f"{path}/{action}") for action in ("again", "share")]
    answers += [guest.post(f"{path}/try-again", move=0)]
    assert {answer.url.path: answer.status_code for answer in answers} == dict.fromkeys(
        (answer.url.path for answer in answers), 403
    )


def test_asking_again_to_be_shown_is_not_taken_for_another_tab(guest):
    game = begin(guest, "home")
    path = f"/games/{game['id']}/moves"
    guest.client.post(path, data={"move": "1-4", "version": "0"})
    for _ in range(2):
        asked = {"ask": "show", "version": "1"}
        answer = guest.client.post(path, data=asked, headers={"HX-Request": "true"})
        assert (answer.status_code, answer.headers["Board-Version"]) == (200, "2")
