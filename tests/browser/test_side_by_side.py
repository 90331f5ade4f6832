"""Stepping through two games of a match."""

import pytest
from playwright.sync_api import expect

from tests.matching import deal_in, finish_deal, new_match

pytestmark = pytest.mark.usefixtures("rigged")


@pytest.fixture
def compared(site, new_account):
    site.background.close()  # par is not needed
    ada, other = new_account("Ada"), new_account("W" * 30)
    match = new_match(ada)
    ada.play(deal_in(ada, match), "d", "2-1", "2-f", "8-7", *"d" * 7, "resign")
    other.play(deal_in(other, match), "d", "2-1", "2-f", *"d" * 5, "resign")
    return ada, f"/matches/{match['id']}/deals/1"


def test_quick_steps_all_count_and_the_place_is_kept(new_page, compared, axe):
    ada, path = compared
    page = new_page(player=ada, size=(360, 640), reduced_motion="no-preference")
    caption = page.locator("#caption")
    page.goto(path)
    assert axe(page) == []
    page.locator("#compare").click()
    expect(caption).to_contain_text("They part here.")
    for part in ("#left .differs", "#right .plays", "[data-step=on]"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.95)
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    assert axe(page) == []

    held = []
    page.route("**/compare?*", lambda route: held.append(route), times=1)
    page.get_by_role("link", name="Next card").click(click_count=5)
    page.keyboard.press("ArrowLeft")
    expect(page.get_by_label("Cards drawn")).to_have_value("5")
    held.pop().continue_()
    expect(page.get_by_role("status")).to_contain_text("Card 5 of 8")

    page.get_by_role("link", name="Where they parted").click()
    page.get_by_role("link", name="Only in this game").click()
    expect(caption).to_contain_text("Move 3 of 3.")
    expect(page.locator("#left-move-3")).to_be_focused()
    page.keyboard.press("Shift+ArrowLeft")
    expect(caption).to_contain_text("Move 2 of 3.")
    page.get_by_role("link", name="Results of this deal").click()
    page.wait_for_url(f"**{path}")
    page.go_back()
    expect(caption).to_contain_text("Move 2 of 3.")
    page.reload()
    page.get_by_role("link", name="Next move").click()
    expect(caption).to_contain_text("Move 3 of 3.")


def test_the_slider_works_without_scripts(new_page, compared):
    ada, path = compared
    page = new_page(player=ada, java_script_enabled=False)
    page.goto(f"{path}/compare")
    page.get_by_label("Cards drawn").fill("7")
    page.get_by_role("button", name="Go", exact=True).click()
    expect(page.locator("#right")).to_contain_text("This game ended at card 6.")


def test_a_phone_shows_whole_names_and_every_rank(new_page, site, new_account):
    site.background.close()
    ada, other = new_account("Ada"), new_account("Margaret")
    match = new_match(ada)
    finish_deal(ada, match, 40), finish_deal(other, match, 1)
    page = new_page(player=ada, size=(360, 640))
    path = f"/matches/{match['id']}"
    for address in (path, f"{path}/deals/1"):
        page.goto(address)
        name = page.locator("tbody bdi", has_text="Margaret")
        assert name.evaluate("name => name.getClientRects().length") == 1

    page.goto(f"{path}/deals/1/compare?card=40")
    columns = page.locator("#left .columns .pile")
    strips = columns.evaluate_all(
        "all => all.map(pile => [...pile.children].map(card => card.offsetHeight))"
    )
    longest = max(strips, key=len)
    assert len(longest) >= 6
    assert min(longest) >= 14
