"""How a match closes, and what becomes of those who come late, leave or are in mid-move."""

from datetime import UTC, datetime, timedelta
from functools import partial

import pytest

from tests import clubbing
from tests.clubbing import new_club
from tests.faults.racing import race, statuses
from tests.matching import deal_in, finish_deal, moves_to, new_match, seen_by, table_of, try_deal
from tests.store.commands import run
from tests.store.contents import every_row
from tests.support import PASSWORD, refused, winning_game

pytestmark = pytest.mark.usefixtures("rigged", "solver")


def delete_account(player):
    assert player.client.post("/account/delete", data={"password": PASSWORD}).status_code < 400
    assert player.get("/me/stats").status_code == 401


def test_time_resigns_open_games_where_they_stand_and_opens_the_cards(ada, ben, clock):
    match = new_match(ada, hours=2)
    finish_deal(ben, match, 1)
    game = deal_in(ada, match)
    clock.advance(hours=2, milliseconds=-1)
    game = ada.play(game, *moves_to(2))
    assert "until the match closes" in refused(ada.get(f"/games/{game['id']}/record"), 403)

    clock.advance(milliseconds=1)
    assert "match has closed" in refused(ada.try_move(game, "d"), 422)
    assert "has closed" in refused(try_deal(ben, match), 422)
    ended = ada.game(game)
    assert (ended["status"], ended["deal"]) == ("resigned", winning_game()[0])
    assert ada.get(f"/games/{game['id']}/record").is_success
    assert table_of(ben, match) == [("Ada", 1, 2, 2), ("Ben", 1, 0, 1)]


def test_a_club_match_closes_when_every_member_has_finished(ada, ben, clock):
    match = new_match(ada, club=new_club(ada, ben)["id"])
    first, _, _ = (finish_deal(who, match) for who in (ada, ada, ben))
    clock.advance(minutes=5)
    assert not seen_by(ada, match)["closed"]
    assert finish_deal(ben, match, 1)["deal"] == ada.game(first)["deal"] == winning_game()[0]
    seen = seen_by(ada, match)
    assert (seen["closed"], seen["winners"]) == (True, ["Ben"])
    assert datetime.fromisoformat(seen["closes_at"]) == clock()


def test_it_closes_though_the_last_few_finish_at_once(ada, ben, friend):
    members = [ada, ben, friend("Cy"), friend("Di")]
    club = new_club(*members)
    for _ in range(3):
        match = new_match(ada, deals=1, club=club["id"])
        last_moves = [partial(who.try_move, deal_in(who, match), "resign") for who in members]
        assert statuses(race(*last_moves)) == [200] * 4
        assert seen_by(ada, match)["closed"]


def test_a_late_member_plays_from_the_first_deal_and_is_waited_for(ada, ben, friend):
    club, cy = new_club(ada, ben), friend("Cy")
    match = new_match(ada, deals=1, club=club["id"])
    finish_deal(ada, match, 1)
    clubbing.join(cy, club)
    finish_deal(ben, match, 2)
    assert not seen_by(ada, match)["closed"]
    finish_deal(cy, match, 3)
    assert seen_by(ada, match)["winners"] == ["Cy"]

    clubbing.join(di := friend("Di"), club)
    assert seen_by(di, match)["closed"]
    refused(try_deal(di, match), 422)


def test_someone_who_leaves_keeps_their_results_and_may_finish_the_game_in_hand(ada, ben):
    club = new_club(ada, ben)
    match = new_match(ada, club=club["id"])
    game = deal_in(ben, match)
    clubbing.leave(ben, club)
    ben.play(game, *moves_to(2), "resign")
    assert ben.client.get(f"/games/{game['id']}").text.count(f"/matches/{match['id']}/") == 0
    refused(try_deal(ben, match), 404)

    clubbing.join(ben, club)
    assert deal_in(ben, match)["id"] != game["id"]
    finish_deal(ada, match, 1), finish_deal(ada, match, 1)
    assert not seen_by(ada, match)["closed"]
    clubbing.remove(ada, club, "Ben")
    assert seen_by(ada, match)["closed"]
    assert table_of(ada, match) == [("Ada", 2, 2, 2), ("Ben", 2, 2, 2)]


def test_a_deleted_account_is_scored_as_if_it_had_never_played(ada, ben, friend):
    cy = friend("Cy")
    club = new_club(ada, ben, cy)
    match = new_match(ada, club=club["id"])
    finish_deal(ada, match, 3)
    for who, home in ((ben, 2), (ben, 0), (cy, 1), (cy, 0)):
        finish_deal(who, match, home)
    delete_account(ada)  # the club's owner and the match's maker, for whom it was waiting
    assert table_of(ben, match) == [("Ben", 2, 3, 2), ("Cy", 2, 1, 1)]
    assert seen_by(ben, match)["closed"]
    assert ben.client.get(f"/matches/{match['id']}").is_success


def test_closing_the_club_ends_its_matches_and_leaves_the_games(ada, ben, clock):
    club = new_club(ada, ben)
    match = new_match(ada, club=club["id"])
    game = ben.play(deal_in(ben, match), "d")
    clubbing.close(ada, club)
    refused(ben.get(f"/matches/{match['id']}"), 404)
    assert ben.game(game)["status"] == "resigned"
    for page in (f"/games/{game['id']}{path}" for path in ("", "/result", "/review")):
        answer = ben.client.get(page)
        assert answer.is_success
        assert f'href="/matches/{match["id"]}' not in answer.text
    assert ben.get("/me/export").json()["games"][0]["record"].endswith("Moves: d\n")


def test_its_maker_may_close_a_match_by_link_once_all_have_finished(ada, ben):
    match = new_match(ada, deals=1)
    close = f"/matches/{match['id']}/close"
    finish_deal(ada, match, 1)
    game = deal_in(ben, match)
    assert "still has deals" in refused(ada.post(close), 422)
    ben.play(game, "resign")
    assert not seen_by(ada, match)["closed"]
    refused(ben.post(close), 403)
    assert ada.post(close).status_code == ada.post(close).status_code == 204
    assert seen_by(ben, match)["winners"] == ["Ada"]


def test_a_club_match_can_be_called_off_only_before_anyone_deals(ada, ben):
    club = new_club(ada, ben)
    unwanted, begun = (new_match(ada, deals=1, club=club["id"]) for _ in range(2))
    finish_deal(ada, begun)
    refused(ada.post(f"/matches/{begun['id']}/close"), 422)
    assert ada.post(f"/matches/{unwanted['id']}/close").status_code == 204
    refused(ben.get(f"/matches/{unwanted['id']}"), 404)


def test_everyone_who_plays_again_meets_in_one_new_match(ada, ben, clock):
    match = new_match(ada, deals=1, hours=5, variant="maria")
    again = f"/matches/{match['id']}/again"
    finish_deal(ada, match), finish_deal(ben, match)
    assert "still open" in refused(ben.post(again), 422)
    clock.advance(hours=5)
    answers = race(*(partial(who.post, again) for who in (ada, ben) * 2))
    (new_id,) = {answer.json()["id"] for answer in answers}
    assert new_id == seen_by(ada, match)["next_match"] != match["id"]
    new = seen_by(ben, {"id": new_id})
    assert (new["variant"], new["deals"], new["hours"], new["closed"]) == ("maria", 1, 5, False)
    for who in (ada, ben):
        assert "(1 match to play)" in who.client.get("/rules").text


def test_only_old_matches_with_no_game_are_pruned(ada, ben, clock, database_url):
    clock.now = datetime.now(UTC) - timedelta(days=40)
    _, played, deserted = (new_match(ada) for _ in range(3))
    finish_deal(ada, played), finish_deal(ben, deserted)
    delete_account(ben)
    clock.advance(days=20)
    recent = new_match(ada)
    dry = run("prune", "--dry-run", database_url=database_url)
    assert dry.output.endswith("Would delete 2 empty matches.\n")
    assert len(every_row(database_url)["matches"]) == 4
    run("prune", database_url=database_url)
    left = every_row(database_url)
    for table in ("matches", "match_deals"):
        assert {row[0] for row in left[table]} == {played["id"], recent["id"]}
