"""The choice of level, beside New game."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver

OVERFLOWS = """() => [...document.querySelectorAll(".about, .tools, #levels .menu")]
  .filter((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const room = Math.min(left, top, innerWidth - right, innerHeight - bottom);
    return room < 0 || part.scrollWidth > part.clientWidth + 1;
  })
  .map((part) => part.className)"""


@pytest.mark.parametrize("locale", ["de-DE", "es-ES", "fr-FR"])
def test_the_row_above_the_table_fits_in_each_language(new_page, locale):
    page = new_page(locale=locale)
    page.goto("/")
    page.locator("#levels summary").click()
    for width in 1440, 1280, 1152, 832:
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate(OVERFLOWS) == [], width


def test_a_level_is_chosen_at_any_size_and_new_game_follows_it(new_page):
    page = Driver(new_page()).open("/").page
    choice, hard = page.locator("#levels summary"), page.get_by_role("button", name="Hard Can be")
    expect(page.locator("#level")).to_contain_text("Easy")
    choice.press("Enter")
    for width, height in (1440, 900), (1152, 700), (832, 700), (844, 390), (360, 640):
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOWS) == [], width
    choice.press("Escape")
    expect(hard).to_be_hidden()

    choice.press("Enter")
    hard.click()
    expect(page.locator("#level")).to_contain_text("Hard")
    with page.expect_navigation():
        page.get_by_role("button", name="New game", exact=True).press("Enter")
    expect(page.locator("#level")).to_contain_text("Hard")
