"""Hints, verdicts and winnable deals."""

from itertools import count

import pytest

from app.engine.deals import numbered_deal
from app.engine.position import opening
from app.engine.variants import VARIANTS
from app.services import coach_games, findings, practice
from app.solver import jobs, versions
from app.solver.pool import SolverPool
from app.solver.results import Solution, Verdict
from tests.support import refused, winning_game

pytestmark = pytest.mark.usefixtures("solver")


def ask(player, game, what, **options):
    return player.post(f"/games/{game['id']}/{what}", version=game["version"], **options)


def test_a_hint_is_a_playable_move_with_a_reason_and_marks_the_game(guest):
    game = guest.deal(deal="2")
    hint = ask(guest, game, "hint").json()
    assert hint["reason"].endswith(".")
    assert hint["game"] == {**game, "assisted": True}
    assert guest.play(hint["game"], hint["move"])["assisted"]
    refused(ask(guest, game, "hint"), 409)


def test_a_winnable_verdict_comes_with_a_line_that_wins(guest):
    number, moves = winning_game("lucas")
    game = guest.play(guest.deal("lucas", deal=number), *moves[:3])
    answer = ask(guest, game, "verdict").json()
    assert (answer["verdict"], answer["game"]["assisted"]) == ("winnable", True)
    won = guest.play(answer["game"], *answer["moves"])
    assert won["status"] == "won"
    refused(ask(guest, won, "verdict"), 422)


def test_a_verdict_is_stored_by_position(guest, new_guest, site):
    moves = "Deal: 1\nMoves:" + " d" * 64
    first = ask(guest, guest.deal(layout=moves), "verdict").json()
    assert (first["verdict"], first["moves"]) == ("unwinnable", [])
    site.solver = SolverPool(1)
    site.solver.close()
    other = new_guest()
    assert ask(other, other.deal(layout=moves), "verdict").json()["verdict"] == "unwinnable"


@pytest.mark.parametrize("what", ["hint", "verdict"])
def test_help_in_a_ranked_game_is_confirmed_first(account, rigged, what):
    game = account.deal(mode="ranked")
    assert "not won on the leaderboard" in refused(ask(account, game, what), 428)
    assert account.game(game) == game
    helped = ask(account, game, what, confirm=True).json()["game"]
    assert (helped["assisted"], helped["deal"]) == (True, None)
    assert ask(account, helped, "hint").status_code == 200


def test_a_daily_takes_hints_but_no_verdict(account, rigged):
    game = account.deal(mode="daily")
    assert "still be playing" in refused(ask(account, game, "verdict", confirm=True), 403)
    refused(ask(account, game, "hint"), 428)
    account.play(ask(account, game, "hint", confirm=True).json()["game"], "2-1", "2-f")
    assert account.get("/daily").json()["board"][0]["home"] == 0


def test_help_that_cannot_be_given_costs_nothing(account, site):
    game = account.deal(mode="ranked")
    site.solver = SolverPool(1)
    site.solver.close()
    for response in (
        ask(account, game, "hint", confirm=True),
        account.post("/games", variant="lucas", mode="daily"),
    ):
        assert "try again" in refused(response, 503)
        assert int(response.headers["retry-after"]) > 0
    assert account.game(game) == game
    assert account.play(game, "d")["version"] == 1


@pytest.mark.parametrize(("winnable", "coach_wins"), [("fair", True), ("hard", False)])
def test_winnable_deals(guest, solver, monkeypatch, winnable, coach_wins):
    monkeypatch.setattr("app.services.winnable._from_reserve", lambda *_: None)  # so it searches
    monkeypatch.setattr(practice, "random_number", count(6).__next__)  # both kinds come soon
    game = guest.deal(winnable=winnable)
    start = opening(numbered_deal(VARIANTS["forty-thieves"], int(game["deal"])))
    assert solver.run(jobs.coach_game, start).won is coach_wins
    assert coach_wins or solver.run(jobs.solve, start, 10).verdict == "winnable"
    guest.play(guest.deal(deal=game["deal"]), "d")
    guest.play(game, "d")
    stats = guest.get("/me/stats").json()
    assert (stats["played"], list(stats["apart"])) == (0, ["winnable", "repeat"])


def test_a_verdict_of_unknown_costs_nothing(account, site, rigged):
    game = account.deal(mode="ranked")
    start = opening(numbered_deal(VARIANTS["forty-thieves"], int(winning_game()[0])))
    findings.keep(site, findings.key_of(start), Solution(Verdict.UNKNOWN, (), 60), 60)
    assert "it costs nothing" in refused(ask(account, game, "verdict"), 428)
    answer = ask(account, game, "verdict", confirm=True).json()
    assert (answer["verdict"], answer["game"]) == ("unknown", game)


def test_what_another_solver_or_coach_found_is_never_shown(guest, site, monkeypatch):
    start = opening(numbered_deal(VARIANTS["lucas"], 1))
    with monkeypatch.context() as older:
        older.setattr(versions, "SOLVER", "older")
        older.setattr(versions, "COACH", "older")
        findings.keep(site, findings.key_of(start), Solution(Verdict.UNWINNABLE, (), 60), 60)
        coach_games.keep(site, start, (), home=8)
        assert coach_games.played_from(site, start).home == 8
    assert coach_games.played_from(site, start).moves
    assert findings.recall(site, [findings.key_of(start)], 0) == {}
    assert ask(guest, guest.deal("lucas", deal="1"), "verdict").json()["verdict"] == "winnable"
    assert len(findings.recall(site, [findings.key_of(start)], 0)) == 1
