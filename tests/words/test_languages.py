"""A new language is one file. A made-up one, with every message in brackets, finds any left out."""

import re
from html.parser import HTMLParser

import pytest
from babel.messages import pofile

from app.web import speaking
from app.words import catalogue, language
from tests.clubbing import call, new_club
from tests.forms import Page
from tests.matching import finish_deal, new_match
from tests.support import Api

pytestmark = pytest.mark.only_on("sqlite")

FRENCH = {"Accept-Language": "fr-CH, en;q=0.5"}
# Not ours to translate: players' names, the games' other names, keys, and what Babel itself writes.
UNMARKED = re.compile(
    r"Ada|Ben|[A-Z]|mars|(lun|mar|mercre|jeu|vendre|same)di|dimanche|lu|ma|me|je|ve|sa|di|et"
)


@pytest.fixture(scope="module")
def messages():
    return catalogue.gathered()


@pytest.fixture
def made_up(messages, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "gathered", lambda: messages)
    monkeypatch.setattr(catalogue, "TEMPLATE", tmp_path / "messages.pot")
    for module in (catalogue, language):
        monkeypatch.setattr(module, "FOLDER", tmp_path)
    catalogue.update(["fr"])
    with (tmp_path / "fr.po").open("rb+") as file:
        french = pofile.read_po(file)
        for message in filter(lambda message: message.id, french):
            if message.pluralizable:
                message.string = (f"⟦{message.id[1]}⟧",) * french.num_plurals
            else:
                message.string = f"⟦{message.id}⟧"
        file.seek(0)
        pofile.write_po(file, french)
        file.truncate()
    for cached in (language.languages, speaking.chosen_by):
        cached.cache_clear()
    yield
    for cached in (language.languages, speaking.chosen_by):
        cached.cache_clear()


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
        for name in ("aria-label", "title", "placeholder", "alt", "abbr"):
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


def test_the_template_holds_every_message_and_no_other(messages):
    with catalogue.TEMPLATE.open("rb") as file:
        written = {(message.id, message.context) for message in pofile.read_po(file)}
    assert written == {(each.id, each.context) for each in messages}, "Run scripts/messages."


@pytest.mark.usefixtures("made_up", "solver", "rigged")
def test_every_page_and_answer_is_in_the_language_asked_for(new_client, clock, win):
    ada = Api(new_client(headers=FRENCH, follow_redirects=True)).register("Ada")
    ada.play(ada.deal(mode="daily"), "d")
    closed, ben = new_match(ada), Api(new_client()).register("Ben")
    club = new_club(ada, ben, name="A")["id"]
    call(ada, "PUT", f"/clubs/{club}/weekly", variant="lucas", deals=1)
    in_club, invitation = new_match(ada, club=club), new_club(ben, name="B")["invitation"]
    for player in (ada, ben):
        finish_deal(player, closed, 1)
        finish_deal(player, in_club, 1)
    clock.advance(days=2)
    games = [
        finish_deal(ada, new_match(ada), 1),
        win(ada, ada.deal(mode="ranked")),
        ada.play(ada.deal(mode="ranked"), "d", "resign"),
        ada.play(ada.deal("indian", deal="3", rules="waste=any redeals=2"), "d", "d"),
    ]
    waiting = [
        "/",
        "/nowhere",
        "/matches",
        "/matches/new",
        f"/clubs/join/{invitation}",
        *(f"/clubs/{club}/{tool}?member=Ben" for tool in ("remove", "hand-over")),
        "/daily?day=2027-03-10",
        *(f"/games/{game['id']}" for game in games),
    ]
    seen, answers = set(), []
    while waiting:
        answers.append(ada.client.get(waiting.pop()))
        links = {re.sub(r"\?.*", "", link) for link in Page(answers[-1]).links} - seen
        seen |= links
        waiting += [link for link in links if not link.endswith(("record", ".json", ".csv"))]
    stranger = new_client(headers=FRENCH)
    answers += [
        stranger.get(path) for path in ("/", "/sign-in", "/register", "/recover", "/account")
    ]
    for end in ("", "/join/wrong", f"/join/{invitation}", f"/join/{invitation}/sign-in"):
        answers.append(stranger.get(f"/clubs{end}"))
    for asked in ({"ask": "hint"}, {"ask": "verdict"}, {"move": "1-1"}):
        form = {"version": 2, **asked}
        answers.append(ada.client.post(f"/games/{games[-1]['id']}/moves", data=form))
    answers.append(ada.client.post("/import", data={"text": "Deal: 2\nMoves: 1-f"}))

    assert len(answers) > 40
    assert all('<html lang="fr"' in answer.text for answer in answers)
    found = {
        answer.url.path: left_out(re.sub("(?s)<textarea.*</textarea>", "", answer.text))
        for answer in answers
    }
    assert {path: words for path, words in found.items() if words} == {}

    problem = ada.try_move(ada.game(games[-1]), "1-1").json()
    assert (problem["code"], problem["detail"][0]) == ("illegal-move", "⟦")
    assert "⟦" not in new_client().get("/").text


@pytest.mark.usefixtures("made_up")
@pytest.mark.parametrize(
    ("header", "tag"),
    [
        (b"fr", "fr"),
        (b"de, FR-ch;q=0.8, en;q=0.7", "fr"),
        (b"fr;q=0.2, en-US", "en-GB"),
        (b"fr;q=0", "en-GB"),
        (b"de", "en-GB"),
        (b"\xff;;q=,", "en-GB"),
        (b"", "en-GB"),
    ],
)
def test_the_browsers_wishes_choose_among_the_languages(header, tag):
    assert speaking.chosen_by(header).tag == tag
