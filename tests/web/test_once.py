"""Double clicks, reloads, Back and stale pages, with no scripts to help."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from app.services import receipts
from app.services.receipts import Claim
from tests.forms import Page, code_shown, form_at
from tests.store.contents import every_row
from tests.support import PASSWORD, Api, text_of

RANKED = "Play a ranked game"


def double_click(client, form, **typed):
    """Both clicks carry the old cookies, and the browser hears only the second answer."""
    old = dict(client.cookies)
    with ThreadPoolExecutor(2) as clicks:
        _, second = clicks.map(lambda _: form.send(client, old, **typed), range(2))
    client.cookies.clear()
    client.cookies.update({**old, **second.cookies})
    return second


def recovers(client, code):
    form = {"name": "Ada", "code": code, "password": PASSWORD}
    return client.post("/recover", data=form).status_code == 303


def ranked_games(player):
    games = player.get("/me/games").json()["games"]
    return [game["status"] for game in games if game["mode"] == "ranked"]


def test_create_account_signs_in_with_the_games_and_the_code(guest, client):
    game = guest.play(guest.deal(), "d")
    form = form_at(guest.client, "/register", "Create account")
    welcome = double_click(guest.client, form, name="Ada", password=PASSWORD)
    assert "Sign out" in guest.client.get("/account").text
    assert game["id"] in guest.client.get("/history").text
    assert recovers(client, code_shown(guest.client, welcome))


def test_a_ranked_game_is_dealt_once(account):
    dealt = double_click(account.client, form_at(account.client, "/leaderboard", RANKED))
    assert dealt.status_code == 303
    assert ranked_games(account) == ["playing"]


def test_resign_it_and_deal_resigns_only_the_game_that_the_page_names(account):
    form = form_at(account.client, "/leaderboard", RANKED)
    account.deal(mode="ranked")
    one_tab, another = (Page(form.send(account.client)).form("Give up and deal") for _ in "ab")
    assert double_click(account.client, one_tab).status_code == 303
    assert another.send(account.client).status_code == 428
    assert ranked_games(account) == ["playing", "resigned"]


def test_changing_the_password_says_that_it_worked(account):
    form = form_at(account.client, "/account", "Change password")
    done = double_click(account.client, form, password=PASSWORD, new_password="battery staple")
    assert "Your password is changed" in account.client.get(done.headers["location"]).text


def test_recovering_shows_the_new_code(client, new_client):
    first = new_client()
    old = code_shown(first, first.post("/register", data={"name": "Ada", "password": PASSWORD}))
    form = form_at(client, "/recover", "Set password and sign in")
    done = double_click(client, form, name="Ada", code=old, password="battery staple")
    assert "Sign out" in client.get("/account").text
    assert recovers(client, code_shown(client, done))


def test_deleting_says_that_it_worked(account):
    form = form_at(account.client, "/account/delete", "Delete for good")
    done = double_click(account.client, form, password=PASSWORD)
    assert "has been deleted" in account.client.get(done.headers["location"]).text


def test_reloading_a_new_code_never_cancels_it(account, client, clock):
    form = form_at(account.client, "/account", "Make a new code")
    code = code_shown(account.client, form.send(account.client, password=PASSWORD))
    assert code_shown(account.client, form.send(account.client, password=PASSWORD)) == code
    clock.advance(days=30)
    assert "It still works" in text_of(form.send(account.client, password=PASSWORD))
    assert recovers(client, code)


def test_back_never_shows_a_code_that_has_been_replaced(account):
    first = form_at(account.client, "/account", "Make a new code")
    made = first.send(account.client, password=PASSWORD)
    assert code_shown(account.client, made)
    form_at(account.client, "/account", "Make a new code").send(account.client, password=PASSWORD)
    assert not code_shown(account.client, made)
    assert not code_shown(account.client, first.send(account.client, password=PASSWORD))


def test_an_answer_is_given_again_only_to_its_own_browser_and_sign_in(account, client, guest):
    form = form_at(account.client, "/account", "Make a new code")
    made = form.send(account.client, password=PASSWORD)
    assert code_shown(account.client, made)
    assert not code_shown(guest.client, made)
    assert not code_shown(guest.client, form.send(guest.client, password=PASSWORD))

    sign_in = form_at(client, "/sign-in", "Sign in")
    for _ in range(2):  # the second time by Back, to the same form
        sign_in.send(client, name="Ada", password=PASSWORD)
        form_at(client, "/account", "Sign out").send(client)
        assert not client.cookies


def test_a_refused_form_can_be_mended_and_sent_again(client, account):
    form = form_at(client, "/sign-in", "Sign in")
    assert form.send(client, name="Ada", password="a slip").status_code == 401
    assert form.send(client, name="Ada", password=PASSWORD).status_code == 303


def test_a_receipt_holds_no_secret_and_lapses(client, database_url, clock):
    welcome = form_at(client, "/register", "Create account").send(
        client, name="Ada", password=PASSWORD
    )
    kept = {row[-1] for row in every_row(database_url)["receipts"]}
    for secret in (code_shown(client, welcome), *client.cookies.values()):
        assert [secret.encode() in each for each in kept] == [False, False]
    clock.advance(days=2)
    assert not code_shown(client, welcome)
    form_at(client, "/preferences", "Save").send(client)
    assert [row[-1] in kept for row in every_row(database_url)["receipts"]] == [False]


def test_the_claim_of_a_server_that_died_lapses(site, clock):
    assert [receipts.claim(site, b"asked") for _ in range(2)] == [Claim.YOURS, Claim.TAKEN]
    clock.advance(minutes=2)
    assert receipts.claim(site, b"asked") is Claim.YOURS


@pytest.mark.parametrize("now", ["nobody", "a guest", "another account"])
def test_an_accounts_page_does_nothing_once_its_sign_in_has_ended(
    account, rigged, database_url, now
):
    browser = account.client
    daily = form_at(browser, "/daily?variant=lucas", "Play today’s deal")
    delete = form_at(browser, "/account/delete", "Delete for good")
    account.post("/logouts")
    if now != "nobody":
        other = Api(browser).as_guest()
        if now == "another account":
            other.register("Grace")
    before = every_row(database_url)
    refused = daily.send(browser)
    assert (refused.status_code, "nothing was done" in refused.text) == (401, True)
    assert "/sign-in?next=%2Fdaily%3Fvariant%3Dlucas" in refused.text
    assert delete.send(browser, password=PASSWORD).status_code == 401
    assert every_row(database_url) == before
