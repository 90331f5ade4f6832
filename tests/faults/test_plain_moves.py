"""A plain move reads its game without a lock, so anything may happen before it is saved."""

import pytest
from sqlalchemy import event

from app.services import advice, play
from app.services.callers import Caller
from tests.store.contents import replayed_games


@pytest.fixture
def game(guest):
    return guest.play(guest.deal(deal="617"), "d")


@pytest.fixture
def meanwhile(monkeypatch):
    """Does something once, between the next move's reading of its game and its saving."""
    is_plain, waiting = play.is_plain, []

    def interrupted(*arguments):
        while waiting:
            waiting.pop()()
        return is_plain(*arguments)

    monkeypatch.setattr(play, "is_plain", interrupted)
    return waiting.append


def test_it_takes_two_statements_and_no_transaction(site, guest, game):
    sent = []
    event.listen(
        site.database.engine, "before_cursor_execute", lambda *call: sent.append(call[2].split()[0])
    )
    guest.play(game, "d")
    form = {"move": "d", "version": 2, "batch": "b" * 32}
    tapped = guest.client.post(
        f"/games/{game['id']}/moves",
        data=form,
        headers={"HX-Request": "true", "Cookie": f"session={guest.token}"},
    )
    assert tapped.headers["board-version"] == "3"
    assert sent == ["SELECT", "UPDATE"] * 2


@pytest.mark.only_on("postgresql")  # on SQLite, it has the file to itself throughout
class TestBeforeItIsSaved:
    def test_another_move(self, guest, game, meanwhile, database_url):
        meanwhile(lambda: guest.play(game, "d"))
        assert guest.try_move(game, "d").status_code == 409
        assert replayed_games(database_url)[game["id"]][1] == ["d", "d"]

    def test_help_is_not_forgotten(self, site, guest, game, meanwhile):
        caller = Caller(guest.token)
        meanwhile(lambda: advice._after_help(site, caller, game["id"], 1, helped=True))
        moved = guest.play(game, "d")
        assert (moved["version"], moved["assisted"]) == (2, True)
        assert guest.game(game)["assisted"]

    def test_a_sign_out(self, guest, game, meanwhile, database_url):
        meanwhile(lambda: guest.post("/logouts"))
        assert guest.try_move(game, "d").status_code == 401
        assert replayed_games(database_url)[game["id"]][1] == ["d"]

    def test_a_merge(self, account, guest, game, meanwhile):
        meanwhile(lambda: guest.sign_in("Ada"))
        assert guest.try_move(game, "d").status_code == 401
        assert account.game(game)["version"] == 1

    def test_another_deal_does_not_stay_the_current_game(self, site, guest, game, meanwhile):
        meanwhile(guest.deal)
        guest.play(game, "d")
        assert play.look_at_home(site, Caller(guest.token)).id == game["id"]
