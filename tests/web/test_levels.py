"""Easy, fair and hard deals, and how a player chooses among them."""

import csv
import io
import re
from functools import partial

import pytest

from app.domain.levels import Level
from app.engine.variants import VARIANTS
from app.services import winnable
from app.services.site import Site
from app.solver import shipped
from tests.faults.racing import race
from tests.forms import Page, form_at
from tests.store.contents import every_row
from tests.support import EASY_RULES, PASSWORD, Api, refused, text_of, winning_game

on_sqlite = pytest.mark.only_on("sqlite")
EASY = shipped.numbers("forty-thieves", Level.EASY)


@pytest.fixture(autouse=True)
def no_solver(monkeypatch):
    """As on a server that has only just started."""
    monkeypatch.setattr(Site, "ask_solver", lambda *_, **__: pytest.fail("It searched."))


@pytest.fixture
def three_deals(monkeypatch):
    whole = shipped.numbers
    monkeypatch.setattr(shipped, "numbers", lambda key, level: whole(key, level)[:3])


@pytest.fixture
def lucky_search(monkeypatch):
    monkeypatch.setattr(Site, "ask_solver", lambda _, _job, _v, _r, numbers, hard: (numbers[0], ()))


def level_shown(page):
    found = re.search(r'id="level"[^>]*><span class="narrow">(\w+)', page.text)
    return found and found[1]


def choice_shown(page):
    return re.search(r'aria-label="Level of new games: ([\w ]+)"', page.text)[1]


def press(client, page, label, **typed):
    form = next(form for form in Page(page).forms if form.label.startswith(label))
    answer = form.send(client, **typed)
    return client.get(answer.headers["location"]) if answer.is_redirect else answer


def new_game(client, page):
    return press(client, page, "NewNew game")


def sign(client, path):
    client.post(path, data={"name": "Ada", "password": PASSWORD})


@on_sqlite
def test_every_game_has_easy_deals_at_once(guest):
    for key in VARIANTS:
        game = guest.deal(key, winnable="easy")
        assert (game["level"], shipped.level_of(key, int(game["deal"]))) == ("easy", "easy")


def test_an_easy_deal_counts_apart_and_its_level_is_exported(guest):
    guest.play(guest.deal(winnable="easy"), "d")
    assert guest.play(guest.deal(), "d")["level"] is None
    stats = guest.get("/me/stats").json()
    assert (stats["played"], stats["apart"]["winnable"]["played"]) == (1, 1)
    assert [game["level"] for game in guest.get("/me/games").json()["games"]] == [None, "easy"]
    assert [game["level"] for game in guest.get("/me/export").json()["games"]] == ["easy", None]
    rows = csv.DictReader(io.StringIO(guest.client.get("/account/games.csv").text))
    assert [row["level"] for row in rows] == ["easy", ""]


@on_sqlite
def test_a_shipped_number_never_pads_the_strict_figures(guest):
    typed = guest.play(guest.deal(deal=str(EASY[0])), "d")
    other_game = guest.play(guest.deal("sixty-thieves", deal=str(EASY[1])), "d")
    guest.client.post(f"/play/forty-thieves/{EASY[2]}", data={"move": "d", "version": "0"})
    assert (typed["level"], other_game["level"]) == ("easy", None)
    stats = guest.get("/me/stats").json()
    assert (stats["played"], stats["apart"]["winnable"]["played"]) == (0, 3)


def test_no_deal_comes_twice_until_all_have_and_then_the_oldest(new_player, three_deals):
    account, guest = new_player().register("Ada"), new_player().as_guest()
    dealt = [player.deal(winnable="easy")["deal"] for player in (account, account)]
    (third,) = set(map(str, EASY[:3])) - set(dealt)
    guest.deal(deal=third)
    guest.sign_in("Ada")
    assert [guest.deal(winnable="easy")["deal"] for _ in range(4)] == [*dealt, third, dealt[0]]


def test_requests_at_once_get_different_deals(guest, three_deals):
    games = race(*[partial(guest.deal, winnable="easy")] * 3)
    assert {int(game["deal"]) for game in games} == set(EASY[:3])


@on_sqlite
@pytest.mark.parametrize("level", Level)
def test_thirty_players_at_one_address_are_served_by_a_cold_site(site, new_guest, level):
    site.limiter._enabled = True
    games = race(*(partial(new_guest().deal, winnable=level) for _ in range(30)))
    assert [game["level"] for game in games] == [level] * 30


@on_sqlite
def test_a_newcomers_first_deal_is_easy_and_a_look_stores_nothing(client, database_url):
    before, page = every_row(database_url), client.get("/")
    assert (level_shown(page), choice_shown(page)) == ("Easy", "Easy")
    kept = re.search(r"/keep-deal/(\d+)", page.text)
    client.get(kept[0])
    for again in (client.get("/"), client.get(f"/play/forty-thieves/{kept[1]}")):
        assert (level_shown(again), f"#{kept[1]}" in again.text) == ("Easy", True)
    assert every_row(database_url) == before


@on_sqlite
@pytest.mark.parametrize(
    ("path", "fields"),
    [
        ("/register", {"name": "Ada", "password": PASSWORD}),
        ("/preferences", {"theme": "dark"}),
        ("/play/lucas/7", {"move": "d", "version": "0"}),
    ],
)
def test_a_newcomer_who_begins_elsewhere_still_gets_easy(client, path, fields):
    assert client.post(path, data=fields).is_redirect
    assert level_shown(new_game(client, client.get("/"))) == "Easy"


@on_sqlite
@pytest.mark.parametrize("stored", ["{}", '{"theme":"dark"}'])
def test_a_player_from_the_release_keeps_any_shuffle(site, account, new_client, stored):
    with site.write() as connection:
        connection.exec_driver_sql("UPDATE players SET preferences = ?", (stored,))
    client = new_client()
    new_game(client, client.get("/"))  # as a newcomer, on a new device
    sign(client, "/sign-in")
    page = new_game(client, client.get("/"))
    assert (level_shown(page), choice_shown(page)) == (None, "Any shuffle")


def test_the_choice_is_remembered_everywhere_and_follows_a_guest(client, account):
    page = press(client, client.get("/"), "Hard")
    assert (level_shown(page), choice_shown(page)) == ("Hard", "Hard")
    client.post("/preferences", data={"theme": "dark"})
    sign(client, "/sign-in")
    assert level_shown(new_game(client, client.get("/"))) == "Hard"
    assert form_at(client, "/new", "Play").fields["level"] == "hard"
    page = press(client, client.get("/new"), "Play", level="any")
    assert (level_shown(page), choice_shown(page)) == (None, "Any shuffle")


@on_sqlite
def test_the_long_form_follows_the_usual_level_unless_told_otherwise(client):
    page = client.get("/new")
    assert "Your usual: Easy" in text_of(page)
    assert level_shown(press(client, page, "Deal")) == "Easy"
    assert "Deal #7" in press(client, client.get("/new"), "Deal", deal="7").text


@on_sqlite
def test_a_single_deal_or_a_typed_number_leaves_the_choice_alone(client):
    for fields in ({"winnable": "fair"}, {"deal": "7"}):
        page = client.post("/games", data=fields, follow_redirects=True)
        assert choice_shown(page) == "Easy"


@on_sqlite
def test_home_deals_at_the_level_or_else_shows_the_last_game(guest, three_deals):
    press(guest.client, guest.client.get("/"), "Fair")
    for _ in range(2):
        game = guest.play(guest.deal(winnable="fair"), "resign")
        page = guest.client.get("/")
        assert level_shown(page) == "Fair"
    assert game["id"] in page.text


@on_sqlite
def test_house_rules_have_no_easy_deals_so_fair_is_offered(client, guest, lucky_search):
    asked = guest.post("/games", variant="lucas", rules="redeals=1", winnable="easy")
    assert "no easy deals with house rules" in refused(asked, 422)
    offer = client.post("/games", data={"rules": EASY_RULES})
    assert "no easy deals with house rules" in text_of(offer)
    page = press(client, offer, "Play a fair deal")
    assert level_shown(new_game(client, page)) == "Fair"  # it does not ask again
    assert form_at(client, "/new", "Play").fields["level"] == "easy"


@on_sqlite
def test_where_hard_deals_are_rare_nobody_is_kept_waiting(client, lucky_search):
    offer = press(client, client.get("/play/lucas/7"), "Hard")
    assert "nearly every deal of Lucas" in text_of(offer)
    page = press(client, offer, "Play a fair deal")
    assert (level_shown(page), choice_shown(page)) == ("Fair", "Fair")


@on_sqlite
def test_a_search_that_finds_nothing_is_no_dead_end(client, monkeypatch):
    monkeypatch.setattr(winnable, "_HURRIED_WAIT", 0)
    monkeypatch.setattr(Site, "ask_solver", lambda *_, **__: None)
    offer = client.post("/games", data={"rules": "columns=4", "level": "fair"})
    assert [form.label for form in Page(offer).forms] == ["Play any shuffle", "Try again"]
    assert "/new?variant=forty-thieves" in Page(offer).links
    assert choice_shown(press(client, offer, "Play any shuffle")) == "Any shuffle"


@on_sqlite
def test_a_level_that_does_not_exist_is_refused_by_name(guest):
    assert "easy" in refused(guest.post("/games", variant="lucas", winnable="gentle"), 422)
    assert guest.client.post("/games", data={"level": "newcomer"}).status_code == 422


@pytest.fixture
def win_an_easy_deal(guest: Api, win, monkeypatch):
    """The deal whose win is on record stands for an easy one. Returns the end screen."""
    number = winning_game()[0]
    monkeypatch.setitem(shipped._levels(), int(number), {"forty-thieves": Level.EASY})

    def play(*, helped=False):
        game = guest.deal(deal=number)
        game = guest.play(game, "d", "undo") if helped else game
        return guest.client.get(f"/games/{win(guest, game)['id']}")

    return play


def test_a_first_clean_win_suggests_the_next_level_once(guest, win_an_easy_deal):
    ending = win_an_easy_deal()
    assert "step up" in guest.client.get(ending.url).text
    assert "step up" not in win_an_easy_deal().text
    page = press(guest.client, ending, "Play a fair deal")
    assert (level_shown(page), choice_shown(page)) == ("Fair", "Fair")
    assert "step up" not in guest.client.get(ending.url).text


@on_sqlite
def test_with_help_it_waits_for_the_second_win(win_an_easy_deal):
    assert ["step up" in win_an_easy_deal(helped=True).text for _ in "ab"] == [False, True]


@on_sqlite
def test_the_toolbar_names_a_level_only_over_a_deal_of_that_level(client):
    assert "Level: Easy" in client.get("/").text
    numbered = client.get("/play/forty-thieves/2")
    assert choice_shown(numbered) == "Easy"
    assert "Level: Easy" not in numbered.text
