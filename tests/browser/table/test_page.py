"""The page as a whole: a first visit, preferences, accessibility, and play without scripts."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver
from tests.browser.layouts import blocked, laid_out, path_of
from tests.support import winning_game


def test_a_first_visit_is_light_and_contacts_no_other_host(new_page, server):
    page, requests = new_page(pictures=True), []
    page.on("request", lambda request: requests.append(request))
    page.goto("/", wait_until="networkidle")
    assert all(request.url.startswith(server) for request in requests)
    sizes = [request.sizes() for request in requests]
    total = sum(size["responseHeadersSize"] + size["responseBodySize"] for size in sizes)
    assert 20_000 < total <= 120_000


def test_the_table_is_laid_out_alike_without_pictures(new_page):
    """Most of these tests draw none."""
    boxes = "all => all.map(one => one.getBoundingClientRect().toJSON())"
    tables = [Driver(new_page(pictures=pictures)).open() for pictures in (True, False)]
    drawn, bare = (table.page.locator("body *").evaluate_all(boxes) for table in tables)
    assert drawn == bare


def test_the_site_can_be_installed(new_page):
    page = new_page()
    page.goto("/")
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["display"] == "kStandalone"
    assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])


def test_the_introduction_is_dismissed_for_good(table):
    table.open("/")
    expect(table.bar).to_contain_text("Columns build down in suit")
    table.button("Got it").click()
    expect(table.bar).to_have_count(0)
    table.page.goto("/healthz")  # or it would be a reload, which is sent on to the same deal
    table.open("/")
    expect(table.bar).to_have_count(0)


def test_the_menu_leads_to_the_record_once_the_game_is_stored(table):
    table.open().play(["d"])
    table.button("More").click()
    table.page.get_by_role("link", name="Watch the replay").click()
    expect(table.page.get_by_role("link", name="Download")).to_be_visible()


def test_preferences_are_saved_from_the_table(table):
    table.open().play(["d"])
    table.button("More").click()
    table.button("Settings").click()
    table.page.get_by_label("Count the unseen cards").check()
    table.page.get_by_label("Show time and moves").uncheck()
    table.page.get_by_label("Light or dark").select_option("dark")
    table.button("Save").click()

    expect(table.page.get_by_role("table", name="63 unseen")).to_be_visible()
    expect(table.page.locator("#clock")).to_have_count(0)
    expect(table.page.locator("html")).to_have_css("color-scheme", "dark")


def test_four_colours_change_clubs_and_diamonds_alone(sit, guest):
    game = laid_out(guest, "5C", "5S", "5H", "5D")
    faces = "cards => cards.map(card => getComputedStyle(card, '::before').backgroundImage)"
    two, four = (
        sit(game, prefer={"four_colours": wanted}).page.locator("[data-card]").evaluate_all(faces)
        for wanted in (False, True)
    )
    assert [old != new for old, new in zip(two, four, strict=True)] == [True, False, False, True]


def test_highlighting_shows_a_cards_twin_and_what_goes_on_it(sit, guest):
    game = laid_out(guest, "8S 9H", "9H 8H", "8C 3S", "8D KD", rules="build=alternate")
    table = sit(game, prefer={"highlight": True})
    table.card("1").hover()
    assert (table.marked("is-twin"), table.marked("is-follower")) == (["9H"], ["8S", "8C"])
    expect(table.card("2", "9H")).to_have_attribute("data-is-twin", "")


@pytest.mark.parametrize("sound", [False, True])
def test_sound_is_made_only_if_wanted(sit, guest, sound):
    table = sit(guest.deal(deal="2"), prefer={"sound": sound})
    table.page.evaluate(
        "() => { AudioBufferSourceNode.prototype.start = () => window.heard = true }"
    )
    table.play(["d"])
    assert table.page.evaluate("'heard' in window") == sound


def test_the_clock_starts_with_the_first_move_and_stops_in_a_long_pause(table):
    table.page.clock.install()
    clock = table.open().page.locator("#clock")
    table.page.clock.fast_forward("01:00")
    expect(clock).to_have_text("0:00")
    table.play(["d"])
    table.page.clock.fast_forward("10:00")
    expect(clock).to_have_text("2:00")


@pytest.mark.parametrize(("scheme", "size"), [("light", (1280, 800)), ("dark", (360, 640))])
def test_the_table_has_no_accessibility_violation(new_page, guest, axe, scheme, size):
    table = Driver(new_page(color_scheme=scheme, size=size, pictures=True)).open()
    page = table.page
    assert axe(page) == []
    table.button("More").click()
    assert axe(page) == []
    table.button("Settings").click()
    assert axe(page) == []
    page.keyboard.press("Escape")
    page.keyboard.press("?")
    assert axe(page) == []
    page.goto("/preferences")
    assert axe(page) == []

    table = Driver(new_page(player=guest, color_scheme=scheme, size=size))
    table.prefer(spread_waste=True, unseen_counter=True)
    table.open(path_of(stuck := guest.play(blocked(guest), "d")))
    assert axe(table.page) == []
    table.open(path_of(guest.play(stuck, "resign")))
    assert axe(table.page) == []


def test_without_scripts_the_game_plays_through_plain_forms(new_page):
    table = Driver(new_page(java_script_enabled=False)).open("/play/forty-thieves/2")
    page = table.page

    def submit(button):
        with page.expect_navigation():
            button.click()

    submit(table.card("2"))
    expect(table.card("1")).to_have_attribute("data-card", "9S")
    submit(table.stock)
    expect(table.stock).to_have_text("63")
    submit(table.card("3"))
    expect(table.warning).to_contain_text("cannot go home yet")
    page.get_by_label("Every move").select_option("8-7")
    submit(table.button("Play"))
    expect(table.board).to_have_attribute("data-version", "3")

    table.button("Start again").click()
    submit(page.get_by_role("dialog").get_by_role("button", name="Start again"))
    expect(table.stock).to_have_text("64")


def test_without_scripts_help_is_confirmed_and_a_game_is_won(sit, account):
    ranked = account.play(account.deal(mode="ranked"), "d")
    table = sit(ranked, player=account, java_script_enabled=False)
    table.button("Undo").click()
    table.button("Take help").click()
    expect(table.stock).to_have_text("64")

    number, moves = winning_game()
    table.open(path_of(account.play(account.deal(deal=number), *moves[:-1])))
    table.page.locator("#board [data-obvious]").click()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_back_from_the_rules_finds_a_newcomers_deal(table):
    dealt, address = table.open("/").cards("1"), table.board.get_attribute("action")
    table.page.get_by_role("link", name="Full rules").click()
    table.page.wait_for_url("**/rules/*")
    table.page.go_back(wait_until="commit")  # to a fresh deal, which the script replaces
    expect(table.board).to_have_attribute("action", address)
    assert table.cards("1") == dealt


def test_the_clock_counts_the_pause_before_a_reload(sit, guest, clock):
    game = guest.play(guest.deal(), "d")
    clock.advance(hours=1)
    expect(sit(game).page.locator("#clock")).to_have_text("2:00")


def test_an_undo_that_is_help_says_so_once(sit, guest):
    table = sit(guest.play(guest.deal(), "d", "d"))
    table.button("Undo").click()
    expect(table.warning).to_contain_text("That undo counts as help")
    table.button("Undo").click()
    assert (table.version, table.warned) == (4, "")


def test_half_a_double_click_on_the_end_screen_deals_nothing(sit, account):
    table = sit(account.play(account.deal(mode="ranked"), "resign"), player=account)
    table.page.evaluate("addEventListener('submit', () => (window.dealt = true), true)")
    table.button("Next ranked game").hover()
    table.page.mouse.down(click_count=2)
    table.page.mouse.up(click_count=2)
    assert not table.page.evaluate("window.dealt")
    assert len(account.get("/me/games").json()["games"]) == 1
