"""Plays the table as a person does: with a mouse, a finger or the keys."""

import time
from itertools import cycle

from playwright.sync_api import expect

from app.engine.moves import Column, Foundation, Stock, parse_move
from app.services.preferences import Preferences

# Records hold every move, so nothing may be played for the player.
BY_HAND = {"auto_play": False, "auto_finish": False}
PATIENCE_MS = 30_000

_IDLE = """async () => {
  const board = document.getElementById("board");
  while ("isBusy" in board.dataset) await new Promise((resolve) => setTimeout(resolve, 2));
}"""

_STOCK = """() => {
  const { x, y, width } = document.getElementById("stock").getBoundingClientRect();
  return [x + width / 2, y + width / 2];
}"""

# Where a move starts and ends on the screen, and what one tap on its card would do.
_SURVEY = """([source, count, target]) => {
  const card = [...document.querySelectorAll(source)].at(-count);
  const targets = card.dataset.to?.split(" ") ?? [];
  const key = target === "f" ? targets.find((to) => to[0] === "f") ?? "f1" : target;
  const pile = document.querySelector(`[data-pile="${key}"]`);
  const middle = (element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  };
  const obvious = "obvious" in card.dataset && "oneTap" in card.form.dataset;
  return { start: middle(card), end: middle(pile.lastElementChild), key,
           tap: obvious ? targets[0] : null };
}"""


class Driver:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("#board")
        self.stock = page.locator("#stock")
        self.warning = page.locator("#warning")
        self.bar = page.locator(".bar")
        self._sway = cycle((-8, 8))  # two instant taps on one pixel would be a double click

    def prefer(self, **changes):
        """Saves preferences, for the next page that is opened."""
        chosen = Preferences(**changes).model_dump()
        form = {name: "on" if value is True else value for name, value in chosen.items() if value}
        form.setdefault("large_print", "off")
        assert self.page.request.post("/preferences", form=form, max_redirects=0).status == 303
        return self

    def open(self, path="/play/forty-thieves/2"):
        self.page.goto(path)
        return self

    def idle(self):
        """Waits until the page's scripts have run, and every move so far has been answered."""
        self.page.wait_for_load_state()
        self.page.evaluate(_IDLE)

    def quiet(self):
        """Waits for the answers to the table's own requests too, which no move is waiting for."""
        expect(self.page.locator("[data-is-looking]")).to_have_count(0)
        self.idle()

    @property
    def warned(self):
        """Its words just now. A warning fades by itself, so waiting for none could never fail."""
        self.idle()
        return self.warning.text_content()

    @property
    def version(self):
        self.idle()
        return int(self.board.get_attribute("data-version"))

    def pile(self, key):
        return self.page.locator(f'[data-pile="{key}"]')

    def card(self, key, code=None):
        """The top card of a pile, or the named one in it."""
        return self.pile(key).locator(f'[data-card="{code}"]' if code else "[data-card]").last

    def cards(self, key):
        """The cards that a pile shows once every move has been answered."""
        self.idle()
        return self.cards_now(key)

    def cards_now(self, key):
        cards = self.pile(key).locator("[data-card]")
        return " ".join(cards.evaluate_all("cards => cards.map(card => card.dataset.card)"))

    def marked(self, name):
        """The piles or cards that carry `data-NAME`."""
        self.idle()
        found = self.page.locator(f"#board [data-{name}]")
        return found.evaluate_all("all => all.map(one => one.dataset.card ?? one.dataset.pile)")

    def button(self, name):
        """A menu's button is a `<summary>`, to which Playwright gives no role."""
        opener = self.page.locator(f'.opener > :text-is("{name}")')
        return self.page.get_by_role("button", name=name, exact=True).or_(opener)

    def play(self, moves, by="click"):
        """Plays a record's moves by `click`, `touch`, `drag` or `keys`. See BY_HAND."""
        self.page.wait_for_load_state()
        for move in moves:
            getattr(self, by)(move)
            self.idle()

    def click(self, move):
        self._tap_out(move, self.page.mouse.click)

    def touch(self, move):
        self._tap_out(move, self.page.touchscreen.tap)

    def drag(self, move):
        if isinstance(parse_move(move), Stock):
            return self.click(move)
        survey, mouse = self._survey(move), self.page.mouse
        mouse.move(*survey["start"])
        mouse.down()
        mouse.move(*survey["end"])
        return mouse.up()

    def keys(self, move):
        """For games of up to ten columns, in which no card is taken down."""
        parsed, press = parse_move(move), self.page.keyboard.press
        if isinstance(parsed, Stock):
            return press("d")
        press(str(parsed.source)[-1])
        for _ in range(parsed.count - 1):
            press("ArrowUp")
        if not isinstance(parsed.target, Column):
            return press("f")
        press("Space")
        return press(str(parsed.target)[-1])

    def _tap_out(self, move, tap):
        if isinstance(parse_move(move), Stock):
            return tap(*self.page.evaluate(_STOCK))
        survey = self._survey(move)
        if survey["tap"] in (None, survey["key"]):
            x, y = survey["start"]
            tap(x + next(self._sway), y)
        else:  # one tap would send it elsewhere
            self.page.mouse.click(*survey["start"], button="right")
        return None if survey["tap"] == survey["key"] else tap(*survey["end"])

    def _survey(self, move):
        move = parse_move(move)
        source = move.source
        if isinstance(source, Foundation):
            cards = f'.foundations [data-card="{source}"]'
        else:
            cards = f'[data-pile="{source if isinstance(source, Column) else "waste"}"] [data-card]'
        return self.page.evaluate(_SURVEY, [cards, move.count, str(move.target)])


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Gate:
    """Holds the page's requests back from the server until it is opened: latency, without a clock.

    Put it up before the first of them is made. `seen` lists all that have come to it.
    """

    def __init__(self, page, address="**/moves"):
        self.seen = []
        self._page, self._held, self._is_open = page, [], False
        page.route(address, self._arrive)

    def take(self):
        """Waits for a request's route, which comes later than its event, for the test to answer."""
        deadline = time.monotonic() + PATIENCE_MS / 1000
        while not self._held:
            assert time.monotonic() < deadline, "No request came to the gate."
            self._page.wait_for_timeout(5)  # routes are handed over only while Playwright waits
        return self._held.pop(0)

    def open(self):
        self._is_open = True
        while self._held:
            self._held.pop(0).continue_()

    def shut(self):
        self._is_open = False

    def _arrive(self, route):
        self.seen.append(route.request)
        if self._is_open:
            route.continue_()
        else:
            self._held.append(route)


class Mouse:
    """Stamps its clicks with times of its own, so that a slow machine cannot part a double click.

    It never tells the page that a click is a second one, as a finger on some tablets does not.
    """

    def __init__(self, page):
        self._session = page.context.new_cdp_session(page)
        self._time = 0

    def click(self, point, times=1):
        """A new intention: it comes a second or more after the last."""
        self._time, self._point = max(self._time + 1, time.time()), point
        for _ in range(times):
            self.again()

    def again(self):
        """One more click on the same spot, 140 ms after the last."""
        x, y = self._point
        for kind in "mousePressed", "mouseReleased":
            self._time += 0.07
            event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1}
            self._session.send("Input.dispatchMouseEvent", {**event, "timestamp": self._time})


def add_latency(page, milliseconds):
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    unlimited = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
    session.send("Network.emulateNetworkConditions", {**unlimited, "latency": milliseconds})
