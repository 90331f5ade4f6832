"""Plays in a browser that Selenium drives, with real input."""

from functools import partial

from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.actions.pointer_input import PointerInput
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.driver import PATIENCE_MS

_SHOWN = """return [...document.querySelectorAll(arguments[0])]
  .find((one) => one.getClientRects().length && one.innerText.includes(arguments[1]))"""
_IS_LOADED = 'return location.pathname === arguments[0] && document.readyState === "complete"'
_CARDS = """return [...document.querySelectorAll(`[data-pile="${arguments[0]}"] [data-card]`)]
  .map((card) => card.dataset.card).join(" ")"""


class Player:
    def __init__(self, browser, address):
        self.browser, self.address = browser, address
        # WebKit's driver for Linux has no finger. Firefox's makes no click of a touch, and counts
        # any two quick presses as a double click. So buttons take `element.click()`.
        self.finger = "touch" if browser.name == "firefox" else "mouse"

    def sign_in(self, player):
        self.open("/nowhere")
        self.browser.add_cookie({"name": "session", "value": player.token})

    def open(self, path):
        self.browser.get(self.address + path)
        self.wait(lambda: self.browser.execute_script(_IS_LOADED, path), f"{path} does not load")

    def wait(self, condition, about=""):
        """While one page gives way to the next, asking about either can fail."""
        waiting = WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.02, [WebDriverException])
        return waiting.until(lambda _: condition(), about)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def see(self, selector, text=""):
        """Waits for an element to show, with that text in it."""

        shown = partial(self.browser.execute_script, _SHOWN, selector, text)
        return self.wait(shown, f"{selector} does not show {text!r}")

    def see_no(self, selector):
        shown = partial(self.browser.execute_script, _SHOWN, selector, "")
        self.wait(lambda: not shown(), f"{selector} still shows")

    def see_version(self, version):
        self.see(f'#board[data-version="{version}"]:not([data-is-busy])')

    def cards(self, pile):
        return self.browser.execute_script(_CARDS, pile)

    def top(self, pile):
        return self.find(f'[data-pile="{pile}"] > :last-child')

    def tap(self, element, times=1):
        actions = self._pointer(self.finger).move_to_element(element)
        for _ in range(times):
            actions.click()
        actions.perform()

    def press(self, element):
        """By its key. The site takes a second click that is near and quick for half of a double."""
        element.send_keys(Keys.ENTER)

    def drag(self, card, target, by="mouse"):
        actions = self._pointer(by).click_and_hold(card).move_by_offset(8, 8)
        actions.move_to_element(target).release().perform()

    def type(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def _pointer(self, kind):
        return ActionChains(self.browser, duration=0, devices=[PointerInput(kind, kind)])
