"""Firefox 115 and WebKit, through Selenium. Playwright drives only its own builds of them."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest
from selenium import webdriver

FIREFOX = Path(__file__).parents[3] / ".browsers/firefox/bin"


def _needed(name, found):
    if not found:
        give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
        give_up(f"This test needs {name}, which scripts/install-browsers installs.")
    return str(found)


@contextmanager
def firefox():
    # In conda-forge's package, bin/firefox is a script, which geckodriver refuses.
    binary = shutil.which("firefox", path=FIREFOX / "FirefoxApp")
    driver = shutil.which("geckodriver", path=FIREFOX)
    options = webdriver.FirefoxOptions()
    options.binary_location = _needed("Firefox 115", binary)
    options.add_argument("-headless")
    options.set_preference("dom.w3c_touch_events.enabled", 1)
    service = webdriver.FirefoxService(_needed("geckodriver", driver))
    with webdriver.Firefox(options, service) as browser:
        assert browser.capabilities["browserVersion"].startswith("115.")
        yield browser


@contextmanager
def webkit():
    driver = _needed("WebKitWebDriver", shutil.which("WebKitWebDriver"))
    binaries = sorted(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"))
    options = webdriver.WebKitGTKOptions()
    options.binary_location = _needed("WebKit's MiniBrowser", binaries and binaries[-1])
    options.add_argument("--automation")
    options.page_load_strategy = "none"  # its own wait ends before the modules have run
    with _screen() as display:
        # Without a graphics card, compositing only costs time. But screenshots hang without it.
        env = os.environ | {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(driver, env=env)
        with webdriver.WebKitGTK(options, service) as browser:
            yield browser


@contextmanager
def _screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    xvfb = _needed("Xvfb", shutil.which("Xvfb"))
    command = [xvfb, "-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()
