"""What the table does, and says, while the server is not answering."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from app.services.batches import MOST_IN_BATCH
from tests.browser.driver import Driver, Gate
from tests.browser.layouts import laid_out, path_of


@pytest.fixture
def stopped(new_page, guest, expected_errors):
    """Opens a game on a page whose time passes only when the test says so."""
    expected_errors += ["ERR_FAILED", "ERR_INTERNET_DISCONNECTED", "status of (50.|429)"]

    def open_game(game):
        page = new_page(player=guest)
        page.clock.install(time=0)
        table = Driver(page).open(path_of(game))
        page.clock.pause_at(3600)
        return table, page, page.locator("#connection")

    return open_game


def draw(table, times):
    table.stock.evaluate("(stock, times) => { while (times--) stock.click(); }", times)


def test_five_quick_draws_show_at_once_and_take_two_requests(stopped, guest):
    table, page, notice = stopped(guest.deal(deal="2"))
    gate = Gate(page)
    for count in range(1, 6):
        table.stock.click()
        assert table.stock.get_attribute("data-is-pressed") == str(count)
    page.clock.run_for(1200)
    assert notice.text_content() == ""
    gate.open()
    expect(table.stock).to_have_text("59")
    assert (len(gate.seen), table.stock.get_attribute("data-is-pressed")) == (2, None)


def test_taps_choices_and_drops_go_together(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 5H", "KH 5H", "KD 4H", "KC 9S", "QC 8S"))
    gate = Gate(table.page)
    table.stock.click()
    for pile in "143":
        table.card(pile).click()
    table.drag("6-5")
    for key in "uy":
        table.page.keyboard.press(key)
    gate.open()
    assert [table.cards(pile) for pile in "135"] == ["2H", "KH 5H 4H", "KC 9S 8S"]
    assert len({request.post_data for request in gate.seen}) == 2


def test_a_minute_in_a_tunnel_is_told_of_throughout_and_loses_nothing(stopped, guest):
    game = guest.deal(deal="9", rules="decks=1 columns=12 redeals=unlimited")
    table, page, notice = stopped(game)
    gate = Gate(page)
    draw(table, MOST_IN_BATCH + 3)
    expect(table.warning).to_contain_text("Too many taps")
    page.clock.run_for(1999)
    assert notice.text_content() == "Waiting for the site…"
    for _ in range(4):
        gate.take()  # and never answer
        page.clock.fast_forward(15_000)
        expect(notice).to_contain_text("Your taps will be played")
    gate.open()
    expect(notice).to_be_empty()
    assert guest.game(game)["version"] == MOST_IN_BATCH
    assert len({parse_qs(request.post_data)["batch"][0] for request in gate.seen}) == 2


def test_a_pause_that_is_asked_for_is_kept(stopped, guest):
    table, page, notice = stopped(guest.deal(deal="2"))
    gate = Gate(page)
    draw(table, 2)
    gate.take().fulfill(status=429, headers={"Retry-After": "30"})
    expect(notice).to_contain_text("asked for a pause")
    gate.open()
    page.clock.fast_forward(29_000)
    assert (len(gate.seen), table.stock.text_content()) == (1, "64")
    page.clock.fast_forward(1000)
    expect(table.stock).to_have_text("62")


def test_a_fault_of_the_server_is_not_waited_on_for_ever(stopped, guest):
    table, page, notice = stopped(guest.deal(deal="2"))
    gate = Gate(page)
    draw(table, 3)
    fault = {"status": 500, "content_type": "application/problem+json", "body": '{"detail": "Oh."}'}
    gate.take().fulfill(**fault)
    expect(notice).to_contain_text("not answering")
    page.route("**/moves", lambda route: route.fulfill(**fault))
    page.clock.resume()
    expect(table.warning).to_have_text("Oh.2 later taps were not played.")
    assert notice.text_content() == ""


def test_taps_are_dropped_if_the_game_has_moved_on_and_the_notice_lasts(stopped, guest):
    table, page, notice = stopped(game := guest.deal(deal="2"))
    page.context.set_offline(True)
    draw(table, 3)
    expect(notice).to_contain_text("not answering")
    guest.play(game, "2-1")
    page.context.set_offline(False)
    expect(table.warning).to_contain_text("last taps here were not played")
    assert (table.stock.text_content(), notice.text_content()) == ("64", "")

    draw(table, 1)
    expect(table.stock).to_have_text("63")
    page.clock.run_for(19_000)
    assert "last taps here were not played" in table.warning.text_content()
    page.clock.run_for(1000)
    assert table.warning.text_content() == ""


def test_a_newcomer_who_was_offline_plays_on_and_no_notice_sticks(table, expected_errors):
    expected_errors.append("ERR_INTERNET_DISCONNECTED")
    page = table.open("/").page
    page.context.set_offline(True)
    draw(table, 3)
    expect(page.locator("#connection")).to_contain_text("not answering")
    page.context.set_offline(False)
    assert (table.version, page.locator(".toasts").inner_text()) == (3, "")


def test_new_game_stays_on_the_page_and_deals_once(stopped, guest):
    table, page, notice = stopped(game := guest.deal())
    page.context.set_offline(True)
    for _ in range(2):
        table.button("New game").press("Enter")
        expect(notice).to_contain_text("That page will open")
    gate = Gate(page, "**/games")
    page.context.set_offline(False)
    gate.take().fetch()  # it deals, and the answer never comes
    gate.open()
    page.clock.fast_forward(15_000)
    expect(table.board).not_to_have_attribute("data-game", game["id"])
    assert len(guest.get("/me/export").json()["games"]) == 2


def test_links_and_preferences_wait_too_and_the_last_wish_counts(stopped, guest):
    table, page, notice = stopped(game := guest.deal(deal="2"))
    page.context.set_offline(True)
    page.get_by_role("link", name="Results").click()
    expect(notice).to_contain_text("That page will open")
    draw(table, 1)
    expect(notice).to_contain_text("Your taps will be played")
    table.button("More").press("Enter")
    table.button("Settings").press("Enter")
    page.get_by_label("Four-colour suits").press("Space")
    table.button("Save").press("Enter")
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.context.set_offline(False)
    expect(page.locator("html")).to_have_attribute("data-four-colours", "")
    assert page.url.endswith(path_of(game))
    expect(table.stock).to_have_text("63")


def test_a_reload_forgets_the_taps_in_waiting_and_says_so(sit, guest):
    table = sit(guest.deal(deal="2"))
    gate = Gate(table.page)
    draw(table, 3)
    gate.take()
    table.page.reload()
    expect(table.warning).to_contain_text("may not have been played")
    assert table.version == 0
    table.page.reload()
    assert table.warned == ""
