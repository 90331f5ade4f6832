"""Cards home, the end screen and local times, as a phone in another time zone shows them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver


@pytest.mark.usefixtures("rigged")
def test_a_daily_on_a_phone_in_auckland(new_page, account, site, axe, monkeypatch):
    monkeypatch.setattr(site.solver, "warm_up", lambda: False)
    game = account.deal(mode="daily")
    page = new_page(
        player=account,
        size=(360, 640),
        timezone_id="Pacific/Auckland",
        locale="en-GB",
        permissions=["clipboard-read", "clipboard-write"],
    )
    table = Driver(page)
    table.open(f"/games/{game['id']}")
    table.play(["2-1"])
    expect(page.locator("#cards-home")).to_have_text("1")
    page.get_by_text("More", exact=True).click()
    page.locator("#more").get_by_role("button", name="Give up").click()
    page.locator("#resign").get_by_role("button", name="Give up").click()

    ending = page.locator("#ending")
    expect(ending).to_contain_text("Next daily in 12 h 0 min, at 13:00.")
    assert ending.evaluate("panel => panel.scrollHeight <= panel.clientHeight")
    assert axe(page) == []
    ending.get_by_role("button", name="Copy").click()
    expect(ending.get_by_role("button", name="Copied")).to_be_visible()
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Forty Thieves daily, 10 Mar 2027\n□□□□□□□□ 1 of 104 cards home\nhttp")

    page.goto("/history")
    expect(page.locator("time")).to_have_text("11 Mar 2027")
    page.goto("/daily")
    page.get_by_role("link", name="9", exact=True).click()
    expect(page.locator("#daily")).to_contain_text("from 9 March at 13:00 to 10 March at 13:00.")

    american = new_page(timezone_id="America/Los_Angeles", locale="en-US")
    american.goto("/daily")
    expect(american.locator("#daily")).to_contain_text("from 9 March at 4:00 pm")
