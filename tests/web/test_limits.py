"""The stated limits: past them the refusal is clear, and real players never get there."""

import re
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from app.engine import progress
from app.engine.reader import MAX_MOVES
from app.services import advice, limits, play, winnable
from app.services.errors import TooFastError
from app.services.limits import Limit, Limiter, PastLimit
from app.settings import ENV_PREFIX, Settings
from app.solver import shipped
from app.solver.pool import SolverPool
from tests.store.contents import every_row
from tests.support import EASY_RULES, PASSWORD, Api

pytestmark = pytest.mark.only_on("sqlite")

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
FIXTURES = Path(__file__).parents[1] / "fixtures"
TO_AND_FRO = "Game: forty-thieves\nDeal: 49\nMoves: " + "d " * 10 + "6-f AD-6 " * 1200


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url)


def credentials(name, password=PASSWORD):
    return {"name": name, "password": password}


def help_with(question):
    def ask(ada, game, n):
        game = ada.play(ada.game(game), "d") if n < 2 else ada.game(game)
        return ada.post(f"/games/{game['id']}/{question}", version=game["version"])

    return ask


def new_review(ada, game, n):
    return ada.get(f"/games/{ada.play(ada.deal(rules='decks=1'), 'resign')['id']}/review")


REQUESTS = {
    Limit.GUESTS: lambda ada, game, n: ada.post("/guests"),
    Limit.ACCOUNTS: lambda ada, game, n: ada.post("/accounts", **credentials(f"Bea {n}")),
    Limit.NAMES: lambda ada, game, n: ada.post("/me/name", **credentials(f"Ada {n}")),
    Limit.SIGN_INS: lambda ada, game, n: ada.post("/logins", **credentials("Ada")),
    Limit.GUESSES: lambda ada, game, n: ada.post("/logins", **credentials(" ADA", f"guess {n}")),
    Limit.GUESSES_ANYWHERE: lambda ada, game, n: ada.post("/logins", **credentials("Ada", "guess")),
    Limit.GAMES: lambda ada, game, n: ada.post("/games", variant="lucas"),
    Limit.MATCHES: lambda ada, game, n: ada.post("/matches", variant="lucas", deals=1, hours=1),
    Limit.CLUBS: lambda ada, game, n: ada.post("/clubs", name="Ours"),
    Limit.INVITATIONS: lambda ada, game, n: ada.post("/clubs/x/members", invitation="wrong"),
    Limit.MOVES: lambda ada, game, n: ada.try_move(ada.game(game), "d"),
    Limit.HINTS: help_with("hint"),
    Limit.SEARCHES: help_with("verdict"),
    Limit.REVIEWS: new_review,
    Limit.READS: lambda ada, game, n: ada.get(f"/games/{game['id']}/record"),
    Limit.IMPORTS: lambda ada, game, n: ada.post("/games", variant="lucas", layout="Deal: 1"),
    Limit.EXPORTS: lambda ada, game, n: ada.get("/me/export"),
}
WITHIN_THE_LIMIT = dict.fromkeys(Limit, (200, 201, 401)) | {Limit.INVITATIONS: (404,)}


@pytest.mark.parametrize("limit", Limit)
def test_past_a_limit_the_refusal_is_clear_and_it_ends(
    limit, account, clock, monkeypatch, solver, database_url
):
    game = account.deal("lucas", deal="1")
    clock.advance(days=1)
    monkeypatch.setattr(limit, "most", 1)
    monkeypatch.setattr(advice, "VERDICT_SECONDS", 0.02)
    assert REQUESTS[limit](account, game, 0).status_code in WITHIN_THE_LIMIT[limit]

    clock.advance(seconds=10)
    before = every_row(database_url)
    refused = REQUESTS[limit](account, game, 1)
    assert refused.status_code == 429
    assert refused.json()["detail"].startswith(f"{PastLimit(limit)} Please try again in")
    wait = int(refused.headers["retry-after"])
    assert wait == limit.period.total_seconds() - 10
    if limit not in (Limit.HINTS, Limit.SEARCHES, Limit.REVIEWS):  # which played first
        assert every_row(database_url) == before

    clock.advance(seconds=wait)
    assert REQUESTS[limit](account, game, 2).status_code in WITHIN_THE_LIMIT[limit]


def test_the_table_keeps_its_board_when_a_player_is_too_fast(guest, monkeypatch):
    monkeypatch.setattr(Limit.MOVES, "most", 1)
    game = guest.play(guest.deal(), "d")
    refused = guest.client.post(
        f"/games/{game['id']}/moves",
        data={"move": "d", "version": 1},
        headers={"HX-Request": "true"},
    )
    assert (refused.status_code, refused.headers["retry-after"]) == (429, "60")
    assert 'data-version="1"' in refused.text
    assert "Too many moves" in refused.text


def test_one_players_limit_is_not_anothers(new_guest, monkeypatch):
    monkeypatch.setattr(Limit.MOVES, "most", 1)
    hasty, other = new_guest(), new_guest()
    assert hasty.try_move(hasty.play(hasty.deal(), "d"), "d").status_code == 429
    assert other.try_move(other.deal(), "d").status_code == 200


def test_the_right_password_forgives_earlier_slips(account):
    for _ in range(2):
        for _ in range(Limit.GUESSES.most - 1):
            assert account.post("/logins", **credentials("Ada", "a slip")).status_code == 401
        account.sign_in("Ada")


def test_a_household_at_full_tilt_meets_no_limit(new_client):
    """The clock stands still, so all this takes no time at all."""
    for number in range(8):
        player = Api(new_client()).as_guest().register(f"Player {number}")
        for _ in range(5):
            game = player.play(player.deal(), *["d"] * 5)
        player.sign_in(f"Player {number}")
        assert player.get(f"/games/{game['id']}/record").status_code == 200


def test_a_key_held_down_for_an_hour_meets_no_limit(clock):
    limiter, repeats_a_second = Limiter(clock, enabled=True), 30
    for _ in range(3600):
        limiter.count(Limit.MOVES, "fast", cost=repeats_a_second)
        clock.advance(seconds=1)
    with pytest.raises(TooFastError):
        limiter.count(Limit.MOVES, "inhuman", cost=2 * 60 * repeats_a_second)


def test_a_very_long_game_counts_for_more(guest, monkeypatch):
    monkeypatch.setattr(Limit.READS, "most", 50)
    monkeypatch.setattr(Limit.IMPORTS, "most", 3)
    game = guest.play(guest.deal(layout=TO_AND_FRO), "resign")
    assert guest.post("/games", variant="forty-thieves", layout=TO_AND_FRO).status_code == 429
    steps = [guest.client.get(f"/replays/{game['id']}").status_code for _ in range(3)]
    assert steps == [200, 200, 429]


def test_a_game_has_a_most_moves_and_can_then_be_resigned(guest, monkeypatch):
    monkeypatch.setattr(play, "MAX_MOVES", 4)
    game = guest.play(guest.deal(), "d", "undo", "d", "undo")
    refused = guest.try_move(game, "d")
    assert refused.status_code == 422
    assert "4 moves at most" in refused.json()["detail"]
    assert guest.play(game, "resign")["status"] == "resigned"


def test_the_counts_cannot_fill_memory(clock, monkeypatch):
    monkeypatch.setattr(limits, "_MOST_CALLERS", 100)
    limiter = Limiter(clock, enabled=True)
    for caller in range(1000):
        limiter.count(Limit.GUESTS, caller)
    assert len(limiter._windows[Limit.GUESTS]) <= 101
    clock.advance(hours=1)
    limiter.count(Limit.GUESTS, "late")
    assert len(limiter._windows[Limit.GUESTS]) == 1


def test_the_limits_can_be_lifted(monkeypatch):
    assert Settings().rate_limits
    monkeypatch.setenv("FORTY_THIEVES_RATE_LIMITS", "off")
    assert not Settings().rate_limits


def test_the_manual_states_every_limit_and_setting():
    manual = MANUAL.read_text()
    stated = re.findall(r"\| ([\d,]+) \| (?:(\d+) )?minutes? \|", manual)
    assert [(int(most.replace(",", "")), 60 * int(minutes or 1)) for most, minutes in stated] == [
        (limit.most, limit.period.total_seconds()) for limit in Limit
    ]
    assert f"{MAX_MOVES:,}" in manual
    assert all(f"`{ENV_PREFIX}{name.upper()}`" in manual for name in Settings.model_fields)


def test_a_new_password_is_not_held_up_by_guesses_at_the_old_one(new_client):
    ada = Api(new_client())
    code = ada.post("/accounts", **credentials("Ada")).json()["recovery_code"]
    guesses = [ada.post("/logins", **credentials("Ada", "a slip")) for _ in range(11)]
    assert guesses[-1].status_code == 429
    new_client().post("/recover", data={**credentials("Ada", "battery staple"), "code": code})
    ada.sign_in("Ada", "battery staple")


def test_a_refusal_costs_nothing(guest, site, solver, seeded, monkeypatch):
    monkeypatch.setattr(Limit.SEARCHES, "most", 7)
    monkeypatch.setattr(shipped, "numbers", lambda *_: ())  # so that each deal needs a search
    game, site.solver = guest.deal("lucas", deal="1"), SolverPool(1)
    site.solver.close()
    for _ in range(3):
        assert guest.post("/games", variant="lucas", winnable="fair").status_code == 503
    site.solver = solver
    statuses = [guest.post("/games", variant="lucas", winnable="fair").status_code for _ in "abc"]
    assert statuses == [201, 429, 429]
    assert guest.post(f"/games/{game['id']}/verdict", version=0).status_code == 200


def test_thirty_players_at_one_address_all_get_a_winnable_deal(new_guest, solver, monkeypatch):
    monkeypatch.setattr(winnable, "_LONGEST_WAIT", 600)  # however slow the machine
    players = [new_guest() for _ in range(30)]
    for player in players:
        player.client.timeout = 600
    with ThreadPoolExecutor(30) as at_once:
        games = list(
            at_once.map(lambda player: player.deal(rules=EASY_RULES, winnable="fair"), players)
        )
    assert len({game["deal"] for game in games}) == 30


def test_a_dead_end_that_is_hard_to_prove_cannot_fill_the_hints_queue(guest, solver, monkeypatch):
    monkeypatch.setattr(progress, "GLANCE", 0)
    monkeypatch.setattr(Limit.HINTS, "most", 20)
    game = guest.deal("streets", layout=(FIXTURES / "streets-24-stuck.txt").read_text())
    assert [each["stuck"] for each in (game, guest.game(game), guest.game(game))] == [
        True,
        True,
        False,
    ]
