"""Made-up languages find any word that was left out, or that leaks from another language."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from html.parser import HTMLParser

import pytest

from tests.pseudo import BRACKETS, NO_GENDER
from tests.reviews import with_a_moment
from tests.support import Api
from tests.touring import set_the_scene, walk

pytestmark = [pytest.mark.only_on("sqlite"), pytest.mark.usefixtures("made_up")]

# Not ours to translate: players' names, keys, and what Babel itself writes.
UNMARKED = re.compile(
    r"Ada|Ben|[A-Z]|[Mm]ars|(lun|mar|mercre|jeu|vendre|same)di|dimanche|lu|ma|me|je|ve|sa|di|et"
)


class Words(HTMLParser):
    """All that a page shows or speaks, apart from notation."""

    def __init__(self, markup):
        super().__init__()
        self.text, self._skipping = "", None
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        if attributes.get("translate") == "no":
            self._skipping = tag
        for name in ("aria-label", "title", "placeholder", "alt", "abbr", "data-name", "data-more"):
            self.text += f" {attributes.get(name) or ''} "

    def handle_endtag(self, tag):
        if tag == self._skipping:
            self._skipping = None

    def handle_data(self, data):
        self.text += "" if self._skipping else f" {data} "


def left_out(markup):
    text = re.sub(r"http://\S+", "", Words(markup).text)
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = shorter
    return {word for word in re.findall(r"[^\W\d]+", text) if not UNMARKED.fullmatch(word)}


def languages_of(answer):
    is_json = "json" in answer.headers["content-type"]
    text = json.dumps(answer.json(), ensure_ascii=False) if is_json else unescape(answer.text)
    text = text.replace("\\u27e6", "⟦").replace("\\u27ea", "⟪")  # as the scripts are sent them
    return {code for code, (bracket, _) in BRACKETS.items() if bracket in text}


@pytest.mark.usefixtures("solver", "rigged")
def test_every_page_is_wholly_in_the_language_chosen(site, new_client, new_account, clock, win):
    ada = Api(new_client(headers={"Accept-Language": "de"})).register("Ada")
    ada.post("/me/language", language="fr")
    own, strangers = set_the_scene(site, clock, win, ada, new_account("Ben"))
    pages = walk(ada.client, own)
    stranger = new_client(headers={"Accept-Language": "fr-CH"}, follow_redirects=True)
    answers = [*pages.values(), *map(stranger.get, strangers)]
    for asked in ({"ask": "hint"}, {"ask": "chance"}, {"ask": "verdict"}, {"move": "1-1"}):
        answers.append(ada.client.post(f"{own[-1]}/moves", data={"version": 2, **asked}))
    answers.append(ada.client.post("/import", data={"text": "Deal: 2\nMoves: 1-f"}))
    for exercise in ("/learn/going-home", pages["/puzzles/next"].url.path):
        for asked in ({"move": "1-1"}, {"ask": "show"}):
            form = {"version": 0, **asked}
            answers.append(stranger.post(exercise, data=form))

    assert len(answers) > 80
    found = {}
    for answer in answers:
        assert '<html lang="fr"' in answer.text, answer.url
        assert (languages_of(answer), answer.headers["content-language"]) == ({"fr"}, "fr")
        words = left_out(re.sub("(?s)<textarea.*</textarea>", "", answer.text))
        if words := words | set(re.findall(f".{{20}}{NO_GENDER}(?!\\|).{{20}}", answer.text)):
            found[answer.url.path] = words
    assert not found, found

    # Every cache is now full of French.
    ada.post("/me/language", language="browser")
    for path in pages:
        assert languages_of(ada.client.get(path, follow_redirects=True)) == {"de"}, path


def test_every_sentence_of_the_scripts_is_translated(new_client):
    page = new_client(headers={"Accept-Language": "fr"}).get("/").text
    sets = [json.loads(text) for text in re.findall("name=\"words\" content='([^']*)'", page)]
    sentences = [it for words in sets for key, it in words.items() if key[0] != "⟦"]
    forms = [form for it in sentences for form in (it.values() if isinstance(it, dict) else [it])]
    assert len(forms) > 80
    assert [form for form in forms if left_out(form)] == []


@pytest.mark.usefixtures("solver")
def test_a_figure_written_in_a_template_follows_the_language(new_client):
    client = new_client()
    for code, figure in (("en", "95%"), ("fr", "95\N{NO-BREAK SPACE}%"), ("en", "95%")):
        assert figure in client.get("/leaderboard", headers={"Accept-Language": code}).text


def test_languages_that_are_spoken_at_once_stay_apart(site, guest, new_client):
    game, reviewed = guest.deal(deal="2")["id"], with_a_moment(site, guest)["id"]
    guest.client.post("/preferences", data={"unseen_counter": "on"})

    def ask(code):
        headers = {"Accept-Language": code, "Cookie": f"session={guest.token}"}
        client, wrong = new_client(headers=headers), {"version": 0, "move": "1-1"}
        answers = [
            client.get(f"/games/{game}"),
            client.post(f"/games/{game}/moves", data=wrong, headers={"HX-Request": "true"}),
            client.post(f"/api/v1/games/{game}/moves", json=wrong),
            client.get(f"/games/{reviewed}/review?move=3"),
            client.get("/api/v1/lessons"),
            client.get("/nowhere"),
        ]
        return [languages_of(answer) for answer in answers]

    asked = ["fr", "de", "en"] * 3
    with ThreadPoolExecutor(3) as threads:
        assert list(threads.map(ask, asked)) == [[{code} - {"en"}] * 6 for code in asked]


@pytest.mark.usefixtures("solver")
def test_what_programs_read_is_the_same_in_every_language(running_server, guest):
    game = guest.play(guest.deal(deal="2"), "d", "resign")["id"]
    paths = ["/openapi.json", f"/api/v1/games/{game}", f"/api/v1/games/{game}/record"]
    paths += ["/api/v1/me/export", "/api/v1/me/games", "/api/v1/me/stats"]

    def read(code):
        running_server[0].openapi_schema = None
        headers = {"Accept-Language": code, "Authorization": f"Bearer {guest.token}"}
        return [guest.client.get(path, headers=headers).raise_for_status().text for path in paths]

    assert read("fr") == read("en")
