"""Hints, verdicts, and the questions that come before anything costly."""

import pytest
from playwright.sync_api import expect

from app.solver.pool import SolverBusy, SolverBusyError
from tests.browser.layouts import blocked, laid_out
from tests.support import winning_game


@pytest.mark.usefixtures("solver")
def test_a_hint_lights_up_a_move_that_can_then_be_played(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 3S", "KD 6C"))
    table.button("Hint").click()
    assert table.marked("lit") == ["f3", "AH"]
    expect(table.page.locator("#announcements")).to_contain_text("ace of hearts home from column 1")
    expect(table.page.locator("#assisted")).to_be_visible()
    table.button("Play it").click()
    assert (table.cards("f3"), table.marked("lit")) == ("AH", [])


@pytest.mark.usefixtures("solver")
def test_when_no_card_can_move_the_hint_points_at_the_stock(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 8D", "KH 3S", "KD 6C"))
    table.page.keyboard.press("h")
    assert table.marked("lit") == ["stock"]
    table.button("Close this message").click()
    assert table.marked("lit") == []


@pytest.mark.usefixtures("solver")
def test_show_me_leads_step_by_step_to_the_win(sit, guest):
    number, moves = winning_game()
    game = guest.play(guest.deal(deal=number), *moves[:-14])
    table = sit(game, prefer={"auto_play": True, "auto_finish": True})
    table.button("More").click()
    table.page.get_by_role("button", name="Can I still win? The solver looks at every card").click()
    expect(table.bar).to_contain_text("Yes")
    expect(table.bar).to_contain_text("cards that you have not seen")
    table.button("Show me").click()

    line = table.button("Next").get_attribute("value").split()
    table.play(line[:1], by="drag")
    expect(table.button("Next")).to_have_attribute("value", " ".join(line[1:]))
    table.button("Next").click()
    for _ in line[2:]:
        table.page.keyboard.press("n")
    expect(table.page.get_by_role("region", name="You won!")).to_contain_text("With help")


@pytest.mark.usefixtures("solver")
def test_a_lost_game_is_called_proven_lost(sit, guest):
    table = sit(blocked(guest), size=(1280, 800))
    table.button("Can I still win?").click()
    expect(table.bar).to_contain_text("cannot be won")


def test_a_busy_solver_gets_a_polite_message(sit, guest, site, monkeypatch, expected_errors):
    def busy(*_):
        raise SolverBusyError(SolverBusy())

    monkeypatch.setattr(site.solver, "run_quick", busy)
    expected_errors.append("status of 503")
    table = sit(guest.deal(deal="2"))
    table.button("Hint").click()
    expect(table.warning).to_contain_text("The solver is busy")
    table.stock.click()
    assert table.version == 1


def test_help_in_a_ranked_game_is_confirmed_first(sit, account):
    game = account.play(account.deal(mode="ranked"), "d")
    table = sit(game, player=account)
    table.button("Undo").click()
    expect(table.page.get_by_role("dialog")).to_contain_text("count as not won")
    table.button("Keep playing").click()
    table.idle()
    assert account.game(game) == game

    table.button("Undo").click()
    table.button("Take help").click()
    expect(table.stock).to_have_text("64")
    assert account.game(game)["assisted"]


def test_restart_says_what_it_costs_and_cancel_keeps_everything(sit, guest):
    game = guest.play(guest.deal(deal="2"), *["d"] * 39)
    table = sit(game)
    table.play(["d"])
    table.button("Start again").click()
    question = table.page.get_by_role("dialog")
    expect(question).to_contain_text("You are at move 40")
    expect(question).to_contain_text("a win with help")
    table.page.keyboard.press("Enter")
    expect(question).to_be_hidden()
    assert (table.version, guest.game(game)["assisted"]) == (40, False)

    table.button("Start again").click()
    question.get_by_role("button", name="Start again").click()
    expect(table.stock).to_have_text("64")


def test_resigning_ends_the_game(sit, guest):
    table = sit(guest.deal(deal="2"))
    table.button("More").click()
    table.button("Give up").click()
    table.page.get_by_role("dialog").get_by_role("button", name="Give up").click()
    expect(table.page.get_by_role("region", name="Game over")).to_be_focused()
    table.stock.click()
    assert table.version == 1
