"""Fast hands, slow networks, lost answers and second tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver, Gate, add_latency, middle
from tests.browser.layouts import laid_out, path_of
from tests.support import PASSWORD

IDLE_COLUMNS = "KC 4H", "KS 8D", "KH 3S", "KD 6C"


def test_twenty_fast_clicks_by_a_newcomer_draw_twenty_cards(new_page):
    table = Driver(new_page(reduced_motion="no-preference")).open("/")
    add_latency(table.page, 150)
    point = middle(table.stock)
    for _ in range(20):
        table.page.mouse.click(*point)

    assert table.version == 20
    expect(table.stock).to_have_text("44")
    table.page.reload()
    expect(table.stock).to_have_text("44")


def test_a_tap_shows_before_the_server_answers(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 8D", "KH 3S", "KD 9D"))
    gate = Gate(table.page)
    table.card("1").click()
    table.card("2").click()
    assert table.cards_now("f3") == "AH"
    expect(table.card("2")).to_have_attribute("data-is-waiting", "")
    gate.open()
    assert table.marked("is-waiting") == []


def test_queued_taps_build_on_the_moves_before_them(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 8D", "KH 7D", "KD 9D"))
    gate = Gate(table.page)
    for pile, code in ("1", "AH"), ("2", "8D"), ("1", "2H"), ("3", "7D"):
        table.card(pile, code).click()
    gate.open()
    assert (table.cards("f3"), table.cards("4")) == ("2H", "KD 9D 8D 7D")


def test_a_queued_choice_is_kept(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 5H", "KH 5H", "KD 3S"))
    gate = Gate(table.page)
    for element in table.stock, table.card("1"), table.card("3"):
        element.click()
    gate.open()
    assert table.cards("3") == "KH 5H 4H"


def test_a_queued_tap_never_plays_the_twin_that_covers_its_card(sit, guest):
    table = sit(laid_out(guest, *IDLE_COLUMNS, stock="AH AH", moves="d"))
    gate = Gate(table.page)
    table.stock.click()
    table.card("waste").click()
    gate.open()
    expect(table.warning).to_have_text("The ace of hearts is covered.")
    assert (table.version, table.cards("f5")) == (2, "")


def test_a_tap_on_a_card_that_auto_play_takes_first_does_nothing(sit, guest):
    table = sit(laid_out(guest, "AH 8D", "KS 2H", "KH 3S", "KD 9D"), prefer={"auto_play": True})
    gate = Gate(table.page)
    table.card("1").click()
    table.card("2").click()
    gate.open()
    assert (table.version, table.cards("f3"), table.cards("2")) == (1, "2H", "KS")


def test_a_double_click_does_not_play_the_card_beneath(sit, guest):
    table = sit(laid_out(guest, *IDLE_COLUMNS, stock="AS AH", moves="d d"))
    x, y = middle(table.card("waste"))
    mouse = table.page.context.new_cdp_session(table.page)
    now = table.page.evaluate("Date.now()") / 1000
    for step, kind in enumerate(["mousePressed", "mouseReleased"] * 2):
        event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1 + step // 2}
        mouse.send("Input.dispatchMouseEvent", {**event, "timestamp": now + step * 0.06})
    assert (table.cards("f3"), table.cards("waste")) == ("AH", "AS")


def test_new_game_waits_for_the_queued_moves(sit, guest):
    game = guest.deal(deal="2")
    table = sit(game)
    gate = Gate(table.page)
    for _ in range(3):
        table.stock.click()
    table.button("New game").click()
    gate.open()
    expect(table.board).not_to_have_attribute("data-game", game["id"])
    assert guest.game(game)["stock"] == 61


def test_a_stale_tab_gets_the_current_board_and_changes_nothing(sit, guest):
    game = guest.deal(deal="2")
    table = sit(game)
    guest.play(game, "d", "d")
    table.stock.click()
    expect(table.warning).to_contain_text("another tab")
    expect(table.stock).to_have_text("62")
    assert guest.game(game)["version"] == 2


def never_arrives(route):
    route.abort()


def loses_the_answer(route):
    route.fetch()
    route.abort()


def meets_a_broken_proxy(route):
    route.fulfill(status=502, content_type="text/html", body="<h1>Bad gateway</h1>")


@pytest.mark.parametrize("fault", [never_arrives, loses_the_answer, meets_a_broken_proxy])
def test_after_a_fault_each_tap_is_played_once(sit, guest, expected_errors, fault):
    expected_errors += ["ERR_FAILED", "status of 502"]
    game = laid_out(guest, "2H AH", "KS 8D", "KH 3S", "KD 9D")
    table = sit(game)
    notice, gate = table.page.locator("#connection"), Gate(table.page)
    table.card("1").click()
    fault(gate.take())
    expect(notice).to_contain_text("not answering")
    table.stock.click()
    assert table.cards_now("f3") == "AH"

    gate.open()
    assert table.version == guest.game(game)["version"] == 2
    assert (notice.text_content(), table.warned) == ("", "")


def test_queued_taps_on_the_stock_go_on_through_a_redeal(sit, guest):
    game = guest.deal(deal="9", rules="decks=1 columns=12 redeals=3")
    table = sit(guest.play(game, *["d"] * 4))
    expect(table.stock).to_have_accessible_name("Turn the waste over, 3 redeals left")
    gate = Gate(table.page)
    for _ in range(4):
        table.page.mouse.click(*middle(table.stock))
    gate.open()
    assert (table.version, guest.game(game)["stock"]) == (8, 1)


def test_an_ended_sign_in_offers_a_way_back_to_the_game(new_page, account, expected_errors):
    expected_errors.append("status of 401")
    game, page = account.deal(mode="ranked"), new_page(player=account)
    table = Driver(page).open("/")
    page.clock.install()
    page.context.clear_cookies()
    table.stock.click()
    notice = page.locator("#signed-out")
    expect(notice).to_contain_text("have been signed out")
    page.clock.fast_forward(60_000)
    notice.get_by_role("link", name="Sign in").click()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    page.wait_for_url(f"**{path_of(game)}")


def test_the_offer_to_sign_in_goes_once_play_can_go_on(sit, guest, expected_errors):
    expected_errors.append("status of 401")
    table = sit(guest.deal())
    context, notice = table.page.context, table.page.locator("#signed-out")
    cookies = context.cookies()
    context.clear_cookies()
    table.play("dd")
    expect(notice.get_by_role("link")).to_have_count(1)
    context.add_cookies(cookies)
    table.play("d")
    expect(notice).to_be_empty()
