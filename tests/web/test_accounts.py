"""Accounts, through the API and the pages."""

import csv
import io
import re
import unicodedata

import pytest

from app.services.names import name_key
from app.store import players
from tests.forms import code_shown
from tests.support import PASSWORD, Api, refused, text_of


def test_a_guests_games_follow_them_to_an_account_and_another_device(guest, new_client):
    games = [guest.play(guest.deal(), "d") for _ in range(3)]
    guest_token = guest.token
    guest.register("Ada")
    phone = new_client(follow_redirects=True)
    home = phone.post("/sign-in", data={"name": " ADA ", "password": PASSWORD})
    assert games[-1]["id"] in home.text
    assert all(game["id"] in phone.get("/history").text for game in games)
    guest.token = guest_token
    refused(guest.get("/me/stats"), 401)


def test_signing_in_merges_a_guests_games(account, guest, clock):
    account.play(account.deal(deal="7"), "d")
    clock.advance(minutes=1)
    guest.play(guest.deal(deal="8"), "d")
    latest = guest.play(guest.deal(deal="7"), "d")
    stats = guest.sign_in("Ada").get("/me/stats").json()
    assert (stats["played"], stats["apart"]["repeat"]["played"]) == (2, 1)
    assert latest["id"] in account.client.get("/").text


def test_signing_in_from_one_account_to_another_merges_nothing(account, new_account):
    other = new_account("Grace")
    other.play(other.deal(), "d")
    assert other.sign_in("Ada").get("/me/stats").json()["played"] == 0
    assert other.sign_in("Grace").get("/me/stats").json()["played"] == 1


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", " aDA  "),
        ("Zoë", "Zoe\u0308"),
        ("Straße", "STRASSE"),
        ("山田 花子", "山田\u3000花子"),
        ("ab", "\uff41\uff42"),
    ],
)
def test_names_are_unique_whatever_their_case_form_or_spaces(new_account, new_client, name, twin):
    new_account(name)
    other = Api(new_client())
    assert "is taken" in refused(other.post("/accounts", name=twin, password=PASSWORD), 422)
    other.sign_in(twin)


@pytest.mark.parametrize(
    ("name", "password", "cause"),
    [
        ("  ", PASSWORD, "Choose a name"),
        ("A\u200bda", PASSWORD, "U+200B"),
        ("\u202eadA", PASSWORD, "U+202E"),
        ("\u3164", PASSWORD, "invisible"),
        ("A\0da", PASSWORD, "U+0000"),
        ("A\nda", PASSWORD, "U+000A"),
        ("...", PASSWORD, "letter or digit"),
        ("x" * 31, PASSWORD, "30 characters"),
        ("Ada", "short", "at least 8"),
    ],
)
def test_a_bad_name_or_password_is_refused_and_the_guest_stays(guest, name, password, cause):
    assert cause in refused(guest.post("/accounts", name=name, password=password), 422)
    refused(guest.post("/logins", name=name, password=password), 401)
    assert guest.get("/me/export").json()["name"] is None


def test_a_name_stays_text_everywhere(new_account, client):
    name = "<b>=1+1</b>/?#'\"--"
    account = new_account(name)
    account.deal(mode="ranked")
    board = client.get("/leaderboard").text
    assert "<b>=1" not in board
    assert name in text_of(client.get(re.search(r'href="(/players/[^"]+)', board)[1]))
    assert "=1+1" not in account.client.get("/account/games.csv").text


def test_secrets_are_stored_only_as_hashes(guest, site):
    code = guest.post("/accounts", name="Ada", password=PASSWORD).json()["recovery_code"]
    token = guest.sign_in("Ada").token
    with site.read() as connection:
        account = players.account_named(connection, name_key("Ada"))
        assert players.by_token(connection, token) is None
    assert account.password_hash.startswith("$argon2id$")
    assert code.replace("-", "") not in account.recovery_hash.upper()


def test_the_cookie_is_guarded_and_long_lived(client):
    cookie = client.post("/register", data={"name": "Ada", "password": PASSWORD}).headers[
        "set-cookie"
    ]
    assert {"HttpOnly", "SameSite=lax", "Max-Age=34560000"} <= set(cookie.split("; "))


def test_signing_out_ends_that_sign_in_only(account, new_client):
    phone = Api(new_client()).sign_in("Ada")
    assert account.client.post("/sign-out").status_code == 303
    refused(account.get("/me/stats"), 401)
    assert phone.post("/logouts").status_code == 204
    refused(phone.get("/me/stats"), 401)


def test_changing_the_password_ends_the_other_sign_ins(account, new_client):
    phone = Api(new_client()).sign_in("Ada")
    form = {"password": "not my password", "new_password": "battery staple"}
    assert "not your current password" in account.client.post("/account/password", data=form).text
    assert phone.get("/me/stats").status_code == 200
    account.client.post("/account/password", data={**form, "password": PASSWORD})
    assert account.get("/me/stats").status_code == 200
    refused(phone.get("/me/stats"), 401)
    refused(phone.post("/logins", name="Ada", password=PASSWORD), 401)
    phone.sign_in("Ada", "battery staple")


def test_a_recovery_code_is_shown_once_and_works_once(new_client):
    old, new = new_client(), new_client()
    code = code_shown(old, old.post("/register", data={"name": "Ada", "password": PASSWORD}))
    reloaded = old.post(
        "/register", data={"name": "Ada", "password": PASSWORD}, follow_redirects=True
    )
    assert "make a new one" in reloaded.text
    assert code not in reloaded.text
    form = {"name": "ada", "code": code.lower().replace("-", " "), "password": "battery staple"}
    assert code_shown(new, new.post("/recover", data=form)) not in (None, code)
    assert "Sign out" in new.get("/account").text
    assert "Sign out" not in old.get("/account").text
    assert old.post("/recover", data=form).status_code == 401


def test_a_new_recovery_code_replaces_the_old(client):
    old = code_shown(client, client.post("/register", data={"name": "Ada", "password": PASSWORD}))
    new = code_shown(client, client.post("/account/recovery-code", data={"password": PASSWORD}))
    form = {"name": "Ada", "password": PASSWORD}
    assert client.post("/recover", data={**form, "code": old}).status_code == 401
    assert client.post("/recover", data={**form, "code": new}).status_code == 303


def test_a_refused_form_keeps_the_name_but_not_the_password(client):
    response = client.post("/sign-in", data={"name": "Nobody", "password": PASSWORD})
    assert response.status_code == 401
    assert 'value="Nobody"' in response.text
    assert PASSWORD not in response.text


@pytest.mark.parametrize(
    ("after", "goes_to"),
    [
        ("/daily?variant=lucas",) * 2,
        ("//example.com", "/"),
        ("/\\example.com", "/"),
        ("https://example.com", "/"),
    ],
)
def test_signing_in_leads_only_to_this_site(account, client, after, goes_to):
    response = client.post("/sign-in", data={"name": "Ada", "password": PASSWORD, "next": after})
    assert response.headers["location"] == goes_to


def test_preferences_follow_the_account(account, new_client):
    account.client.post("/preferences", data={"theme": "dark"})
    assert 'data-theme="dark"' in Api(new_client()).sign_in("Ada").client.get("/stats").text


def test_the_export_holds_every_game(account):
    game = account.play(account.deal(deal="2", rules="redeals=1"), "2-1", "undo", "d")
    data = account.client.get("/account/export.json").json()
    (exported,) = data["games"]
    assert (data["name"], data["preferences"]["auto_play"]) == ("Ada", True)
    assert exported["record"] == account.get(f"/games/{game['id']}/record").text
    assert exported["log"] == "2-1 undo d"
    (row,) = csv.DictReader(io.StringIO(account.client.get("/account/games.csv").text))
    assert (row["id"], row["deal"], row["rules"], row["moves"]) == (
        game["id"],
        "2",
        "redeals=1",
        "1",
    )


def test_deleting_an_account_takes_the_password_and_everything_else(account, new_account, client):
    game = account.play(account.deal(mode="ranked"), "resign")
    assert account.client.post("/account/delete", data={"password": "guess"}).status_code == 422
    assert client.get(f"/replays/{game['id']}").status_code == 200
    assert account.client.post("/account/delete", data={"password": PASSWORD}).status_code == 303
    refused(account.get("/me/stats"), 401)
    assert client.get(f"/replays/{game['id']}").status_code == 404
    assert client.get("/api/v1/leaderboard").json()["provisional"] == []
    assert new_account("Ada").get("/me/export").json()["games"] == []


def test_a_guest_can_delete_their_games(guest):
    guest.client.post("/account/delete")
    refused(guest.get("/me/stats"), 401)


def test_a_deal_resigned_unplayed_is_a_repeat_for_a_guest_who_signs_in_too(account, guest):
    for number, player in (("2", account), ("3", guest)):
        account.play(account.deal(deal=number), "resign")
        player.play(player.deal(deal=number), "d")
    stats = guest.sign_in("Ada").get("/me/stats").json()
    assert (stats["played"], stats["apart"]["repeat"]["played"]) == (0, 2)


@pytest.mark.parametrize("alike", ["\u0410\u0501\u0430", "\u0391da", "Ad\u0430"])
def test_a_name_that_reads_like_another_is_refused(account, guest, alike):
    assert "looks just like" in refused(guest.post("/accounts", name=alike, password=PASSWORD), 422)
    assert guest.get("/me/export").json()["name"] is None


@pytest.mark.parametrize("name", ["علی\u200cرض\u0627", "ශ්\u200dරී", "Zoë ❤\ufe0f"])
def test_a_name_may_have_the_joiners_that_its_script_needs(new_account, name):
    assert new_account(name).sign_in(name).get("/me/export").json()["name"] == name


@pytest.mark.parametrize(
    ("path", "field"),
    [
        ("/register", "name"),
        ("/register", "password"),
        ("/sign-in", "name"),
        ("/sign-in", "password"),
        ("/recover", "name"),
        ("/recover", "code"),
        ("/recover", "password"),
        ("/account/password", "password"),
        ("/account/password", "new_password"),
        ("/account/recovery-code", "password"),
        ("/account/delete", "password"),
    ],
)
def test_a_huge_text_is_refused_before_it_is_normalised(account, client, monkeypatch, path, field):
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    form = {"name": "Ada", "code": "x", "password": PASSWORD, "new_password": PASSWORD}
    parts = {name: (None, text) for name, text in form.items()}
    parts[field] = (None, "a" + "\u0301\u0316" * 40_000)
    sender = account.client if path.startswith("/account") else client
    assert sender.post(path, files=parts).status_code == 422
    assert max(lengths) < 1000
