"""Several server processes on one database, and what a server does as it starts and stops."""

import re
import socket
import sys
import time
from functools import partial

import pytest

from benchmarks.web.servers import Server
from tests.faults.racing import race, statuses
from tests.support import PASSWORD


def deal_daily(player):
    """Waits while the server's solver warms up and chooses."""
    for _ in range(100):
        if (answer := player.post("/games", variant="lucas", mode="daily")).is_success:
            return answer.json()
        assert answer.status_code == 503
        time.sleep(0.2)
    pytest.fail("The daily was never chosen.")


def cards(game):
    return game["columns"], game["stock"]


def test_two_servers_that_start_at_once_make_one_site(start_server, player_at, solver):
    first, second = start_server(), start_server()
    ada = player_at(first).register("Ada")
    ada_too = player_at(second, ada.token)
    bea = player_at(second).register("Bea")

    # One game, served in turn, and then raced for.
    game = ada.deal(mode="ranked")
    for player in [ada_too, ada] * 10:
        game = player.play(game, "d")
    assert (game["version"], len(game["waste"])) == (20, 20)
    answers = race(*(partial(player.try_move, game, "d") for player in [ada, ada_too] * 16))
    assert statuses(answers) == [200] + [409] * 31
    assert ada.game(game) == ada_too.game(game)

    # One daily, though both servers set about choosing it.
    adas, adas_too, beas = race(*(partial(deal_daily, p) for p in (ada, ada_too, bea)))
    assert adas["id"] == adas_too["id"] != beas["id"]
    assert cards(adas) == cards(beas)
    days_board = ada.get("/daily", variant="lucas").json()
    assert days_board == bea.get("/daily", variant="lucas").json()
    assert {row["name"] for row in days_board["board"]} == {"Ada", "Bea"}

    # One leaderboard.
    ada_too.deal(mode="ranked", confirm=True)
    bea.deal(mode="ranked")
    board = ada.get("/leaderboard").json()
    assert board == bea.get("/leaderboard").json()
    assert {row["name"]: row["games"] for row in board["provisional"]} == {"Ada": 2, "Bea": 1}
    assert "Traceback" not in first.log + second.log


@pytest.mark.only_on("sqlite")
def test_workers_share_a_port_log_no_secrets_and_stop_cleanly(start_server, player_at):
    server = start_server("--workers", "2", access_log="on")
    ada = player_at(server).as_guest()
    secrets = [ada.token, PASSWORD]
    game = ada.play(ada.deal(), "d")
    welcome = ada.post("/accounts", name="Ada", password=PASSWORD).json()
    secrets += welcome.values()
    assert ada.try_move(game, "d").status_code == 401
    ada.sign_in("Ada")
    secrets.append(ada.token)
    assert ada.client.get(f"/games/{game['id']}").status_code == 200
    ada.client.post("/sign-in", data={"name": "Ada", "password": PASSWORD})

    server.process.terminate()
    assert server.has_ended(within=20)
    assert f"POST /api/v1/games/{game['id']}/moves" in server.log
    assert not [secret for secret in secrets if secret in server.log]
    assert not re.search("Traceback|Warning", server.log)


def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def is_free(port):
    try:
        socket.create_server(("127.0.0.1", port)).close()
    except OSError:
        return False
    return True


@pytest.mark.only_on("sqlite")
def test_workers_end_when_their_main_process_is_killed(start_server, player_at):
    server = start_server("--workers", "2")
    player = player_at(server).as_guest()
    server.process.kill()
    until(partial(is_free, player.client.base_url.port))


@pytest.mark.only_on("sqlite")
def test_a_solver_that_cannot_start_is_reported_and_tried_again(
    database_url, cleanup, player_at, tmp_path, solver
):
    broken = tmp_path / "numba.py"
    broken.write_text("raise ImportError('numba is broken')")
    command = [sys.executable, "-m", "app", "serve", "--port", "0", "--database-url", database_url]
    server = cleanup.enter_context(Server(command, {"PYTHONPATH": str(tmp_path)}))
    player = player_at(server).as_guest()

    def health():
        return player.client.get("/healthz").raise_for_status().json()["solver"]

    def hint():
        return player.post(f"/games/{game['id']}/hint", version=game["version"])

    until(lambda: "hints could not start" in server.log)
    assert "numba is broken" in server.log
    assert health() == "failing"
    game = player.play(player.deal(), "d")
    assert (hint().status_code, "out of order" in hint().text) == (503, True)
    broken.unlink()
    until(lambda: health() == "ready")
    assert hint().status_code == 200
    until(lambda: "working again" in server.log)
