"""Puzzles, as they are played."""

from datetime import timedelta

import pytest

from app.domain.puzzles.aims import Task, solution
from app.domain.puzzles.collection import Grade, puzzles
from app.domain.puzzles.obvious import obvious_moves
from app.engine.legal import legal_moves
from app.engine.moves import Transfer
from app.engine.position import apply, opening
from app.engine.searches.effort import OutOfEffortError
from app.services.ways import puzzles as series
from app.web.board.tray import IN_A_ROW
from tests.store.contents import rows_in
from tests.support import refused, text_of


def first(task):
    return next(puzzle for puzzle in puzzles().values() if puzzle.task is task)


def waste_of(puzzle):
    return opening(puzzle.exercise.deal).view.waste


def begin(player, key):
    return player.post(f"/exercises/puzzle/{key}").json()


def solve(player, key):
    return player.play(begin(player, key), *puzzles()[key].solution.split())


def show(player, game):
    """The moves shown, and the game after them."""
    game, moves = player.post(f"/games/{game['id']}/show", version=game["version"]).json(), []
    while step := game["exercise"]["step"]:
        game, moves = player.play(game, step), [*moves, step]
    return moves, game


def a_detour():
    """A puzzle, and a first move that is sound but is not its solution's."""
    for puzzle in puzzles().values():
        start = opening(puzzle.exercise.deal)
        for move in legal_moves(start.view):
            try:
                is_other = isinstance(move, Transfer) and move not in puzzle.exercise.solution
                if is_other and solution(apply(start, move), puzzle.aim, 200):
                    return puzzle, str(move)
            except OutOfEffortError:
                continue
    raise AssertionError


@pytest.mark.parametrize("task", Task)
def test_the_obvious_move_is_answered_and_can_be_taken_back(guest, task):
    puzzle = first(task)
    obvious = obvious_moves(opening(puzzle.exercise.deal).view)[0]
    game = guest.play(begin(guest, puzzle.key), str(obvious))
    assert "obvious move" in game["exercise"]["missed"]
    assert "Try again" in text_of(guest.client.get(f"/games/{game['id']}"))

    game = guest.play(game, "undo", *puzzle.solution.split())
    assert game["status"] == "won"
    assert task is not Task.WIN or not any(game["columns"])
    (result,) = guest.get("/me/exercises").json()["exercises"]
    assert result["solved_at"]
    assert not result["first_try"]


@pytest.mark.parametrize("glance", [0, 5000])
def test_the_answer_is_shown_from_where_the_player_is(guest, monkeypatch, glance):
    monkeypatch.setattr(series, "_GLANCE", glance)
    puzzle, detour = a_detour()
    game = begin(guest, puzzle.key)
    guest.client.post(f"/games/{game['id']}/moves", data={"move": detour, "version": 0})
    game = guest.game(game)
    assert (game["version"], game["exercise"]["missed"]) == (1, None)

    moves, game = show(guest, game)
    assert game["status"] == "won"
    assert game["version"] == 1 + len(moves) + (puzzle.task is Task.WIN)  # so it did not restart
    assert guest.get("/me/exercises").json()["exercises"][0]["shown"]
    assert [row["solved"] for row in guest.get("/puzzles").json()["grades"]] == [0, 0, 0]


def test_the_answer_is_shown_from_the_start_once_the_goal_is_lost(guest):
    puzzle = first(Task.HOME)
    moves, game = show(guest, guest.play(begin(guest, puzzle.key), "d"))
    assert (moves, game["status"]) == (puzzle.solution.split(), "won")


def test_the_next_puzzle_suits_the_player_and_follows_them(guest, new_player):
    offered = []
    for _ in range(4):
        offered.append(guest.get("/puzzles").json()["next"])
        assert solve(guest, offered[-1]["key"])["status"] == "won"
    assert [puzzle["grade"] for puzzle in offered] == ["easy", "easy", "easy", "medium"]
    assert guest.get("/puzzles", grade="hard").json()["next"]["grade"] == "hard"
    assert "grade" in refused(guest.get("/puzzles", grade="fiendish"), 422)
    assert guest.get("/me/stats").json()["played"] == 0
    assert guest.get("/me/games").json()["games"] == []

    account = new_player().register("Ada")
    guest.sign_in("Ada")
    assert [row["solved"] for row in account.get("/puzzles").json()["grades"]] == [3, 1, 0]
    assert "3 of" in text_of(account.client.get("/puzzles"))


def test_the_days_puzzle_is_everyones_until_midnight(new_guest, clock):
    one, other = new_guest(), new_guest()
    key = one.get("/puzzles").json()["of_the_day"]["key"]
    solve(one, key)
    assert other.get("/puzzles").json()["of_the_day"]["key"] == key
    assert "Play it again Solved" in text_of(one.client.get("/puzzles"))
    midnight = f'datetime="{clock().date() + timedelta(days=1)}T00:00:00+00:00"'
    assert midnight in one.client.get("/puzzles").text
    clock.advance(days=1)
    assert one.get("/puzzles").json()["of_the_day"]["key"] != key


def test_a_visitor_can_look_without_being_stored(client, site):
    before = rows_in(site.database)
    assert "Solve this puzzle" in text_of(client.get("/puzzles"))
    table = client.get("/puzzles/next?grade=hard", follow_redirects=True)
    assert puzzles()[table.url.path.split("/")[-1]].grade is Grade.HARD
    assert "data-spread" in table.text
    assert client.get("/puzzles/today", follow_redirects=True).status_code == 200
    for missing in ("/puzzles/nothing", "/puzzles/again/abcdefghijkm-2-1", "/puzzles/again/x"):
        assert client.get(missing).status_code == 404
    assert rows_in(site.database) == before


def test_one_that_was_shown_is_solved_by_a_fresh_attempt_alone(guest):
    key = guest.get("/puzzles").json()["of_the_day"]["key"]
    show(guest, begin(guest, key))
    assert "Play it again Done with help" in text_of(guest.client.get("/puzzles"))

    solve(guest, key)
    show(guest, begin(guest, key))  # which cannot take it away again
    assert "Play it again Solved" in text_of(guest.client.get("/puzzles"))
    assert sum(row["solved"] for row in guest.get("/puzzles").json()["grades"]) == 1
    (result,) = guest.get("/me/exercises").json()["exercises"]
    assert (result["first_try"], result["shown"]) == (False, False)


def test_the_spread_waste_says_how_many_cards_it_leaves_out(client):
    deep = next(one for one in puzzles().values() if len(waste_of(one)) == 20 and one.count)
    assert 'data-more="and 7 more"' in client.get(f"/puzzles/{deep.key}").text
    for win in (one for one in puzzles().values() if one.task is Task.WIN):
        assert len(waste_of(win)) <= 1 + 3 * IN_A_ROW
