"""Larger cards, contrast and speed, as a player chooses them."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.table.test_layout import LEGIBILITY, SIZES, resized

WHITE = "rgb(255, 255, 255)"


def rank_heights(table):
    sizes = [*SIZES[:3], (768, 1024)]
    found = []
    for _ in resized(table, sizes):
        expect(table.page.locator(".larger-cards")).to_be_in_viewport(ratio=1)
        found.append(table.page.evaluate(LEGIBILITY)[1])
    return found


def dealt(page):
    return [card.get_attribute("data-card") for card in page.locator("#pile-1 .card").all()]


def test_larger_cards_is_one_tap_on_every_screen_and_so_is_the_way_back(table):
    table.open("/")
    cards, before = dealt(table.page), rank_heights(table)
    with table.page.expect_navigation():
        table.button("Larger cards").click()
    assert dealt(table.page) == cards
    for small, large in zip(before, rank_heights(table), strict=True):
        assert large >= 1.35 * small
    with table.page.expect_navigation():
        table.button("Smaller cards").press("Enter")
    assert rank_heights(table) == before


def test_larger_cards_needs_no_scripts(new_page):
    page = new_page(java_script_enabled=False)
    page.goto("/learn/going-home")
    page.get_by_role("button", name="Larger cards").click()
    expect(page.get_by_role("button", name="Smaller cards")).to_be_visible()
    assert page.url.endswith("/learn/going-home")


def test_a_choice_shows_at_once_and_cancel_takes_it_back(table):
    page, root = table.open().page, table.page.locator("html")
    table.button("More").click()
    table.button("Settings").click()
    page.get_by_label("Large print").check()
    page.get_by_label("Contrast").select_option("high")
    page.get_by_label("Cards move").select_option("slow")
    expect(root).to_have_css("font-size", "20px")
    expect(page.locator("#table")).to_have_css("color", WHITE)
    expect(root).to_have_css("--pace", "2")
    table.button("Cancel").click()
    expect(root).to_have_css("font-size", "16px")
    expect(page.locator("#table")).not_to_have_css("color", WHITE)
    expect(root).to_have_css("--pace", "1")


def test_contrast_follows_the_device_until_it_is_chosen(page):
    for chosen, high_on in {"system": ["more"], "normal": [], "high": ["more", "less"]}.items():
        Driver(page).prefer(contrast=chosen).open()
        for device in "more", "less":
            page.emulate_media(contrast="more" if device == "more" else "no-preference")
            colour = page.locator("#table").evaluate("table => getComputedStyle(table).color")
            assert (colour == WHITE) == (device in high_on), (chosen, device)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_in_high_contrast_a_felt_is_the_colour_of_its_sample(table, theme):
    page = table.prefer(contrast="high", theme=theme, felt="blue").open().page
    page.goto("/preferences")
    deep_blue = "rgb(6, 38, 74)"
    expect(page.locator(".sample[data-felt=blue]")).to_have_css("background-color", deep_blue)
    expect(table.open().page.locator("body")).to_have_css("background-color", deep_blue)


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_forced_colours_leave_the_cards_their_own(page, scheme):
    page.emulate_media(forced_colors="active", color_scheme=scheme)
    table = Driver(page).open()
    card = page.locator(".columns .card[data-to]").first
    card.click(button="right")
    table.idle()
    look = "(element, name) => getComputedStyle(element, '::before')[name]"
    assert "rgb(255, 212, 0)" in card.evaluate(look, "boxShadow")
    assert "url(" in card.evaluate(look, "backgroundImage")
    assert page.locator("#pile-1 .card").first.evaluate(look, "backgroundColor") == WHITE
    assert WHITE in table.pile("waste").evaluate(look, "boxShadow")
