"""The way from the first page to a real game, without scripts; and the API's list of lessons."""

import re

import pytest

from app.domain.lessons import COURSE, LESSONS
from tests.forms import Page
from tests.store.contents import rows_in
from tests.support import refused, text_of

pytestmark = pytest.mark.only_on("sqlite")


def press(client, page, label):
    return Page(page).form(label).send(client)


def test_the_course_leads_from_the_first_page_to_an_easy_game(new_client):
    client = new_client(follow_redirects=True)
    page = client.get("/")
    assert "Learn to play" in text_of(page)
    for lesson in COURSE:
        (link,) = {link for link in Page(page).links if link.startswith("/learn/")}
        assert link == f"/learn/{lesson.key}"
        page = client.get(link)
        for move in lesson.solution.split():
            page = Page(page).form("Play").send(client, move=move)
        assert "Well done!" in text_of(page)
    lessons = client.get("/learn")
    assert lessons.text.count("mark done") == len(COURSE)
    assert {"/rules", "/puzzles"} <= set(Page(lessons).links)
    assert "Learn to play" not in text_of(client.get("/"))
    table = press(client, page, "Play an easy deal")
    assert 'data-columns="10"' in table.text
    assert table.url.path in client.get("/").text


def test_a_wrong_move_is_answered_and_can_be_tried_again(new_client):
    client = new_client(follow_redirects=True)
    page = Page(client.get("/learn/twins")).form("Play").send(client, move="1-f")
    assert "That 5♠ freed only a queen." in text_of(page)
    page = press(client, page, "Try again")
    assert "Goal: Send 3 cards home" in text_of(page)
    page = press(client, page, "Show me")
    for _ in range(3):
        page = press(client, page, "Play it")
    assert "Try it yourself" in text_of(page)
    assert 'data-version="0"' in client.get("/learn/twins").text
    lessons = client.get("/learn")
    assert "You have done 1 of the 11 lessons." in text_of(lessons)
    assert 'href="/learn/going-home">Next lesson<' in lessons.text


def test_looking_and_being_refused_store_nothing(client, site):
    before = rows_in(site.database)
    for key in LESSONS:
        words = text_of(client.get(f"/learn/{key}"))
        assert "Goal:" in words
        assert not any(word in words for word in ("%(", "New game", "Moves", "Can I still win"))
    assert client.get("/learn/nothing").status_code == 404
    refusal = client.post("/learn/going-home", data={"move": "3-f", "version": 0})
    assert (refusal.status_code, "an ace always goes home" in refusal.text) == (422, True)
    for fields in ({"move": "restart"}, {"move": "?"}, {"ask": "hint"}, {"ask": "?"}, {}):
        answer = client.post("/learn/going-home", data={"version": 0, **fields})
        assert answer.status_code in (403, 422)
    assert (rows_in(site.database), dict(client.cookies)) == (before, {})


def test_the_api_lists_the_lessons_and_plays_them(guest):
    listed = guest.get("/lessons").json()
    assert [lesson["key"] for lesson in listed["lessons"]] == list(LESSONS)
    game = guest.post(f"/exercises/lesson/{listed['next']}").json()
    assert game["exercise"]["goal"] == listed["lessons"][0]["goal"] == "Send the 3♥ home."
    assert "must wait for the A♥" in refused(guest.try_move(game, "3-2"), 422)
    guest.play(game, "1-f", "3-f", "3-f")
    listed = guest.get("/lessons").json()
    assert (listed["lessons"][0]["done"], listed["next"]) == (True, "building-down")


def test_moving_a_run_card_by_card_is_remarked_on(new_client):
    client = new_client(follow_redirects=True)
    page = client.get("/learn/moving-a-run")
    for move, words in ("1-3", "moved the 7♥ alone"), ("1-2", "back on the 8♥"), ("3-2", "Goal"):
        page = Page(page).form("Play").send(client, move=move)
        assert words in text_of(page)
        assert "Not this way" not in text_of(page)


def test_one_row_of_tabs_joins_lessons_puzzles_rules_and_strategy(client):
    tabs = ["/learn", "/puzzles", "/rules", "/strategy"]
    for path in (*tabs, "/rules/lucas"):
        row = re.search(
            r'<nav class="tabs" aria-label="Learn">.*?</nav>', client.get(path).text, re.S
        )[0]
        assert re.findall(r'href="([^"]+)"', row) == tabs
        assert re.findall(r'href="([^"]+)" aria-current', row) == [path.removesuffix("/lucas")]


def test_a_regular_meets_puzzles_first(guest):
    for _ in range(5):
        assert "Solve a puzzle" not in text_of(guest.client.get("/learn"))
        guest.play(guest.deal(), "d")
    words = text_of(guest.client.get("/learn"))
    assert words.index("Solve a puzzle") < words.index("Start the first lesson")
