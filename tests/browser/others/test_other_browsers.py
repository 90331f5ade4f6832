"""The table and a page in Firefox 115 and in WebKit."""

import asyncio
from threading import Event

import pytest
from selenium.webdriver import Keys

from app.web.board import forms
from tests.browser.layouts import laid_out, path_of
from tests.browser.others import browsers
from tests.browser.others.player import Player
from tests.support import winning_game

# Each face-up card of the columns: whether it has a picture, and lies within the window.
_FACES = """return [...document.querySelectorAll(".columns [data-card]")].map((card) => {
  const { left, right, top, bottom, width } = card.getBoundingClientRect();
  const face = getComputedStyle(card, "::before");
  return face.backgroundImage.includes("url(") && face.backgroundColor !== "rgba(0, 0, 0, 0)"
    && width > 40 && parseFloat(face.height) > 1.3 * width && bottom - top > 12
    && left >= 0 && right <= innerWidth && bottom <= innerHeight;
})"""
_TABS_ARE_READY = "return document.querySelector('.tabs a[data-htmx-powered]')"


@pytest.fixture(scope="module", params=["firefox", "webkit"])
def browser(request):
    with getattr(browsers, request.param)() as browser:
        yield browser


@pytest.fixture
def player(browser, server, guest):
    browser.set_window_size(800, 900)  # narrow enough for the header to have a menu
    player = Player(browser, server)
    player.sign_in(guest)
    yield player
    # An error in a script would have turned them off.
    assert player.find("html").get_dom_attribute("data-scripted") is not None


def test_a_short_game_by_tap_drag_and_keys(player, guest):
    game = laid_out(guest, "KC 4H", "8S 5H", "KH 5H", "KD 9S", "QC 7D", "QD 8D", stock="JC")
    player.open(path_of(game))
    assert player.browser.execute_script(_FACES) == [True] * 12

    player.tap(player.top("5"))
    player.see_version(1)
    assert player.cards("6") == "QD 8D 7D"
    player.drag(player.top("1"), player.top("3"))
    player.see_version(2)
    assert player.cards("3") == "KH 5H 4H"
    player.drag(player.top("3"), player.top("2"), by=player.finger)
    player.see_version(3)
    assert player.cards("2") == "8S 5H 4H"
    player.type("2", Keys.SPACE, "3")
    player.see_version(4)
    assert player.cards("3") == "KH 5H 4H"
    player.type("d")
    player.see_version(5)
    player.type("w", Keys.ENTER)
    player.see_version(6)
    assert player.cards("5") == "QC JC"
    player.see(".tool[value='undo'][aria-disabled='false']").click()
    player.see_version(7)
    assert player.cards("waste") == "JC"

    player.see("summary", "More").click()
    player.see("#more")
    player.type(Keys.ESCAPE)
    player.see_no("#more")
    player.press(player.see("summary", "More"))
    player.see("#more button", "Give up").click()
    player.press(player.see("dialog button", "Give up"))
    player.see("#ending")
    assert guest.game(game)["status"] == "resigned"


def test_a_card_at_home_hides_the_suit_on_the_felt(player):
    # What a pointer would meet first is what is painted last.
    is_on_top = """document.styleSheets[0].insertRule(
      ".pile::after { pointer-events: auto !important }");
    const { x, y, width, height } = arguments[0].getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === arguments[0]"""
    player.open("/play/lucas/2")
    assert player.browser.execute_script(is_on_top, player.top("f1"))


def test_the_last_card_wins(player, guest):
    number, moves = winning_game()
    player.open(path_of(guest.play(guest.deal(deal=number), *moves[:-1])))
    player.tap(player.find("#board [data-obvious]"))
    player.see("#ending", "You won!")


def test_taps_wait_for_a_slow_line_and_go_together(player, guest, monkeypatch):
    is_open, batches, read_fields = Event(), set(), forms.read_fields

    async def held_up(request):
        fields = await read_fields(request)
        batches.add(fields["batch"])
        while not is_open.is_set():
            await asyncio.sleep(0.01)
        return fields

    monkeypatch.setattr(forms, "read_fields", held_up)
    game = guest.deal(deal="2")
    player.open(path_of(game))
    try:
        player.tap(player.find("#stock"), times=5)
        player.see("#stock[data-is-pressed='5']")
        player.see("#connection p")
    finally:
        is_open.set()
    player.see_version(5)
    assert (player.find("#stock").text, guest.game(game)["version"], len(batches)) == ("59", 5, 2)


def test_the_menu_leads_to_a_page_whose_tabs_change_it_in_place(player):
    player.open("/rules")
    player.see("summary", "Menu").click()
    player.press(player.see("#site-nav a", "Daily"))
    player.see("h1", "The daily")
    player.wait(lambda: player.browser.execute_script(_TABS_ARE_READY))
    player.browser.execute_script("window.isSamePage = true")
    player.see(".tabs a", "Lucas").click()
    player.see(".tabs a[aria-current]", "Lucas")
    assert player.browser.execute_script("return window.isSamePage")
    player.browser.back()
    player.see(".tabs a[aria-current]", "Forty Thieves")
