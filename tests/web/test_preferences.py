"""Saving some preferences never loses the others."""

import pytest

from app.services.preferences import Preferences, stored_preferences
from tests.forms import Page

FOR_WEAK_EYES = {"large_print": "on", "contrast": "high", "speed": "slow"}


def saved(account):
    return account.client.get("/account/export.json").json()["preferences"]


def press(client, path, label):
    (form,) = [form for form in Page(client.get(path)).forms if form.label == label]
    return form.send(client)


def test_preferences_stored_before_these_were_offered_still_open():
    opened = stored_preferences('{"one_tap":false,"theme":"dark","level":"hard"}')
    assert opened == Preferences(one_tap=False, theme="dark", level="hard")
    assert (opened.large_print, opened.contrast, opened.speed) == (False, "system", "normal")


def test_a_form_drawn_before_an_upgrade_keeps_what_it_did_not_offer(account):
    account.client.post("/preferences", data={**FOR_WEAK_EYES, "timer": "on"})
    before = saved(account)
    assert (before["large_print"], before["contrast"], before["speed"]) == (True, "high", "slow")
    account.client.post("/preferences", data={"sound": "on", "theme": "dark"})
    assert saved(account) == before | {"sound": True, "timer": False, "theme": "dark"}


@pytest.mark.parametrize(("face", "then"), [("plain", "plain"), ("classic", "unchosen")])
def test_larger_cards_changes_nothing_else_but_a_face_that_would_defeat_it(account, face, then):
    account.client.post("/preferences", data={"sound": "on", "theme": "dark", "face": face})
    before = saved(account)
    press(account.client, "/", "Larger cards")
    assert saved(account) == before | {"large_print": True, "face": then}
    press(account.client, "/", "Smaller cards")
    assert saved(account) == before | {"face": then}


@pytest.mark.parametrize(
    ("path", "fields", "named"),
    [
        ("/preferences", {"contrast": "loud"}, "contrast"),
        ("/preferences", {"speed": "2"}, "speed"),
        ("/preferences/large-print", {"large_print": "huge"}, "large_print"),
        ("/preferences/large-print", {}, "large_print"),
    ],
)
def test_a_choice_that_is_not_offered_is_refused_by_name(client, path, fields, named):
    response = client.post(path, data=fields)
    assert response.status_code == 422
    assert named in response.text
