"""What counts in a player's own statistics, and their history."""

import pytest

from app.engine.deals import numbered_deal
from app.engine.variants import FORTY_THIEVES
from app.engine.writer import layout_text
from app.services import paging
from tests.forms import Page
from tests.support import WINS, refused, text_of, winning_game

RESULTS = ["/stats", "/history", "/leaderboard"]


def stats(player, **query):
    return player.get("/me/stats", **query).json()


def test_practice_counts_from_its_first_move(guest):
    game = guest.deal()
    guest.play(guest.deal(), "resign")
    assert (stats(guest)["played"], stats(guest)["win_rate"]) == (0, None)
    guest.play(game, "d", "undo")
    assert (stats(guest)["played"], stats(guest)["won"]) == (1, 0)


def test_win_abandon_win_is_a_streak_of_one(guest, win):
    win(guest, guest.deal("lucas", deal=winning_game("lucas")[0]))
    guest.play(guest.deal(), "d")
    assert stats(guest)["current_streak"] == 1
    game = guest.deal(deal=winning_game()[0])
    assert stats(guest)["current_streak"] == 0
    win(guest, game)
    figures = stats(guest)
    assert (figures["current_streak"], figures["best_streak"]) == (1, 1)
    assert (figures["played"], figures["won"], figures["win_rate"]) == (3, 2, pytest.approx(2 / 3))
    assert figures["average_home"] == pytest.approx(208 / 3)
    assert stats(guest, variant="lucas")["played"] == 1


def test_clean_and_assisted_wins_are_apart_and_only_clean_ones_set_records(guest, win):
    number, _ = winning_game("josephine")
    win(guest, guest.play(guest.deal("josephine", deal=number), "d", "undo"))
    assert stats(guest)["fewest_moves"] is None
    number, moves = winning_game()
    win(guest, guest.deal(deal=number))
    figures = stats(guest)
    assert (figures["won"], figures["won_clean"], figures["won_assisted"]) == (2, 1, 1)
    assert (figures["fewest_moves"], figures["current_streak"]) == (len(moves), 2)
    page = text_of(guest.client.get("/stats"))
    assert "1 without help 1 with help" in page
    assert "After 2 games, your win rate is 100%" in page
    assert "Won: 2 games" in page


def test_time_counts_play_not_a_tab_left_open(guest, clock):
    game = guest.deal()
    for pause in ({"hours": 1}, {"seconds": 7}, {"days": 2}, {"seconds": 3}):
        clock.advance(**pause)
        game = guest.play(game, "d")
    assert guest.get("/me/export").json()["games"][0]["seconds"] == 7 + 120 + 3


def test_other_deals_and_rules_are_counted_apart(guest):
    guest.play(guest.deal(deal="5"), "d")
    layout = layout_text(numbered_deal(FORTY_THIEVES, 6))
    for options in ({"deal": "5"}, {"deal": "9", "rules": "runs=yes"}, {"layout": layout}):
        guest.play(guest.deal(**options), "d")
    guest.play(guest.deal(deal="10", rules="decks=2"), "d")
    figures = stats(guest)
    assert figures["played"] == 2
    apart = {kind: counted["played"] for kind, counted in figures["apart"].items()}
    assert apart == {"repeat": 1, "house-rules": 1, "typed": 1}


def test_a_deal_that_could_have_been_reviewed_is_no_first_play(guest):
    guest.play(guest.deal(deal="5"), "resign")
    guest.play(guest.deal(deal="5"), "d")
    assert (stats(guest)["played"], list(stats(guest)["apart"])) == (0, ["repeat"])


def test_an_imported_record_never_adds_to_anyones_wins(guest):
    record = (WINS / "forty-thieves.txt").read_text()
    assert guest.deal(layout=record)["status"] == "won"
    all_but_one, last = record.rsplit(maxsplit=1)
    assert guest.play(guest.deal(layout=all_but_one), last)["status"] == "won"
    assert (stats(guest)["played"], stats(guest)["apart"]) == (0, {})


def test_the_history_is_paged_and_offers_what_each_game_allows(guest, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    ended = guest.play(guest.deal(deal="3"), "d", "resign")
    games = [guest.play(guest.deal(), "d") for _ in range(2)]
    first, second = (guest.get("/me/games", page=page).json() for page in (1, 2))
    assert [game["id"] for game in first["games"]] == [games[1]["id"], games[0]["id"]]
    assert (first["more"], second["more"], second["games"][0]["deal"]) == (True, False, "3")
    assert text_of(guest.client.get("/history")).count("Play on") == 2
    assert f"/games/{ended['id']}/result" in guest.client.get("/history?page=2").text


def test_a_newcomers_pages_say_how_to_begin_and_store_nothing(client):
    assert "counts here from its first move" in client.get("/stats").text
    assert "Every game you begin" in client.get("/history").text
    assert not client.cookies


def test_the_page_opens_on_everything_and_can_be_narrowed(guest):
    for _ in range(2):
        guest.play(guest.deal(winnable="easy"), "d")
    page = text_of(guest.client.get("/stats"))
    assert "All deals Easy deal Played 2" in page
    guest.play(guest.deal(deal="2"), "2-1", "2-f")
    assert "cards home went from 0 at first to 1 lately" in text_of(guest.client.get("/stats"))
    assert "Played 1 Cards home 1 Won" in text_of(guest.client.get("/stats?deals=standard"))

    figures = stats(guest, deals="easy")
    assert (figures["played"], figures["chosen"]["played"], len(figures["over_time"])) == (1, 2, 2)
    assert (list(figures["apart"]), list(figures["levels"])) == (["winnable"], ["easy"])
    assert "The choices are all, standard" in refused(guest.get("/me/stats", deals="odd"), 422)


def test_the_page_leaves_out_what_says_nothing(guest, win):
    assert "How this is counted" not in guest.client.get("/stats").text
    win(guest, guest.deal(deal=winning_game()[0]))
    page = text_of(guest.client.get("/stats"))
    assert "Cards home 104 Won" in page
    assert "How this is counted" in page
    assert not any(words in page for words in ("likely", "Wilson", "truest", "on average"))


@pytest.mark.parametrize("path", RESULTS)
def test_the_results_pages_lead_to_each_other(client, path):
    page = client.get(path)
    assert set(RESULTS) <= set(Page(page).links)
    assert f'<a href="{path}" aria-current="page">' in page.text.partition("<main")[2]


def test_exact_terms_are_folded_away(guest, win):
    guest.play(guest.deal(), "d")
    win(guest, guest.deal(deal=winning_game()[0]))
    for path in ("/stats", "/leaderboard"):
        in_front, _, behind = text_of(guest.client.get(path)).partition("How this is counted")
        assert ("Wilson" in in_front, "Wilson" in behind) == (False, True)


def test_an_easy_deal_is_called_so_after_the_game(guest):
    game = guest.play(guest.deal(winnable="easy"), "d", "resign")
    assert "Easy deal · Deal" in text_of(guest.client.get(f"/games/{game['id']}/result"))
