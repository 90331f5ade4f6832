"""Moves that go together, and that may come again: through the API, and from the table."""

import re
from datetime import timedelta

import pytest

from app.domain.lessons.course import COURSE
from app.services import play, receipts
from app.services.batches import MOST_IN_BATCH
from app.services.games.marks import BATCHES_REMEMBERED
from app.services.limits import Limit, Limiter
from tests.browser.layouts import laid_out
from tests.faults.racing import race
from tests.store.contents import every_row, replayed_games
from tests.support import refused

ID = "an-id-that-nobody-can-guess"
FIRST_TABLE = "/play/forty-thieves/2"
on_sqlite = pytest.mark.only_on("sqlite")


def send(player, game, *moves, **options):
    path = f"/games/{game['id']}/batches"
    return player.post(path, moves=moves, version=game["version"], **options)


def tap(client, path, **fields):
    fields = {"move": "d", "version": "0", "batch": ID, **fields}
    fields = {name: value for name, value in fields.items() if value is not None}
    return client.post(path, data=fields, headers={"HX-Request": "true"})


def logs(url):
    return [log for _, log in replayed_games(url).values()]


def test_a_batch_stops_at_the_first_move_that_does_not_fit_and_repeats_its_answer(guest):
    game = guest.deal(deal="2")
    moves = {"move": "2-1", "card": "9S"}, "d", "1-f", "d"
    first, again = (send(guest, game, *moves, id="a").json() for _ in range(2))
    assert (first["played"], first["stopped"]["code"]) == (2, "illegal-move")
    assert first["game"] == guest.game(game)
    assert (first["game"]["version"], first["game"]["stock"], again) == (2, 63, first)


@on_sqlite
def test_a_refused_first_move_is_an_error_and_changes_nothing(guest, account):
    game = guest.deal(deal="2")
    refused(send(guest, game, "1-f", "d"), 422)
    refused(send(guest, {**game, "version": 1}, "d"), 409)
    refused(send(account, game, "d"), 404)
    for bad in {"id": ""}, {"id": "x" * 65}, {"id": 1}, {"other": 1}:
        refused(send(guest, game, "d", **bad), 422)
    for moves in [], [1], [{"card": "9S"}]:
        assert "moves" in refused(send(guest, game, *moves), 422)
    assert guest.game(game) == game


@on_sqlite
def test_help_in_a_batch_needs_consent_as_it_does_alone(account):
    answer = send(account, account.deal(mode="ranked"), "d", "undo", "d").json()
    assert (answer["played"], answer["stopped"]["code"]) == (1, "confirm-help")
    assert not answer["game"]["assisted"]
    assert send(account, answer["game"], "undo", "d", confirm=True).json()["played"] == 2


@on_sqlite
def test_a_late_repeat_is_known_for_a_while_and_is_never_played(guest):
    first = game = guest.deal(deal="2")
    for number in range(BATCHES_REMEMBERED):
        game = send(guest, game, "d", id=str(number)).json()["game"]
    for named in first, game:
        assert send(guest, named, "d", id="0").json() == {
            "played": 1,
            "stopped": None,
            "game": game,
        }
    game = send(guest, game, "d", id="another").json()["game"]
    refused(send(guest, first, "d", id="0"), 409)
    refused(send(guest, first, "2-1", id="7"), 409)  # other moves, so not a repeat
    assert guest.game(game) == game


def test_twins_that_arrive_together_are_played_once(guest, new_player):
    game, twin = guest.deal(deal="2"), new_player()
    twin.token = guest.token
    answers = race(*[lambda who=who: send(who, game, "d", "d", id="a") for who in (guest, twin)])
    assert [answer.json()["played"] for answer in answers] == [2, 2]
    assert guest.game(game)["version"] == 2


def test_a_batch_is_one_transaction(guest, database_url, monkeypatch):
    game, keep = guest.deal(deal="2"), play.keep

    def fail_at_the_third(connection, stored, *rest):
        assert stored.version < 2
        return keep(connection, stored, *rest)

    monkeypatch.setattr(play, "keep", fail_at_the_third)
    refused(send(guest, game, "d", "d", "d", id="a"), 500)
    assert logs(database_url) == [[]]


@on_sqlite
def test_a_batch_has_a_size_limit_that_comes_before_any_work(guest):
    game, moves = guest.deal(deal="2"), ["d", *["undo", "redo"] * MOST_IN_BATCH]
    too_many = send(guest, {"id": "nowhere", "version": 0}, *moves[: MOST_IN_BATCH + 1])
    assert str(MOST_IN_BATCH) in refused(too_many, 413)
    assert tap(guest.client, FIRST_TABLE, then="stock " * MOST_IN_BATCH).status_code == 413
    assert send(guest, game, *moves[:MOST_IN_BATCH]).json()["played"] == MOST_IN_BATCH
    assert len(guest.get("/me/export").json()["games"]) == 1


@on_sqlite
def test_each_move_counts_against_the_rate_limit(guest, site, clock, monkeypatch):
    game = guest.deal(deal="2")
    monkeypatch.setattr(site, "limiter", Limiter(clock, enabled=True))
    monkeypatch.setattr(Limit.MOVES, "most", 5)
    game = send(guest, game, "d", "d", "d").json()["game"]
    answer = send(guest, game, "d", "d", "d").json()
    assert (answer["played"], answer["stopped"]["code"]) == (2, "too-fast")
    refused(send(guest, answer["game"], "d"), 429)


@on_sqlite
@pytest.mark.parametrize(
    ("then", "taps", "log"),
    [
        ("tap:1:AH tap:1:2H stock", 4, "1-f 1-f d"),
        ("tap:4:4H tap:3:", 3, "4-3"),  # it fits on two cards, and the next tap says which
        ("pick:1:AH tap:f1: home:1:2H", 4, "1-f 1-f"),
        ("drop:4:4H:2 move:undo move:redo", 4, "4-2 undo redo"),
        ("tap:4:4H stock", 1, ""),
        ("tap:4:4H tap:1:AH", 1, ""),
        ("tap:1:2H stock", 1, ""),  # covered
        ("tap:2:AH stock", 1, ""),  # not where it was seen
        ("drop:4:4H:1 stock", 1, ""),
        ("tap:99:AH", 1, ""),
        ("stock move:redo stock", 2, "d"),
        ("follow stock", 1, ""),
    ],
)
def test_the_server_plays_what_a_waiting_tap_plainly_means(guest, database_url, then, taps, log):
    game = laid_out(guest, "2H AH", "KS 5H", "KH 5H", "KD 4H", stock="QC QD")
    guest.client.post("/preferences", data={"one_tap": "on"})
    page = guest.client.get(f"/games/{game['id']}").text
    ids = {code: id for id, code in re.findall(r'id="c(\d+)" class="card" data-card="(\w+)"', page)}
    then = re.sub(r"[A24]H", lambda code: ids[code[0]], then)
    answer = tap(guest.client, f"/games/{game['id']}/moves", then=then)
    assert (answer.status_code, answer.headers["Taps-Played"]) == (200, str(taps))
    assert logs(database_url) == [["d", *log.split()]]


@on_sqlite
def test_steps_of_a_winning_line_go_together_and_the_line_goes_on(guest):
    path = f"/games/{guest.deal(deal='2')['id']}/moves"
    for _ in range(2):
        answer = tap(guest.client, path, move=None, follow="2-1 d 2-f d", then="follow stock")
        assert answer.headers["Taps-Played"] == "2"
        assert 'name="follow" value="2-f d"' in answer.text


@on_sqlite
def test_a_repeat_says_what_was_played_though_another_tab_has_gone_on(guest):
    game = guest.deal(deal="2")
    tap(guest.client, path := f"/games/{game['id']}/moves", then="stock")
    guest.play(guest.game(game), "d")
    answer = tap(guest.client, path, then="stock")
    assert (answer.status_code, answer.headers["Taps-Played"]) == (409, "2")


@on_sqlite
@pytest.mark.parametrize(
    "fields", [{"move": "1-f"}, {"batch": "short"}, {"then": "tap"}, {"then": "drop:1:1:x"}]
)
def test_a_refused_first_batch_stores_nothing(client, database_url, fields):
    before = every_row(database_url)
    assert tap(client, FIRST_TABLE, **fields).status_code == 422
    assert every_row(database_url) == before


def test_a_newcomers_first_batch_makes_one_guest_and_one_game(new_client, database_url):
    browsers = [new_client() for _ in range(3)]
    answers = race(*[lambda one=one: tap(one, FIRST_TABLE, then="stock") for one in browsers])
    answers.append(tap(browsers[0], FIRST_TABLE, then="stock"))  # with the cookie, this time
    assert {(answer.status_code, answer.text) for answer in answers} == {(200, answers[0].text)}
    assert len({browser.cookies["session"] for browser in browsers}) == 1
    assert (len(every_row(database_url)["players"]), logs(database_url)) == (1, [["d", "d"]])


@on_sqlite
def test_a_server_that_dies_after_storing_the_table_leaves_no_second_one(
    new_client, database_url, monkeypatch
):
    ticket = re.search(r'name="once" value="(.*?)"', new_client().get(FIRST_TABLE).text)[1]
    with monkeypatch.context() as dying:
        dying.setattr(play, "keep", None)
        assert tap(new_client(), FIRST_TABLE, once=ticket).status_code == 500
    assert tap(new_client(), FIRST_TABLE, once=ticket).status_code == 200
    assert (len(every_row(database_url)["players"]), logs(database_url)) == (1, [["d"]])


@on_sqlite
def test_an_id_gives_nobody_another_players_sign_in(account, guest, new_client, clock):
    assert tap(account.client, FIRST_TABLE).status_code == 200
    tokens = []
    for wait in timedelta(), receipts.KEPT_FOR * 2:
        clock.now += wait
        tap(stranger := new_client(), FIRST_TABLE)
        tokens.append(stranger.cookies["session"])
    assert len({account.token, *tokens}) == 3
    answer = tap(guest.client, FIRST_TABLE)
    assert (answer.status_code, answer.headers.get("set-cookie")) == (200, None)


@on_sqlite
def test_a_first_batch_meant_by_an_account_is_not_played_as_a_guest(account, new_client):
    ticket = re.search(r'name="once" value="(.*?)"', account.client.get(FIRST_TABLE).text)[1]
    refused(tap(new_client(), FIRST_TABLE, once=ticket), 401)


@on_sqlite
@pytest.mark.usefixtures("solver")
def test_a_newcomers_first_hint_can_be_asked_again(new_client, database_url):
    answers = [tap(new_client(), FIRST_TABLE, move=None, ask="hint") for _ in range(2)]
    assert answers[0].text == answers[1].text
    assert (len(every_row(database_url)["players"]), logs(database_url)) == (1, [["help"]])


@on_sqlite
def test_a_lesson_that_its_first_batch_solves_is_not_begun_again(guest, database_url):
    lesson = COURSE[0]
    first, *rest = map(str, lesson.exercise.solution)
    for _ in range(2):
        then = " ".join(f"move:{move}" for move in rest)
        answer = tap(guest.client, f"/learn/{lesson.key}", move=first, then=then)
        assert 'data-status="solved"' in answer.text
    assert len(logs(database_url)) == 1
