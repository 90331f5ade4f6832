"""The table's pages and its form, over HTTP."""

import re
from urllib.parse import urlencode

import pytest

from tests.browser.layouts import blocked, laid_out, path_of
from tests.forms import form_at
from tests.support import winning_game

HX = {"HX-Request": "true"}


def post(player, game, headers=HX, **fields):
    form = {"version": game["version"], **fields}
    return player.client.post(f"{path_of(game)}/moves", data=form, headers=headers)


def attribute(response, name):
    return re.search(rf'<form id="board"[^>]* {name}="([^"]*)"', response.text)[1]


@pytest.mark.parametrize("path", ["/", "/play/lucas/617", "/play/maria/5?rules=redeals%3D1"])
def test_a_visit_shows_a_dealt_table_and_stores_nothing(client, path):
    page = client.get(path)
    assert page.status_code == 200
    assert page.text.count("data-card=") >= 36
    assert attribute(page, "data-game") == ""
    assert attribute(page, "action").startswith("/play/")
    assert not client.cookies


def test_the_first_move_stores_the_player_and_the_game_with_its_house_rules(client):
    action = attribute(client.get("/play/maria/5?rules=redeals%3D1"), "action")
    answer = client.post(action, data={"move": "d", "version": 0}, headers=HX)
    game = attribute(answer, "data-game")
    assert answer.text.startswith('<form id="board"')
    assert attribute(answer, "action") == f"/games/{game}/moves"

    home = client.get("/")
    assert (attribute(home, "data-game"), attribute(home, "data-version")) == (game, "1")
    assert "redeals=1" in home.text


def test_the_offer_to_learn_lasts_for_the_first_taps_of_the_first_game(client):
    def draw(action, version):
        client.post(action, data={"move": "d", "version": version}, headers=HX)
        return client.get("/")

    offered, page = [], client.get("/")
    for version in range(5):
        page = draw(attribute(page, "action"), version)
        offered.append("Learn to play" in page.text)
    assert offered == [True, True, True, True, False]
    assert "Learn to play" not in draw("/play/maria/5", 0).text


@pytest.mark.parametrize("fields", [{"move": "1-1"}, {"move": "?"}, {"ask": "more"}, {}])
def test_a_refused_first_move_stores_nothing(client, fields):
    answer = client.post("/play/lucas/5", data={"version": 0, **fields}, headers=HX)
    assert answer.status_code == 422
    assert not client.cookies


@pytest.mark.usefixtures("solver")
def test_a_hint_on_a_fresh_table_stores_it(client):
    answer = client.post("/play/lucas/5", data={"version": 0, "ask": "hint"}, headers=HX)
    assert "data-lit" in answer.text
    assert attribute(client.get("/"), "data-game") == attribute(answer, "data-game") != ""


@pytest.mark.parametrize(
    ("path", "status", "words"),
    [
        ("/play/lukas/5", 404, "Did you mean Lucas?"),
        ("/play/lucas/0", 422, "Deal numbers run from 1"),
        ("/play/lucas/5?rules=decks%3D9", 422, "decks must be 1 to 4"),
    ],
)
def test_a_bad_address_says_what_is_wrong(client, path, status, words):
    page = client.get(path)
    assert (page.status_code, words in page.text) == (status, True)


def test_without_htmx_a_move_redirects_to_the_page(guest):
    game = guest.deal()
    answer = post(guest, game, headers={}, move="d")
    assert (answer.status_code, answer.headers["location"]) == (303, path_of(game))


def test_a_multipart_form_is_read_too(guest):
    game = guest.deal()
    parts = {"move": (None, "d"), "version": (None, "0")}
    assert guest.client.post(f"{path_of(game)}/moves", files=parts, headers=HX).status_code == 200


@pytest.mark.parametrize("headers", [HX, {}])
@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"move": "2-3"}, 422, "cannot go on the 3♠"),
        ({"move": "<b>"}, 422, "“&lt;b&gt;” is not a move"),
        ({}, 422, "“move” is missing"),
        ({"move": "d", "version": "-1"}, 422, "must be a whole number"),
        ({"move": "d", "version": "9" * 5000}, 422, "must be a whole number"),
        ({"move": "1-f", "card_id": "x"}, 422, "must be a whole number"),
        ({"show": "2-3 d"}, 422, "cannot go on the 3♠"),
        ({"move": "d", "version": 7}, 409, "has moved on"),
        ({"show": "d", "version": 7}, 409, "has moved on"),
        ({"move": "1-f", "card": "AS"}, 409, "That card has moved"),
        ({"move": "1-f", "card": "AH", "card_id": 0}, 409, "That card has moved"),
    ],
)
def test_a_refusal_comes_with_the_board_and_changes_nothing(guest, headers, fields, status, words):
    game = laid_out(guest, "KC AH", "KS 8D", "KH 3S", "KD 9D")
    answer = post(guest, game, headers, **fields)
    assert (answer.status_code, attribute(answer, "data-version")) == (status, "0")
    assert words in answer.text
    assert guest.game(game) == game


def test_the_same_move_three_times_is_applied_once(guest):
    game = guest.deal()
    assert [post(guest, game, move="d").status_code for _ in range(3)] == [200, 409, 409]
    assert guest.game(game)["stock"] == 63


def test_only_its_player_can_see_or_move_a_game(guest, new_guest, client):
    game, other = guest.deal(), new_guest()
    assert other.client.get(path_of(game)).status_code == 404
    assert post(other, game, move="d").status_code == 404
    assert (
        client.post(f"{path_of(game)}/moves", data={"move": "d", "version": 0}).status_code == 401
    )
    assert guest.game(game) == game


def test_help_in_a_ranked_game_needs_confirming(account):
    game = account.play(account.deal(mode="ranked"), "d")
    for fields in {"move": "undo"}, {"move": "restart"}, {"ask": "hint"}, {"ask": "verdict"}:
        assert post(account, game, **fields).status_code == 428
    assert account.game(game) == game
    assert post(account, game, move="undo", confirm="true").status_code == 200


def test_a_ranked_page_keeps_its_deal_number_until_the_end(account):
    game = account.deal(mode="ranked")
    during = account.client.get(path_of(game)).text
    number = account.play(game, "resign")["deal"]
    assert number not in during
    assert number in account.client.get(path_of(game)).text


def test_an_ended_game_refuses_moves(guest):
    number, moves = winning_game()
    game = guest.play(guest.deal(deal=number), *moves)
    answer = post(guest, game, move="undo")
    assert (answer.status_code, "You won!" in answer.text) == (422, True)


def test_following_a_line_makes_no_automatic_move_and_escapes_the_rest(guest):
    game = laid_out(guest, "AH 8D", "KS 2H", "KH 3S", "KD 9D")
    answer = post(guest, game, follow='1-4 1-f "><script>')
    assert guest.game(game)["foundations"] == []
    assert "Send the ace of hearts home" in answer.text
    assert "<script>" not in answer.text


def test_a_line_that_goes_astray_is_dropped_after_its_move(guest):
    game = guest.deal()
    answer = post(guest, game, follow="d 1-1")
    assert (answer.status_code, 'name="follow"' in answer.text) == (200, False)


def test_the_time_played_travels_beside_the_fragment(guest, clock):
    game = guest.play(guest.deal(), "d")
    clock.advance(hours=3)
    assert post(guest, game, move="d").headers["play-seconds"] == "120"


def test_preferences_are_saved_and_shape_the_board(client):
    saved = client.post("/preferences", data={"spread_waste": "on", "theme": "dark"})
    page = client.get(saved.headers["location"]).text
    assert 'name="spread_waste" checked' in page
    assert 'name="auto_play">' in page
    assert 'data-theme="dark"' in page
    assert "data-spread" in client.get("/").text
    assert client.post("/preferences", data={"theme": "pink"}).status_code == 422


@pytest.mark.parametrize(
    ("back", "followed"),
    [
        ("/play/maria/5?rules=redeals%3D1+waste%3Dany", True),
        ("//example.invalid/games/x", False),
        ("/games/x\r\nSet-Cookie: a=b", False),
    ],
)
def test_saving_preferences_leads_back_only_to_a_table(client, back, followed):
    location = client.post("/preferences", data={"back": back}).headers["location"]
    assert location == (back if followed else "/preferences?saved=true")


def test_a_tap_on_a_lit_card_plays_the_move_shown_and_keeps_the_line(guest):
    game = laid_out(guest, "KC AH", "KS 2H", "KH 3S", "KD 9D")
    answer = post(guest, game, {}, move="1-f", lit="1-2", line="1-2 d 2-f")
    assert guest.game(game)["columns"][1] == ["KS", "2H", "AH"]
    assert 'name="follow" value="d 2-f"' in answer.text
    answer = post(guest, guest.game(game), {}, move="d", lit="d", line="d 2-f")
    assert 'name="follow" value="2-f"' in answer.text


def test_a_refused_move_keeps_the_line_and_another_move_says_that_it_ends(guest):
    game = laid_out(guest, "KC AH", "KS 2H", "KH 3S", "KD 9D")
    shown = {"lit": "1-2", "line": "1-2 d"}
    for move in "3-f", "?":
        refused = post(guest, game, {}, move=move, **shown)
        assert (refused.status_code, 'name="follow" value="1-2 d"' in refused.text) == (422, True)
    assert 'name="follow"' not in post(guest, game, move="d", version=7, **shown).text
    assert "You have left the winning line" in post(guest, game, {}, move="d", **shown).text


@pytest.mark.parametrize("number", ["0", "x", "9" * 400])
def test_a_kept_deal_that_is_no_deal_is_ignored(client, number):
    assert client.get(f"/keep-deal/{number}").status_code == 422
    assert client.get("/", headers={"Cookie": f"deal={number}"}).status_code == 200


def test_a_kept_deal_gives_way_to_an_open_game(guest):
    guest.client.get("/keep-deal/617")
    assert attribute(guest.client.get("/"), "action") == "/play/forty-thieves/617"
    game = guest.deal()
    assert attribute(guest.client.get("/"), "data-game") == game["id"]


@pytest.mark.parametrize(
    ("method", "path", "back"),
    [
        ("GET", "/", None),
        ("GET", "/daily?variant=lucas", "/daily?variant=lucas"),
        ("GET", "/play/maria/5?rules=redeals%3D1", "/play/maria/5?rules=redeals%3D1"),
        ("GET", "/register?next=/stats", "/stats"),
        ("GET", "/sign-in", None),
        ("GET", "/nowhere", None),
        ("GET", "/sign-out", None),
        ("POST", "/play/maria/5", "/play/maria/5"),
        ("POST", "/import", "/import"),
        ("POST", "/games/unknown/again", None),
    ],
)
def test_sign_in_leads_back_to_the_page_if_it_can_be_opened(client, method, path, back):
    link = re.search('href="([^"]*)" data-sign-in', client.request(method, path).text)[1]
    assert link == ("/sign-in?" + urlencode({"next": back}) if back else "/sign-in")


def test_house_rules_are_put_in_words_and_every_rules_link_leads_to_them(client):
    page = client.get("/play/lucas/5?rules=waste%3Dany").text
    assert ">any waste card plays<" in page
    assert set(re.findall('href="(/rules[^"]*)"', page)) == {"/rules/lucas?rules=waste%3Dany"}


@pytest.mark.usefixtures("solver")
def test_a_hint_with_no_move_says_truly_that_it_cost_nothing(guest):
    game = guest.play(blocked(guest), "d")
    answer = post(guest, game, ask="hint")
    assert "Asking did not count as help." in answer.text
    assert "Give up and review" in answer.text  # since it is a dead end
    assert not guest.game(game)["assisted"]


def test_a_dead_end_is_ended_and_reviewed_in_one_press(guest):
    game = guest.play(blocked(guest), "d")
    form = form_at(guest.client, f"/games/{game['id']}", "Give up and review")
    assert form.send(guest.client, version="1").status_code == 409
    assert form.send(guest.client).headers["location"] == f"/games/{game['id']}/review"
    assert guest.game(game)["status"] == "resigned"
