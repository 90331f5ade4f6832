"""What a review says, and to whom. These reviews are made by hand."""

import csv
import re
from dataclasses import replace

import pytest

from app.services import upkeep
from app.services.games.advised import played_out
from app.services.reviews import conclusion as c
from app.services.reviews import storing
from app.services.reviews.story import story_of, with_shortcuts
from app.solver.review.report import Cause, Choice, Mistake, Point
from app.web.board.highlight import two_lines
from app.web.graph import graph_of
from app.words import reviews as words
from tests.forms import Page
from tests.reviews import DRAWS, FLAWLESS, ONE_MOMENT, keep_review, line, with_a_moment
from tests.support import Api, board, refused, text_of

SLOPPY = replace(FLAWLESS, choices=tuple(Choice(move, move + 1, 0.2) for move in range(6)))
HOPEFUL = replace(FLAWLESS, chances=(*FLAWLESS.chances[:-1], Point(6, 0.4, Cause.CARDS)))
FRITTERED = replace(FLAWLESS, chances=(FLAWLESS.chances[0], Point(6, 0.01, Cause.PLAYER)))
BRIEF = replace(FLAWLESS, choices=FLAWLESS.choices[:2])


def lost(start, after_moves, end, review=ONE_MOMENT):
    """The moves take the chance from `start` to `after_moves`, and the cards on to `end`."""
    return replace(
        review,
        chances=(
            Point(0, start, Cause.DEAL),
            Point(3, after_moves, Cause.PLAYER),
            Point(6, end, Cause.CARDS),
        ),
        mistakes=tuple(replace(each, better_chance=start) for each in review.mistakes),
    )


@pytest.mark.parametrize(
    ("review", "helped", "won", "expected"),
    [
        (FLAWLESS, (), False, c.CardsWereAgainstYou()),
        (FLAWLESS, {1}, False, c.CardsWereAgainstYou()),
        (FLAWLESS, range(6), False, c.LostWithHelp()),
        (SLOPPY, (), False, c.SlipsAddedUp()),
        (FRITTERED, (), False, c.SlipsAddedUp()),
        (HOPEFUL, (), False, c.StoppedTooSoon()),
        (lost(0.3, 0.3, 0.15, FLAWLESS), (), False, c.StoppedWithAChance()),
        (lost(0.94, 0.35, 0.31, FLAWLESS), (), False, c.StoppedAfterSlips()),
        (lost(0.82, 0.31, 0.75), (), False, c.StoppedTooSoon()),
        (lost(0.98, 0.1, 0), (), False, c.ThereToBeWon(1)),
        (lost(0.4, 0.05, 0), (), False, c.MostlyThePlay(1)),
        (lost(0.33, 0.13, 0), (), False, c.PartlyTheCards(1)),
        (lost(0.37, 0.25, 0), (), False, c.MostlyTheCards(1)),
        (lost(0.9, 0.8, 0), (), False, c.MostlyTheCards(1)),
        (BRIEF, (), False, c.TooLittleToJudge()),
        (replace(FLAWLESS, complete=False), (), False, c.StillLooking()),
        (FLAWLESS, (), True, c.WonWell()),
        (FLAWLESS, range(6), True, c.WonWithHelp()),
        (SLOPPY, (), True, c.WonWithSlips()),
        (ONE_MOMENT, (), True, c.WonDespite(1)),
    ],
)
def test_the_conclusion_says_only_what_is_so(review, helped, won, expected):
    assert c.conclude(review, helped, 6, won=won) == expected


def test_bad_cards_are_no_excuse_for_worse_play():
    story = story_of(lost(0.5, 0.15, 0, FLAWLESS), board("KD"), line("d"), (), won=False)
    assert words.how_it_went(story)[-1] == "The cards were no help, but your moves cost you more."


def test_only_a_won_game_is_certain():
    shown = [words.chance(chance) for chance in (0, 0.009, 0.01, 0.99, 0.996, 1)]
    assert shown == ["under 1%", "under 1%", "1%", "99%", "over 99%", "over 99%"]
    assert words.chance(0.9, won=True) == "100%"


def test_a_review_is_stored_whole():
    assert storing.read(storing.written(ONE_MOMENT)) == ONE_MOMENT


def test_a_long_line_is_told_in_few_sentences():
    start = board("AS", "3H 2H AH", "9C", stock="KD KC", redeals=1)
    assert words.steps(played_out(start, line("1-f 2-f 2-f 2-f d d"))) == [
        "Send the ace of spades home from column 1.",
        "Send the ace of hearts, the 2 of hearts and the 3 of hearts home.",
        "Draw 2 cards.",
    ]


def test_a_run_carried_card_by_card_is_one_step():
    start = board("KD 9S 8S", "TS", "", "", stock="KC")
    for singles in ("1-3 1-2 3-2 d", "1-4 1-2 4-2 d"):
        assert with_shortcuts(start, line(singles)) == list(line("1-2x2 d"))
    assert with_shortcuts(start, line("1-3 1-2 d")) == list(line("1-3 1-2 d"))


def test_a_card_that_both_lines_move_has_both_marks():
    start = board("KD 9S", "TS", "")
    lit = two_lines(played_out(start, line("1-3")), played_out(start, line("1-2")))
    assert lit.on_card(start.columns[0][-1].id) == " data-lit data-played"


def test_a_moment_is_marked_at_the_chance_that_was_there():
    (mark,) = graph_of(ONE_MOMENT, 8).marks
    assert (mark.x, mark.y) == (25, 15)  # 34% on a scale that ends at 40%


def test_a_game_given_up_with_a_chance_is_played_on(site, guest):
    game = keep_review(site, with_a_moment(site, guest), lost(0.5, 0.1, 0.75))
    page = guest.client.get(f"/games/{game['id']}/review")
    assert (
        "was 50%. At its best, after move 6, it was 75%. When you stopped, it was 75%. "
        "On the whole, the cards were kind. Your moves cost you much of your chance."
    ) in text_of(page)
    assert Page(page).form("Play on from where you stopped").fields["move"] == "6"


@pytest.mark.parametrize(
    ("left", "mark"), [(0.01, "This is where it was lost"), (0.3, "This mattered most")]
)
def test_the_moment_that_mattered_most_is_marked(site, guest, left, mark):
    worst = Mistake(4, line("d"), line("2-1 2-f d"), chance=left, better_chance=0.9)
    chances = (Point(0, 0.9, Cause.DEAL), Point(4, left, Cause.PLAYER), Point(6, 0, Cause.CARDS))
    review = replace(ONE_MOMENT, chances=chances, mistakes=(*ONE_MOMENT.mistakes, worst))
    game = keep_review(site, with_a_moment(site, guest), review)
    told = text_of(guest.client.get(f"/games/{game['id']}/review"))
    assert f"2 After move 4 {mark}" in told
    assert "1 After move 2 This" not in told


def test_the_waste_is_spread_where_a_line_digs_into_it():
    start = board("KD TS", "", waste="8S 9S", stock="KC")
    for better, digs in ("w-1 d", False), ("w-1 w-1 d", True):
        review = replace(FLAWLESS, mistakes=(Mistake(0, line("d"), line(better), 0.1, 0.3),))
        (moment,) = story_of(review, start, line("d"), (), won=False).moments
        assert moment.digs_the_waste is digs


def test_too_few_choices_show_no_accuracy(site, guest):
    game = with_a_moment(site, guest)
    path = f"/games/{game['id']}"
    assert "How this is counted" in text_of(guest.client.get(f"{path}/review"))
    keep_review(site, game, BRIEF)
    assert "too few choices to get an accuracy" in text_of(guest.client.get(f"{path}/review"))
    assert guest.get(f"{path}/review").json()["accuracy"] == 100
    keep_review(site, game, replace(FLAWLESS, choices=()))
    assert text_of(guest.client.get(f"{path}/accuracy")) == "Too few choices"


def test_the_end_screen_says_why_help_leaves_no_accuracy(site, guest):
    game = guest.play(guest.deal(deal="2"), *DRAWS, "restart", "d", "resign")
    keep_review(site, game, replace(FLAWLESS, choices=FLAWLESS.choices[:1]))
    assert "Every choice had help" in guest.client.get(f"/games/{game['id']}/accuracy").text


def test_after_a_loss_the_one_first_step_is_the_review(site, guest):
    page = guest.client.get(f"/games/{with_a_moment(site, guest)['id']}").text
    ending = page.partition('id="ending"')[2].partition("</section>")[0]
    assert re.findall('primary"[^>]*>([^<]+)', ending) == ["Review this game"]


def test_a_review_of_no_moves_has_no_scripts_to_step_through_them(site, guest):
    game = keep_review(site, guest.play(guest.deal(deal="2"), "resign"), FLAWLESS)
    assert "pages/replay" not in guest.client.get(f"/games/{game['id']}/review").text


def test_pruning_takes_a_review_and_leaves_its_accuracy(site, clock, guest):
    guest.get(f"/games/{with_a_moment(site, guest)['id']}/review")
    clock.advance(days=31)
    assert upkeep.prune_findings(site) == 1
    assert guest.get("/me/games").json()["games"][0]["accuracy"] == 100


def test_a_moment_is_shown_in_words(site, guest):
    game = with_a_moment(site, guest)
    page = guest.client.get(f"/games/{game['id']}/review")
    told = text_of(page)
    assert "You played Chance: 12% Draw a card." in told
    assert (
        "Better play Chance: 34% Move the 9 of spades from column 2 to column 1. "
        "Send the ace of diamonds home from column 2. Draw a card. Why?"
    ) in told
    assert "the cards were unkind. Your moves cost you little or nothing." in told
    assert "2-1" not in told
    assert re.findall(r'data-card="(\w+)"[^>]*data-lit', page.text) == ["AD", "9S"]
    assert re.search('data-pile="stock"[^>]* data-played', page.text)

    answer = guest.get(f"/games/{game['id']}/review").json()
    assert answer["mistakes"][0].pop("reason") in told
    assert answer["mistakes"] == [
        {
            "move": 2,
            "played": ["d"],
            "better": ["2-1", "2-f", "d"],
            "chance": 0.12,
            "better_chance": 0.34,
        }
    ]


def test_a_blameless_loss_is_called_one_and_rough_chances_are_too(site, guest):
    game = guest.play(guest.deal(deal="2"), *DRAWS, "resign")
    for rough in (False, True):
        keep_review(site, game, replace(FLAWLESS, rough=rough))
        told = text_of(guest.client.get(f"/games/{game['id']}/review"))
        assert "You played this well. The cards were against you." in told
        assert ("chances are only rough" in told) == rough


def test_the_graph_leads_to_its_positions_without_scripts(site, guest):
    path = f"/games/{with_a_moment(site, guest)['id']}/review"
    assert 'href="?move=3#graph"' in guest.client.get(path).text
    page = guest.client.get(f"{path}?move=3")
    assert "Move 3 of 6. Draw a card. Your chance here was 15%." in text_of(page)
    assert ' id="position">' in page.text
    assert Page(page).form("Play on from here").fields["move"] == "3"


def test_the_accuracy_is_kept_with_the_game(site, guest):
    game = keep_review(site, guest.play(guest.deal(deal="2"), *DRAWS, "resign"), SLOPPY)
    path, figure = f"/games/{game['id']}", SLOPPY.accuracy()
    assert guest.get("/me/games").json()["games"][0]["accuracy"] is None
    assert f"{path}/accuracy" in guest.client.get(path).text
    assert text_of(guest.client.get(f"{path}/accuracy")) == f"{round(figure)} of 100"

    guest.register("Ada")
    for page in (path, f"{path}/result", "/history"):
        assert f"Accuracy {round(figure)}" in text_of(guest.client.get(page))
    for listing in ("/me/games", "/me/export"):
        assert guest.get(listing).json()["games"][0]["accuracy"] == figure
    (row,) = csv.DictReader(guest.client.get("/account/games.csv").text.splitlines())
    assert row["accuracy"] == str(figure)
    for command in ("undo", "restart"):  # so it cannot go stale
        refused(guest.try_move(game, command), 422)


@pytest.mark.usefixtures("deal_two")
@pytest.mark.parametrize("mode", ["ranked", "daily"])
def test_nothing_is_shown_until_the_game_ends(site, account, new_guest, mode):
    game = account.play(account.deal(mode=mode), *DRAWS, "undo", "d", confirm=True)
    path = f"/games/{game['id']}"
    keep_review(site, game, ONE_MOMENT)
    refused(account.get(f"{path}/review"), 403)
    refused(account.post(f"{path}/try-again", move=0), 403)
    refused(account.post(f"{path}/chance", version=game["version"], confirm=True), 403)
    for page in ("review", "review?move=2", "accuracy", "coach", "hindsight"):
        assert account.client.get(f"{path}/{page}").status_code == 403
    assert 'value="chance"' not in account.client.get(path).text

    account.play(game, "resign")
    assert account.get(f"{path}/review").json()["complete"]
    refused(new_guest().get(f"{path}/review"), 404)
    for page in (path, "/history", f"{path}/result", *["/daily"] * (mode == "daily")):
        assert f"{path}/review" in Page(account.client.get(page)).links
    further = {f"{path}/coach", f"{path}/hindsight"}
    offered = further & set(Page(account.client.get(f"{path}/review")).links)
    assert offered == (set() if mode == "daily" else further)
    if mode == "daily":
        assert {account.client.get(page).status_code for page in further} == {403}


@pytest.mark.usefixtures("deal_two")
def test_a_guests_daily_is_not_reviewed_beside_the_accounts_open_one(site, account, new_client):
    attempt = account.deal(mode="daily")
    scout = Api(new_client()).as_guest()
    path = f"/games/{with_a_moment(site, scout, mode='daily')['id']}"
    scout.sign_in("Ada")
    assert "still playing this deal" in refused(account.get(f"{path}/review"), 403)
    refused(account.post(f"{path}/try-again", move=2), 403)
    account.play(attempt, "resign")
    assert account.get(f"{path}/review").status_code == 200
