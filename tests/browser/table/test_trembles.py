"""A tap that trembles, slides or lingers is still a tap."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.driver import middle
from tests.browser.layouts import laid_out

TREMBLE = (7, -5), (-9, 8), (14, 13), (20, 4)


class Finger:
    """Stamps its touches with times of its own, so that none is taken for an echo of the last."""

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._time = time.time()

    def touch(self, point, *wanderings, seconds=0.1):
        self.down(point)
        for across, down in wanderings:
            self._send("touchMove", 0.02, (point[0] + across, point[1] + down))
        self.up(seconds)

    def down(self, point):
        self._send("touchStart", 1, point)

    def up(self, seconds):
        self._send("touchEnd", seconds)

    def _send(self, kind, seconds, *points):
        self._time += seconds
        event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
        self._session.send("Input.dispatchTouchEvent", {**event, "timestamp": self._time})


@pytest.mark.parametrize("size", [(360, 640), (768, 1024)])
def test_a_trembling_finger_taps_cards_the_stock_and_buttons_once(sit, guest, size):
    table = sit(guest.deal(deal="2"), size=size, has_touch=True)
    finger = Finger(table.page)
    finger.touch(middle(table.card("2")), *TREMBLE)
    expect(table.card("1")).to_have_attribute("data-card", "9S")
    finger.touch(middle(table.stock), *TREMBLE)
    expect(table.stock).to_have_text("63")
    table.idle()
    for wanderings, seconds, version in (TREMBLE, 0.1, 3), (TREMBLE[:1], 0.1, 4):
        finger.touch(middle(table.button("Undo")), *wanderings, seconds=seconds)
        expect(table.board).to_have_attribute("data-version", str(version))
    finger.touch(middle(table.button("Redo")), seconds=2)
    expect(table.card("1")).to_have_attribute("data-card", "9S")
    finger.touch(middle(table.button("More")), *TREMBLE)
    expect(table.page.locator("#more")).to_be_visible()
    assert table.version == 5


def test_a_short_drag_that_ends_on_its_card_is_a_tap_but_a_swipe_off_a_button_is_not(sit, guest):
    game = laid_out(guest, "KC 4H", "KS 8D", "KH 3S", "KD 9D")
    table = sit(game, size=(768, 1024), has_touch=True)
    finger, width = Finger(table.page), table.card("2").bounding_box()["width"]
    assert width > 80
    finger.touch(middle(table.card("2")), (0, 20), (0.45 * width, 0.4 * width))
    expect(table.card("4")).to_have_attribute("data-card", "8D")
    table.idle()
    finger.touch(middle(table.button("Undo")), (0, -30), (0, -90))
    finger.touch(middle(table.stock))
    expect(table.card("waste")).to_be_visible()
    assert (table.version, table.cards("4")) == (2, "KD 9D 8D")


def test_a_slow_press_is_a_tap(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 2H", "KH 9D", "KD 8D"), has_touch=True)
    finger, clock = Finger(table.page), table.page.clock
    clock.install(time=0)
    clock.pause_at(3600)
    # The ace has a choice of places, which a longer hold would offer. The rest have none.
    presses = (table.card("1"), 1200), (table.card("4"), 5000), (table.stock, 5000)
    for version, (pressed, milliseconds) in enumerate(presses, 1):
        finger.down(middle(pressed))
        clock.run_for(milliseconds)
        pressed.dispatch_event("contextmenu")  # as Android sends
        finger.up(milliseconds / 1000)
        expect(table.board).to_have_attribute("data-version", str(version))
    assert [table.cards_now(pile) for pile in ("f3", "3")] == ["AH", "KH 9D 8D"]
