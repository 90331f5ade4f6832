"""Starting one's own figures afresh erases nothing, and can be undone."""

from tests.forms import Page
from tests.support import text_of


def played(player):
    return player.get("/me/stats").json()["chosen"]["played"]


def test_only_later_games_count_until_it_is_undone(account, rigged, win):
    win(account, account.deal(mode="ranked"))
    account.play(account.deal(mode="daily"), "resign")
    kept = ("/leaderboard", "/me/games", "/daily")
    before = [account.get(path).json() for path in kept]

    Page(account.client.get("/stats")).form("Start afresh from now").send(account.client)
    assert played(account) == 0
    assert [account.get(path).json() for path in kept] == before
    assert "1 in a row; best 1" in text_of(account.client.get("/daily"))
    assert account.get("/me/export").json()["fresh_start"] == "2027-03-10T12:00:00+00:00"
    again = win(account, account.deal(mode="ranked"))
    assert account.get(f"/games/{again['id']}/comparison").json()["milestone"] is None
    assert (played(account), account.get("/leaderboard").json()["provisional"][0]["wins"]) == (1, 2)

    page = account.client.get("/stats")
    assert "from your fresh start on 10 March 2027 UTC" in text_of(page)
    Page(page).form("Count all my games again").send(account.client)
    assert (played(account), account.get("/me/stats").json()["since"]) == (3, None)


def test_a_guests_never_hides_an_accounts_games(new_account, new_guest, clock):
    def guest_with_a_game_each_side():
        guest = new_guest()
        guest.play(guest.deal(), "d")
        clock.advance(minutes=1)
        guest.post("/me/fresh-start")
        guest.play(guest.deal(), "d")
        return guest

    new_account("Ada")
    assert played(guest_with_a_game_each_side().sign_in("Ada")) == 1
    bob = new_account("Bob")
    bob.play(bob.deal(), "d")
    assert played(guest_with_a_game_each_side().sign_in("Bob")) == 3

    guest = new_guest()
    guest.play(guest.deal(), "d")
    clock.advance(minutes=1)
    bob.post("/me/fresh-start")
    guest.play(guest.deal(), "d")
    assert played(guest.sign_in("Bob")) == 1
