"""A newcomer's first minutes, on a phone."""

from playwright.sync_api import expect

from tests.browser.driver import Driver

BOXES = """() => [...document.querySelectorAll(".columns .card")].map(
    (card) => JSON.stringify([card.offsetLeft, card.offsetTop, card.offsetHeight]))"""


def test_the_offer_outlasts_the_first_taps_and_goes_without_moving_a_card(new_page):
    for size in ((360, 640), (844, 390)):
        table = Driver(new_page(size=size)).open()
        before = table.page.evaluate(BOXES)
        expect(table.page.get_by_role("link", name="Learn to play")).to_be_visible()
        table.play(["d"] * 4)
        expect(table.page.get_by_role("link", name="Learn to play")).to_be_visible()
        table.play(["d"])
        expect(table.page.locator(".bar")).to_have_count(0)
        assert table.page.evaluate(BOXES) == before


def test_a_lesson_is_played_by_tapping(new_page, axe):
    table = Driver(new_page(size=(360, 640))).open("/learn/coming-back")
    page, bar = table.page, table.page.locator(".bar")
    table.card("3").click()
    expect(page.locator("#warning")).to_have_text(
        "The 7♣ needs an 8♣ to go on. There is one at home."
    )
    table.play(["1-f"])
    expect(bar).to_contain_text("Now the 8♣ is covered")
    assert axe(page) == []
    bar.get_by_role("button", name="Try again").click()
    expect(bar).to_contain_text("Goal: Send the A♥ home")
    table.play(["8C-1", "3-1"])
    page.reload()
    table.idle()
    table.play(["3-f"])
    expect(bar).to_be_focused()
    bar.get_by_role("link", name="Next lesson").click()
    expect(page.get_by_role("heading")).to_have_text("Lesson 10: Digging in the waste")
    nine, ace = (table.card("waste", code).bounding_box() for code in ("9C", "AD"))
    assert (nine["y"], nine["x"] < ace["x"]) == (ace["y"], True)  # in the order of play
