"""Every translation fits a small phone, in large print too."""

import re
from pathlib import Path

import pytest

from app.words.language import codes
from tests.browser.sight import faults_at
from tests.matching import finish_deal, new_match
from tests.touring import set_the_scene, walk

PHONE = 360, 640
FITS = Path(__file__).with_name("fits.js").read_text(encoding="utf-8").rstrip(";\n")
# As the settings do it, so that a page is loaded only once.
SET_PRINT = """async (isLarge) => {
  const sheet = document.getElementById("large-print");
  document.documentElement.toggleAttribute("data-large-print", isLarge);
  sheet.media = isLarge ? "all" : "not all";
}"""


def kind_of(path):
    """Pages that differ only in a game's id, a day, a variant or a lesson are laid out alike."""
    return re.sub(r"^/(rules|learn|puzzles|play|players)/.+|(?<=/)[^/]*[A-Z\d][^/]*", r"\1*", path)


def tightest(ada, ben):
    """What the walk passes by: two games side by side, and the table's longest titles."""
    match = new_match(ada)
    finish_deal(ada, match, 1)
    finish_deal(ben, match, 104)
    path, daily = f"/matches/{match['id']}", ada.deal("sixty-thieves", mode="daily")
    deal = f"{path}/deals/1"
    return [path, deal, f"{deal}/compare", f"/games/{daily['id']}", "/learn/rank-and-file"]


@pytest.mark.usefixtures("solver", "rigged")
@pytest.mark.parametrize("code", codes()[1:])
def test_it_fits_at_360_px(new_page, new_account, site, clock, win, expected_errors, code):
    expected_errors.append("status of 40[134]")
    ada, ben = new_account("Ada"), new_account("Ben")
    own, strangers = set_the_scene(site, clock, win, ada, ben)
    ada.client.cookies["session"] = ada.token
    paths, faults = [*walk(ada.client, own, kind_of), *tightest(ada, ben)], {}

    def look(page, where):
        for print_size in ("large", "normal"):
            page.evaluate(SET_PRINT, print_size == "large")
            if found := faults_at(page, PHONE) + page.evaluate(FITS):
                faults[f"{where}, {print_size}"] = found

    def visit(player, paths):
        page = new_page(player=player, size=PHONE, locale=code)
        page.request.post("/preferences/large-print", form={"large_print": "on"})
        for path in paths:
            page.goto(path)
            assert page.get_attribute("html", "lang") == code
            look(page, path)
        return page

    visit(None, strangers)
    page = visit(ada, [*paths, own[-1]])
    for menu in ("site-nav", "more"):
        opener = page.locator(f"summary[aria-controls={menu}]")
        opener.click()
        look(page, menu)
        page.keyboard.press("Escape")
    page.locator(".tools [value=hint]").click()
    page.locator("#board .bar").wait_for()
    look(page, "a hint")
    for dialog in ("restart", "resign", "keys", "preferences"):
        page.goto(f"{own[-1]}?open={dialog}")
        look(page, dialog)
    assert not faults, "\n".join(f"{where}: {found}" for where, found in faults.items())
