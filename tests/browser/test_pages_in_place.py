"""Tabs, paging and forms change the page in place, and keep its history and its focus."""

import re

import httpx
import pytest
from playwright.sync_api import expect

from app.services import paging
from tests.browser.driver import Gate, middle
from tests.support import PASSWORD


def opened(page, path):
    """Marks the document, so that a test can tell that it was never left."""
    page.goto(path)
    page.wait_for_selector("[data-htmx-powered]", state="attached")
    page.evaluate("window.isSameDocument = true")
    return page


def stayed(page):
    return page.evaluate("window.isSameDocument === true")


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def test_tabs_keep_the_focus_and_back_and_forward_follow_them(page):
    opened(page, "/leaderboard")
    for name in ("Lucas", "Last 30 days"):
        link(page, name).press("Enter")
        expect(link(page, name)).to_have_attribute("aria-current", "page")
        expect(link(page, name)).to_be_focused()
    expect(page).to_have_url(re.compile(r"variant=lucas&period=30d$"))
    expect(page).to_have_title(re.compile("^Lucas leaderboard"))
    expect(link(page, "Sign in")).to_have_attribute("href", re.compile("lucas.*30d"))

    page.go_back()
    expect(link(page, "All time")).to_have_attribute("aria-current", "page")
    page.go_back()
    expect(page.locator("#tab-forty-thieves")).to_have_attribute("aria-current", "page")
    page.go_forward()
    expect(link(page, "Lucas")).to_have_attribute("aria-current", "page")
    link(page, "Maria").click()
    expect(page.locator(".empty")).to_contain_text("Maria")
    assert stayed(page)


def test_on_a_slow_line_the_last_tab_chosen_wins(page):
    gate = Gate(opened(page, "/daily"), "**/daily?*")
    for name in ("Lucas", "Maria", "Indian"):
        link(page, name).click()
    gate.open()
    expect(page.locator("#day")).to_contain_text("Indian")
    expect(page).to_have_url(re.compile("variant=indian$"))
    page.go_back()
    expect(page.locator("#day")).not_to_contain_text("Indian")


def test_a_new_page_of_a_list_is_read_from_its_top(new_page, guest, monkeypatch):
    monkeypatch.setattr(paging, "PAGE_SIZE", 2)
    for number in "123":
        guest.play(guest.deal(deal=number), "d")
    page = opened(new_page(player=guest), "/history")
    link(page, "Next").click()
    expect(page.locator(".games-list li")).to_have_count(1)
    expect(page.get_by_role("heading", name="Your games")).to_be_focused()
    assert (page.url.endswith("page=2"), stayed(page)) == (True, True)
    page.reload()
    expect(page.locator(".games-list")).to_contain_text("Deal 1")


@pytest.mark.parametrize(
    ("fault", "words"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=502, body="Bad gateway"), "not answering"),
    ],
)
def test_a_tab_that_gets_no_answer_says_so_and_keeps_the_page(page, expected_errors, fault, words):
    expected_errors += ["ERR_FAILED", "Failed to fetch", "status of 502"]
    opened(page, "/leaderboard").route("**/leaderboard?*", fault, times=1)
    link(page, "Lucas").click()
    expect(page.locator("#trouble")).to_contain_text(words)
    expect(link(page, "Lucas")).not_to_have_attribute("aria-current", "page")
    link(page, "Lucas").click()
    expect(link(page, "Lucas")).to_have_attribute("aria-current", "page")
    expect(page.locator("#trouble")).to_be_empty()


def test_a_refused_sign_in_stays_and_a_right_one_goes_back(page, account, expected_errors):
    expected_errors.append("status of 401")
    opened(page, "/sign-in?next=/daily")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill("a slip")
    button(page, "Sign in").click()
    expect(page.locator("#refusal")).to_be_focused()
    expect(page.get_by_label("Name")).to_have_value("Ada")
    expect(link(page, "Sign in")).to_have_attribute("href", re.compile("daily"))
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/daily$"))


def test_a_file_that_is_too_large_costs_nothing_that_was_typed(page, expected_errors):
    expected_errors.append("status of 413")
    opened(page, "/import").get_by_label("Your deal", exact=True).fill("Deal: 2")
    huge = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"d " * 200_000}
    page.get_by_label("Or choose a text file").set_input_files(huge)
    button(page, "Play it").click()
    expect(page.locator("#refusal")).to_contain_text("too large")
    expect(page.get_by_label("Your deal", exact=True)).to_have_value("Deal: 2")


def test_a_refused_file_comes_back_as_text_to_mend(page):
    slip = {"name": "a.txt", "mimeType": "text/plain", "buffer": b"Gmae: lucas\nDeal: 2"}
    opened(page, "/import").get_by_label("Or choose a text file").set_input_files(slip)
    button(page, "Play it").click()
    expect(page.get_by_label("Your deal", exact=True)).to_have_value("Gmae: lucas\nDeal: 2")
    page.get_by_label("Your deal", exact=True).fill("Game: lucas\nDeal: 2")
    page.get_by_label("Your deal", exact=True).blur()
    page.keyboard.press("Shift")
    button(page, "Play it").click()
    expect(page.locator("#table h1")).to_have_text("Lucas")


def test_the_chooser_searches_and_refuses_in_place(page):
    opened(page, "/new").get_by_role("searchbox").fill("dress par")
    expect(page.locator(".choices h2")).to_have_text(["Rank and File"])
    expect(page.get_by_role("searchbox")).to_be_focused()
    page.get_by_label("Deal number").fill("six")
    button(page, "Deal").click()
    expect(page.locator("#refusal")).to_contain_text("is not a deal number")
    assert stayed(page)


def test_a_double_click_on_create_a_link_does_not_withdraw_it(new_page, guest):
    game = guest.play(guest.deal(), "d", "resign")
    page = opened(new_page(player=guest), f"/games/{game['id']}/result")
    button(page, "Make a link").dblclick(delay=60)
    expect(button(page, "Stop sharing")).to_be_visible()
    assert (guest.get("/me/export").json()["games"][0]["shared"], stayed(page)) == (True, True)
    button(page, "Stop sharing").press("Enter")
    expect(button(page, "Make a link")).to_be_focused()


def click_twice(page, name, path):
    """As on a slow line: the server has acted on the first click, but its answer has not come."""
    gate, session = Gate(page, f"**{path}"), page.context.new_cdp_session(page)
    x, y = middle(button(page, name))

    def click(count):
        for kind in ("mousePressed", "mouseReleased"):
            press = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
            session.send("Input.dispatchMouseEvent", press)

    click(1)
    first = gate.take()
    sent = first.request
    assert httpx.post(sent.url, content=sent.post_data, headers=sent.all_headers()).is_redirect
    click(2)
    gate.open()
    first.continue_()  # unless the second click has called it off


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_click_on_create_account_signs_in_with_the_games(new_page, guest, scripts):
    game = guest.play(guest.deal(), "d")
    page = new_page(player=guest, java_script_enabled=scripts)
    page.goto("/register")
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    click_twice(page, "Create account", "/register")
    code = page.locator("#code").text_content()
    page.reload()
    expect(page.locator("#code")).to_have_text(code)
    link(page, "I have kept it").click()
    expect(page.locator("#board")).to_have_attribute("data-game", game["id"])
    expect(link(page, "Ada")).to_be_visible()
    page.go_back()
    expect(page.locator("#code")).to_have_text(code)


@pytest.mark.parametrize("scripts", [True, False])
def test_a_double_click_on_resign_it_and_deal_resigns_one_game(new_page, account, scripts):
    account.deal(mode="ranked")
    page = new_page(player=account, java_script_enabled=scripts)
    page.goto("/new")
    button(page, "Play a ranked game").click()
    expect(button(page, "Give up and deal")).to_be_visible()
    page.wait_for_load_state()
    page.keyboard.press("Shift")  # so that the next click is not an echo of the last
    click_twice(page, "Give up and deal", "/games")
    expect(page.locator("#board")).to_be_visible()
    games = account.get("/me/games").json()["games"]
    assert [game["status"] for game in games] == ["playing", "resigned"]
    page.go_back()
    expect(button(page, "Give up and deal")).to_be_visible()


def test_new_game_after_back_is_a_new_game(new_page, guest):
    page = new_page(player=guest)
    page.goto("/new")
    for _ in range(2):
        button(page, "Play Lucas").click()
        expect(page.locator("#board")).to_be_visible()
        page.go_back()
    assert len(guest.get("/me/export").json()["games"]) == 2


def test_back_to_a_hint_with_no_scripts_shows_the_table(new_page, solver):
    page = new_page(java_script_enabled=False)
    page.goto("/play/forty-thieves/2")
    button(page, "Hint").click()
    button(page, "Play it").click()
    expect(page.locator("#board")).to_have_attribute("data-version", "1")
    page.go_back()
    expect(button(page, "Play it")).to_be_visible()


def test_a_typed_deal_is_still_there_after_the_solver_and_back(page, solver):
    typed = opened(page, "/import").get_by_label("Your deal", exact=True)
    typed.fill("Game: lucas\nDeal: 1")
    button(page, "Ask the solver").click()
    button(page, "Watch the win").click()
    page.wait_for_url("**/replays/*")
    page.go_back()
    expect(typed).to_have_value("Game: lucas\nDeal: 1")


def test_the_chooser_says_that_it_is_looking_for_a_winnable_deal(page):
    waiting = opened(page, "/new").get_by_text("Finding a deal")
    Gate(page, "**/games")
    page.get_by_label("Level of this deal").select_option("hard")
    expect(waiting).to_be_hidden()
    button(page, "Deal").click()
    expect(waiting).to_be_visible()
