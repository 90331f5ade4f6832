"""A browser that lacks something gets the plain forms, or a notice. Here Chromium is made to."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.layouts import path_of


def without(feature):
    return lambda page: page.add_init_script(f"delete {feature}")


def serving(path, text):
    """Adds `text` to the end of one of the site's files."""

    def add(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text() + text)

    return lambda page: page.route(f"**/{path}", add)


def losing(path):
    return lambda page: page.route(f"**/{path}", lambda route: route.abort())


def knowing_no_modules(page):
    without("HTMLScriptElement.prototype.noModule")(page)
    page.route("**/js/**/main.js", lambda route: route.fulfill(content_type="text/javascript"))


FAULTS = {
    "no modules": knowing_no_modules,
    "no dialogs": without("window.HTMLDialogElement"),
    "a module does not parse": serving("table/keys.js", "\n@"),
    "a module does not load": losing("table/queue.js"),
    "htmx does not load": losing("htmx.esm.min.js"),
    "the start fails half way": without("window.MutationObserver"),
}


@pytest.fixture(autouse=True)
def errors_are_expected(expected_errors):
    expected_errors += ["Uncaught", "ERR_FAILED"]


def submit(table, button):
    with table.page.expect_navigation():
        button.click()
    expect(table.page.get_by_label("Every move")).to_be_visible()


@pytest.mark.parametrize("fault", FAULTS)
def test_the_table_plays_through_plain_forms(page, fault):
    FAULTS[fault](page)
    table = Driver(page)
    page.goto("/play/forty-thieves/2?rules=redeals%3D1", wait_until="commit")
    expect(page.get_by_label("Every move")).to_be_visible()
    table.button("More").click()
    submit(table, table.button("Settings"))
    submit(table, page.get_by_role("dialog").get_by_role("link", name="Cancel"))
    assert "redeals" in page.url
    submit(table, table.stock)
    expect(table.stock).to_have_text("63")


def test_a_lack_that_shows_only_in_play_loses_no_move_and_a_reload_tries_again(sit, guest):
    table = sit(guest.deal(deal="2"), has_touch=False)
    page = table.page
    page.evaluate("Document.parseHTMLUnsafe = window.DOMParser = undefined")
    submit(table, table.stock)
    expect(table.stock).to_have_text("63")
    submit(table, table.stock)
    expect(table.stock).to_have_text("62")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-scripted", "")


def test_an_error_that_is_not_ours_changes_nothing(sit, guest):
    table = sit(guest.deal(deal="2"))
    table.page.evaluate("reportError(new TypeError('from an extension'))")
    table.play(["d"])
    expect(table.page.locator("html")).to_have_attribute("data-scripted", "")


@pytest.mark.parametrize("fault", ["no dialogs", "htmx does not load"])
def test_a_replay_steps_through_plain_links(new_page, guest, fault):
    game = guest.play(guest.deal(deal="2"), "d", "d", "resign")
    page = new_page(player=guest)
    FAULTS[fault](page)
    page.goto(f"/replays/{game['id']}?move=0")
    expect(page.get_by_role("button", name="Go")).to_be_visible()
    with page.expect_request(lambda request: request.is_navigation_request()):
        page.locator("[data-step='on']").click()
    expect(page.locator(".caption")).to_have_attribute("data-move", "1")


def test_a_dialog_that_was_asked_for_before_the_scripts_came_is_taken_over(sit, guest):
    game = guest.play(guest.deal(deal="2"), "d")
    page = sit(game).open(f"{path_of(game)}?open=resign").page
    expect(page.locator("#resign:modal")).to_be_visible()
    page.keyboard.press("Escape")
    page.reload()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_styles_that_are_too_old_bring_a_notice(table):
    def unknown(route):
        response = route.fetch()
        route.fulfill(response=response, body=response.text().replace(":where(", ":unknown("))

    notice = table.page.get_by_text("This browser is too old")
    table.open()
    expect(notice).to_be_hidden()
    table.page.route("**/*.css", unknown)
    table.open()
    expect(notice).to_be_in_viewport()
