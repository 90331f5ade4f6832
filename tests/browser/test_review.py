"""From the end screen to the review, and back to the table."""

from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.reviews import DRAWS, ONE_MOMENT, keep_review


def test_a_review_fills_in_shows_a_position_and_is_tried_again(new_page, site, guest, monkeypatch):
    monkeypatch.setattr(site.solver, "warm_up", lambda: False)  # this review is made by hand
    game = guest.play(guest.deal(deal="2"), *DRAWS)
    keep_review(site, game, replace(ONE_MOMENT, complete=False))
    page = new_page(player=guest, size=(768, 1024))
    page.goto(f"/games/{game['id']}")
    page.get_by_text("More", exact=True).click()
    page.locator("#more").get_by_role("button", name="Give up").click()
    page.locator("#resign").get_by_role("button", name="Give up").click()
    expect(page.locator("#accuracy")).to_have_text("100 of 100")

    page.get_by_role("link", name="Review").click()
    page.wait_for_url("**/review")
    page.locator('#plot [data-pick="4"]').click()
    expect(page.locator(".caption")).to_contain_text("Move 4 of 6.")
    place = page.locator("#frame").bounding_box()
    keep_review(site, game, ONE_MOMENT)
    expect(page.locator("#verdict")).to_contain_text("mostly the cards")
    assert page.locator("#frame").bounding_box() == place
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#cursor")).to_have_attribute("x1", "50%")
    expect(page.locator("#play-on-from")).to_have_value("3")

    page.get_by_role("button", name="Try again").dblclick()
    table = Driver(page)
    expect(table.bar).to_contain_text("Move the 9 of spades")
    page.wait_for_load_state()  # the words come before the script that listens for keys
    for step in ("Send the ace of diamonds", "Draw a card", "That was the better line."):
        page.keyboard.press("n")
        expect(table.bar.locator("b")).to_contain_text(step)
    assert len(guest.get("/me/export").json()["games"]) == 2
    page.get_by_role("link", name="Back to the review").click()
    expect(page.locator("#moment-1")).to_be_visible()
