"""A real Chromium. Any console error, script error or breach of the CSP fails the test."""

import os
import re
import shutil
from contextlib import ExitStack
from functools import cache
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.driver import PATIENCE_MS, Driver
from tests.support import Stagehand

# Chromium logs every refusal as an error, though a refused move or form is part of normal use.
REFUSALS = r"Failed to load resource: .* status of 4(?:09|22|28)\b"
AXE_RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# The first is the same engine without the rest of a browser, and takes a third less time.
BROWSERS = "chromium-headless-shell", "chromium", "chromium-browser"
# Chromium's own toolbar and spare processes cost more than our pages do. This list replaces
# Playwright's, so it also names the features that would call other hosts or delay input.
UNWANTED_FEATURES = (
    "InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "AimEnabled,DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,"
    "NetworkTimeServiceQuerying,OptimizationHints,PaintHolding,PreconnectToSearch,Translate"
)

expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="session")
def chromium():
    """`chromium()` draws no pictures, since the cards' faces take a fifth of a browser's time.

    They are backgrounds, so nothing moves for the lack of them. `chromium(pictures=True)` has them.
    """
    path = next(filter(None, map(shutil.which, BROWSERS)), None)
    if path is None:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up("Browser tests need Chromium, and there is no `chromium` on PATH.")
    with sync_playwright() as playwright, ExitStack() as browsers:

        @cache
        def launched(pictures):
            flags = ["--disable-gpu", f"--disable-features={UNWANTED_FEATURES}"]
            flags += [] if pictures else ["--blink-settings=imagesEnabled=false"]
            return browsers.enter_context(
                playwright.chromium.launch(executable_path=path, args=flags)
            )

        yield lambda pictures=False: launched(pictures)


@pytest.fixture
def new_player(new_client, site):
    """Here the API only sets the scene."""
    return lambda: Stagehand(new_client(), site)


@pytest.fixture
def expected_errors():
    """Patterns of console errors that a test brings about on purpose. Append to it."""
    return [REFUSALS]


@pytest.fixture
def watch(expected_errors):
    """`watch(context)` fails the test, at its end, for any error in that context's console."""
    contexts, errors = set(), []
    listeners = {
        "console": lambda said: said.type == "error" and errors.append(said.text),
        "weberror": lambda thrown: errors.append(f"Uncaught {thrown.error}"),
    }

    def begin(context):
        if context not in contexts:
            contexts.add(context)
            context.set_default_timeout(PATIENCE_MS)
            for event, listener in listeners.items():
                context.on(event, listener)

    yield begin
    for context in contexts:
        for event, listener in listeners.items():
            context.remove_listener(event, listener)
    assert [text for text in errors if not re.search("|".join(expected_errors), text)] == []


@pytest.fixture
def new_page(chromium, server, watch):
    """Makes pages, each in a browser of its own: `new_page(player=account, has_touch=True)`.

    Options are those of Playwright's contexts. Motion and `pictures` are off unless asked for.
    """
    contexts = []

    def make(*, player=None, size=(1280, 800), pictures=False, **options):
        options.setdefault("reduced_motion", "reduce")
        viewport = {"width": size[0], "height": size[1]}
        context = chromium(pictures).new_context(base_url=server, viewport=viewport, **options)
        contexts.append(context)
        watch(context)
        if player:
            context.add_cookies([{"name": "session", "value": player.token, "url": server}])
        return context.new_page()

    yield make
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture
def table(page):
    return Driver(page)


@pytest.fixture(scope="session")
def axe():
    """`axe(page)` lists the page's violations of WCAG 2.2 AA and of axe-core's best practices."""
    source = (files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8")

    def violations(page, rules=AXE_RULES):
        if not page.evaluate("'axe' in window"):
            page.evaluate(source)
        options = {"runOnly": rules, "resultTypes": ["violations"]}
        found = page.evaluate("async options => (await axe.run(options)).violations", options)
        return [
            f"{rule['id']} at {node['target']}: {node['failureSummary']}"
            for rule in found
            for node in rule["nodes"]
        ]

    return violations
