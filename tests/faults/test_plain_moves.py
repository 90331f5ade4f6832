"""A plain move holds no lock, so anything may happen between seeing its game and saving it."""

from contextlib import closing

import pytest
from sqlalchemy import event

from app.services import advice, callers, play
from app.services.callers import Caller
from app.services.preferences import Preferences
from app.services.site import Site
from tests.clubbing import close, new_club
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


def test_it_takes_one_statement_and_no_transaction(site, guest, game):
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
    assert sent == ["SELECT", "UPDATE", "UPDATE"]


class TestBetweenTwoMoves:
    """The first leaves a copy of the game with the server."""

    @pytest.fixture
    def game(self, guest, game):
        return guest.play(game, "d")

    def test_another_server_moves(self, settings, clock, guest, game):
        with closing(Site(settings, clock)) as other:
            play.move(other, Caller(guest.token), game["id"], play.MoveRequest("d", 2))
        assert guest.try_move(game, "d").status_code == 409
        assert len(guest.play(guest.game(game), "d")["waste"]) == 4

    def test_help(self, site, guest, game):
        advice._after_help(site, Caller(guest.token), game["id"], 2, helped=True)
        assert guest.play(game, "d")["assisted"]

    def test_new_preferences(self, site, guest, game):
        caller = Caller(guest.token)
        callers.save_preferences(site, caller, Preferences(four_colours=True))
        assert play.move(
            site, caller, game["id"], play.MoveRequest("d", 2)
        ).preferences.four_colours

    def test_a_sign_out(self, guest, game):
        guest.post("/logouts")
        assert guest.try_move(game, "d").status_code == 401

    def test_a_merge_makes_it_a_repeat(self, site, guest, game, account):
        own = account.play(account.deal(deal="617"), "d", "d")
        guest.sign_in("Ada")
        moved = play.move(site, Caller(account.token), own["id"], play.MoveRequest("d", 2))
        assert moved.kind == "repeat"

    @pytest.mark.parametrize("how", ["its time is up", "its club is closed"])
    def test_its_match_closes(self, account, clock, how):
        club = new_club(account)
        match = account.post("/matches", variant="lucas", deals=1, hours=1, club=club["id"]).json()
        game = account.play(account.deal("lucas", mode="match", match=match["id"]), "d", "d")
        if how == "its time is up":
            clock.advance(hours=1)
        else:
            close(account, club)
        assert account.try_move(game, "d").status_code == 422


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
