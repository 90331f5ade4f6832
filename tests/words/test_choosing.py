"""Which language a request is answered in."""

import re

import pytest
from pydantic import ValidationError

from app.services.errors import NotReadyError
from app.services.refusals import StillBeingDone
from app.settings import Settings
from tests.forms import Page
from tests.support import Api

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.usefixtures("made_up")]


def language_of(answer):
    tag = answer.headers["content-language"]
    assert ("Accept-Language" in answer.headers.get("vary", "")) == (
        answer.request.method != "POST"
    )
    assert "<html" not in answer.text or f'<html lang="{tag}"' in answer.text
    return tag


def choose(client, language, back="/"):
    return client.post("/language", data={"language": language, "back": back})


def test_the_browsers_wishes_choose_among_the_languages(client, site):
    site.settings = site.settings.model_copy(update={"language": "de"})
    wishes = {
        b"fr": "fr",
        b"it, FR-ch;q=0.8, en;q=0.7": "fr",
        b"fr;q=0.2, en-US": "en-GB",
        b"fr;q=2, en;q=0.1": "en-GB",
        b"fr;q=0": "de",
        b"it, fry, *": "de",
        b"\xff;;q=,": "de",
        b"fr," * 2000: "de",
        b"": "de",
    }
    for header, tag in wishes.items():
        assert language_of(client.get("/rules", headers={"Accept-Language": header})) == tag, header


def test_the_hosts_fallback_must_be_a_language():
    assert Settings(language="fr").language == "fr"
    with pytest.raises(ValidationError, match="one of en, de, fr"):
        Settings(language="it")


def test_a_visitor_picks_a_language_and_is_led_back(new_client):
    client = new_client(headers={"Accept-Language": "de"})
    here = "/leaderboard?variant=maria"
    picker = client.get(next(it for it in Page(client.get(here)).links if "/language" in it))
    assert re.search('lang="fr"[^>]*>Français<', picker.text)
    form = Page(picker).form("Français")
    answer = client.post(form.action, data=form.fields)
    assert (answer.status_code, answer.headers["location"]) == (303, here)
    assert language_of(client.get(here)) == "fr"
    assert choose(client, "browser", back="//elsewhere.example").headers["location"] == "/"
    assert language_of(client.get(here)) == "de"
    assert choose(client, "it").status_code == 422


def test_a_choice_governs_errors_and_fragments(guest, new_client):
    game = guest.deal(deal="2")
    assert guest.post("/me/language", language="fr").status_code == 204
    browser = new_client(cookies={"session": guest.token}, headers={"HX-Request": "true"})
    answers = [
        guest.try_move(game, "1-1"),
        guest.post("/games", variant=3),
        guest.get("/nowhere"),
        guest.get("/lessons"),
        browser.post(f"/games/{game['id']}/moves", data={"version": 0, "move": "d"}),
        browser.post("/games", headers={"Sec-Fetch-Site": "cross-site"}),
    ]
    assert [language_of(answer) for answer in answers] == ["fr"] * len(answers)
    assert (answers[0].json()["code"], answers[0].json()["detail"][0]) == ("illegal-move", "⟦")


def test_a_choice_follows_a_guest_into_an_account_and_to_other_devices(account, new_client):
    guest = Api(new_client()).as_guest()
    guest.post("/me/language", language="fr")
    guest.sign_in("Ada")
    elsewhere = new_client(cookies={"session": account.token})
    elsewhere.post("/preferences", data={"sound": "on"})
    assert language_of(elsewhere.get("/stats")) == "fr"
    assert account.get("/me/export").json()["preferences"]["language"] == "fr"


def test_a_choice_holds_while_the_database_is_away(client, site, monkeypatch):
    def away():
        raise NotReadyError(StillBeingDone())

    choose(client, "fr")
    monkeypatch.setattr(site, "read", away)
    answer = client.get("/stats")
    assert (answer.status_code, language_of(answer)) == (503, "fr")


def test_a_move_reads_the_choice_with_its_game(guest, site, new_client):
    game = guest.play(guest.deal(deal="2"), "d")
    guest.post("/me/language", language="fr")
    browser = new_client(cookies={"session": guest.token}, headers={"HX-Request": "true"})
    looked_up = []
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("app.services.callers.preferences_behind", lambda *it: looked_up.append(it))
        moved = browser.post(f"/games/{game['id']}/moves", data={"version": 1, "move": "d"})
        refused = guest.try_move(game | {"version": 2}, "1-1")
    assert (language_of(moved), language_of(refused), looked_up) == ("fr", "fr", [])


def test_an_answer_with_no_words_names_no_language(client):
    sheet = re.search(r"/static/\S+/site.css", client.get("/").text)[0]
    assert "content-language" not in client.get(sheet).headers


def test_the_manifest_is_in_the_pages_language(new_client, client):
    page = new_client(headers={"Accept-Language": "fr"}).get("/").text
    manifest = client.get(re.search('rel="manifest" href="([^"]+)"', page)[1]).json()
    assert (manifest["lang"], manifest["name"][0]) == ("fr", "⟦")


def test_the_courts_letters_follow_the_language_unless_english_ones_are_chosen(new_client, client):
    def letters(client):
        page = client.get("/play/forty-thieves/2").text
        return re.findall(r"letters/(\w+)\.css", page), 'name="english_letters"' in page

    def queen(client):
        form = {"version": 0, "move": "QH-f"}
        return re.search("(.)♥", client.post("/play/forty-thieves/2", data=form).text)[1]

    french = new_client(headers={"Accept-Language": "fr"})
    assert (letters(french), queen(french)) == ((["VDR"], True), "D")
    french.post("/preferences", data={"english_letters": "on"})
    assert (letters(french), queen(french)) == (([], True), "Q")
    assert (letters(client), queen(client)) == (([], False), "Q")
