"""Games that end, or come to a dead end, with no move that says so."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from app.engine import progress
from tests.browser.driver import Gate
from tests.browser.layouts import path_of

DEAD_END = (Path(__file__).parents[2] / "fixtures" / "streets-24-stuck.txt").read_text().strip()


@pytest.fixture
def nearly_stuck(guest, solver, monkeypatch):
    """One draw from a dead end, which the move is given too little time to prove."""
    monkeypatch.setattr(progress, "GLANCE", 0)
    return guest.deal("streets", layout=DEAD_END.removesuffix(" d"))


def test_a_dead_end_that_takes_a_thorough_look_is_announced_a_moment_later(sit, nearly_stuck):
    table = sit(nearly_stuck)
    with table.page.expect_response("**/moves") as moved:
        table.stock.click()
    assert "No useful move" not in moved.value.text()
    expect(table.bar).to_contain_text("No useful move is left")
    expect(table.page.locator("#announcements")).to_contain_text("No useful move is left")


def test_that_look_holds_up_no_tap_and_its_late_answer_disturbs_nothing(sit, nearly_stuck):
    table = sit(nearly_stuck)
    gate = Gate(table.page, f"**{path_of(nearly_stuck)}")
    table.stock.click()
    look = gate.take()
    stuck = look.fetch()
    assert "No useful move" in stuck.text()
    table.button("Undo").click()
    expect(table.stock).to_have_text("1")

    look.fulfill(response=stuck)
    table.quiet()
    assert (table.stock.text_content(), table.bar.count()) == ("1", 0)


@pytest.mark.usefixtures("rigged")
def test_a_move_after_the_day_has_closed_brings_the_end_screen(sit, guest, clock):
    table = sit(guest.deal(mode="daily"))
    clock.advance(days=2)
    table.stock.click()
    expect(table.page.get_by_role("region", name="Time is up")).to_contain_text("its day closed")
