"""What a newcomer does, from the first visit to the boards."""

import re

from playwright.sync_api import expect

from tests.browser.driver import BY_HAND, Driver
from tests.support import PASSWORD, WINS, Api, winning_game


def go(page, name):
    page.get_by_role("navigation", name="Site").get_by_role("link", name=name).click()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def player_of(page, new_client):
    player = Api(new_client())
    (cookie,) = page.context.cookies()
    player.token = cookie["value"]
    return player


def deal(page, button):
    press(page, button)
    page.wait_for_url("**/games/*")


def win_on(table, player):
    """The table's own tests click through whole games; this clicks the first and last moves."""
    _, moves = winning_game()
    table.play(moves[:3])
    game = player.get(re.search(r"/games/\w+", table.page.url)[0]).json()
    player.play(game, *moves[3:-3])
    table.page.reload()
    table.play(moves[-3:])


def test_a_guest_registers_wins_and_finds_it_in_the_statistics(page, new_client):
    table = Driver(page).prefer(**BY_HAND).open("/play/lucas/5")
    table.play(["d"])
    address = page.url
    go(page, "Sign in")
    page.get_by_role("link", name="Create an account").click()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Create account")
    expect(page.locator("#code")).to_have_text(re.compile(r"(\w{5}-){3}\w{5}"))
    page.get_by_role("link", name="I have kept it").click()
    page.wait_for_url(address)
    assert table.version == 1

    page.get_by_role("heading", name="Lucas").get_by_role("link").click()
    page.get_by_label("Game", exact=True).select_option("forty-thieves")
    page.get_by_label("Deal number").fill(winning_game()[0])
    deal(page, "Deal")
    win_on(table, player_of(page, new_client))
    go(page, "Results")
    figures = re.compile(r"Played\s*2\s*Cards home\s*56on average\s*Won\s*11 without help")
    expect(page.locator("#figures")).to_contain_text(figures)


def test_a_ranked_game_reaches_the_leaderboard_and_anyone_can_check_it(new_page, account, rigged):
    page = new_page(player=account)
    table = Driver(page).prefer(**BY_HAND).open("/leaderboard")
    deal(page, "Play a ranked game")
    win_on(table, account)
    page.locator("#ending").get_by_role("link", name="Leaderboard").click()
    expect(page.locator("tr.own")).to_have_text(re.compile(r"Ada \(you\)\s+1\s+1\s+100.0%\s+19"))

    visitor = new_page()
    visitor.goto("/leaderboard")
    visitor.get_by_role("link", name="Ada").click()
    visitor.get_by_role("link", name="Replay").click()
    visitor.wait_for_url("**/replays/*")
    visitor.get_by_label("To the end").click()
    expect(visitor.locator(".foundations [data-card]")).to_have_count(104)


def test_two_players_get_the_same_daily_and_one_shares_a_result(new_page, account, solver):
    pages = [
        new_page(timezone_id="Pacific/Auckland"),
        new_page(player=account, permissions=["clipboard-read", "clipboard-write"]),
    ]
    seen = []
    for page in pages:
        table = Driver(page).open("/daily?variant=lucas")
        expect(page.get_by_role("timer")).to_have_text(re.compile(r"11:5\d:\d\d"))
        deal(page, "Play today’s deal")
        table.play(["d"])
        seen.append([table.cards(pile) for pile in ("waste", *range(1, 14))])
    assert seen[0] == seen[1]

    page.goto("/daily?variant=lucas")
    press(page, "Copy your result")
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()").startswith("Lucas daily, 10 Mar 2027\n")


def test_an_uploaded_record_is_stepped_scrubbed_and_auto_played(page):
    total = len(winning_game()[1])
    page.goto("/import")
    page.get_by_label("Or choose a text file").set_input_files(WINS / "forty-thieves.txt")
    press(page, "Watch it")
    page.wait_for_url("**/replays/*")
    caption = page.locator(".caption")
    page.get_by_label("One move on").click()
    page.keyboard.press("ArrowRight")
    expect(caption).to_have_text(f"Move 2 of {total}. Send the ace of diamonds home from column 2.")
    page.get_by_label("One move back").click()
    expect(caption).to_contain_text("Move 1 of")
    page.get_by_role("slider").fill(str(total - 3))
    expect(caption).to_contain_text(f"Move {total - 3} of")
    page.get_by_label("Speed").select_option("Fast")
    press(page, "Play")
    expect(caption).to_contain_text(f"Move {total} of")
    expect(page.locator("#auto-play")).to_have_text("Play")


def test_hindsight_works_by_itself_and_play_goes_on_from_it(new_page, guest, solver):
    number, moves = winning_game()
    game = guest.play(guest.deal(deal=number), *moves[:-20], "resign")
    page = new_page(player=guest)
    page.goto(f"/games/{game['id']}/hindsight")
    expect(page.get_by_text("it could still be won")).to_be_visible()
    expect(page.get_by_role("progressbar")).to_have_count(0)
    deal(page, "Play on from here")
    assert Driver(page).cards("waste").split()[-1:] == game["waste"][-1:]


def test_the_chooser_narrows_as_an_alias_is_typed(page):
    page.goto("/new")
    page.get_by_role("searchbox").fill("St Helena")
    expect(page.locator(".choices h2:visible")).to_have_text(["Forty Thieves"])
    page.get_by_role("searchbox").fill("klondike")
    expect(page.get_by_text("No game goes by that name")).to_be_visible()
