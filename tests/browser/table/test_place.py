"""The player keeps their place, through reloads, lost answers and signing in."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from app.web.tickets import read_ticket
from tests.browser.driver import Driver, Gate
from tests.browser.layouts import laid_out, path_of
from tests.browser.table.test_queue import loses_the_answer, never_arrives
from tests.support import PASSWORD, winning_game


def deal_on(table):
    return table.board.get_attribute("action")


@pytest.mark.parametrize("scripts", [True, False])
def test_reloading_before_the_first_move_keeps_the_cards(new_page, scripts):
    # Without scripts, it is a hidden picture that has the deal kept.
    table = Driver(new_page(java_script_enabled=scripts, pictures=not scripts)).open("/")
    page, dealt = table.page, deal_on(table)
    assert page.url.endswith("/")
    assert len(page.context.cookies()) == (0 if scripts else 1)
    for _ in range(2):
        page.reload(wait_until="commit")
        expect(table.board).to_have_attribute("action", dealt)
        page.wait_for_load_state()
    table.stock.click()
    expect(table.stock).to_have_text("63")
    assert [cookie["name"] for cookie in page.context.cookies()] == ["session"]


def test_signing_in_comes_back_to_the_game_that_was_begun(table, account):
    page = table.open().page
    table.play(["d"])
    address = page.url
    links = page.get_by_text("Sign in").evaluate_all("all => all.map(link => link.href)")
    assert len(links) == 2  # a phone on its side has the one under More
    assert len(set(links)) == 1
    page.get_by_role("link", name="Sign in").click()
    page.get_by_label("Name").fill("Ada")
    page.get_by_label("Password").fill(PASSWORD)
    table.button("Sign in").click()
    page.wait_for_url(address)
    assert table.version == 1


def tickets(page):
    return page.locator("[name='once']").evaluate_all("all => all.map(field => field.value)")


def test_only_a_table_that_is_not_stored_sends_its_ticket(table):
    page, posts = table.open().page, []
    first = tickets(page)[:1]
    page.on("request", lambda sent: sent.post_data and posts.append(parse_qs(sent.post_data)))
    table.play(["3-4"], by="drag")  # refused
    table.play(["d", "d"])
    table.button("Start again").click()
    page.get_by_role("dialog").get_by_role("button", name="Start again").click()
    assert table.version == 3
    assert [fields.get("once") for fields in posts] == [first, first, None, None]


def test_a_page_that_comes_back_from_the_cache_has_new_tickets(new_page, account):
    page = new_page(player=account)
    page.goto("/new")
    (before,) = set(tickets(page))
    page.evaluate("dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))")
    assert before not in tickets(page)
    assert {read_ticket(ticket) for ticket in tickets(page)} == {read_ticket(before)}
    assert read_ticket(before).account_id


@pytest.fixture
def shown(sit, guest, solver):
    """Opens a table on which Show me has begun, and gives its game and its line too."""

    def begin(**options):
        number, moves = winning_game()
        game = guest.play(guest.deal(deal=number), *moves[:-14])
        table = sit(game, size=(1280, 600), **options)
        table.button("Can I still win?").click()
        table.button("Show me").click()
        line = table.button("Next").get_attribute("value").split()
        table.page.mouse.click(5, 300)  # or the next click would be half of a double one
        return table, game, line

    return begin


def expect_line(table, moves):
    expect(table.button("Next")).to_have_attribute("value", " ".join(moves))


@pytest.mark.parametrize("fault", [never_arrives, loses_the_answer])
def test_show_me_goes_on_after_a_fault_and_after_a_reload(shown, expected_errors, fault):
    expected_errors += ["ERR_FAILED", "Failed to fetch"]
    table, game, line = shown()
    notice = table.page.locator("#connection")
    moves = Gate(table.page)
    table.button("Next").click()
    fault(moves.take())
    expect(notice).to_contain_text("not answering")
    moves.open()
    expect(notice).to_be_empty()
    expect_line(table, line[1:])
    table.page.reload()
    expect_line(table, line[1:])
    assert table.version == game["version"] + 1

    table.button("Close this message").click()
    table.page.reload()
    table.idle()
    expect(table.button("Next")).to_have_count(0)


def test_show_me_says_why_it_ends(shown, guest):
    table, game, _ = shown()
    guest.play(game, "undo", "undo")
    table.button("Next").click()
    expect(table.warning).to_contain_text("the winning line is no longer shown")


def test_without_scripts_show_me_goes_on_after_a_tap_on_the_lit_card(shown):
    table, _, line = shown(java_script_enabled=False)
    for played in 1, 2:
        table.page.locator(".card[data-lit], [data-lit] > #stock").first.click()
        expect_line(table, line[played:])


@pytest.mark.usefixtures("solver")
def test_finish_comes_back_when_a_hint_is_dismissed(sit, guest):
    number, moves = winning_game()
    table = sit(guest.play(guest.deal(deal=number), *moves[:-3]))
    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    table.button("Close this message").click()
    expect(table.button("Finish")).to_be_visible()


def test_a_replay_keeps_its_move_and_shows_an_open_waste(new_page, guest):
    columns = "KC 4H", "KS 8D", "KH 3S", "KD 9D"
    game = laid_out(guest, *columns, stock="QC 2S JH", rules="waste=any", moves="d d d resign")
    page = new_page(player=guest)
    page.goto(path_of(game).replace("games", "replays"))
    page.get_by_label("To the end").click()
    expect(page.locator(".caption")).to_contain_text("Move 3 of 3")
    page.wait_for_url("**?move=3")
    page.reload()
    expect(page.locator(".caption")).to_contain_text("Move 3 of 3")

    on_top = """(cards) => cards.map((card) => {
      const { x, y, width, height } = card.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2)?.dataset.card;
    })"""
    for width, height in (1440, 900), (768, 1024), (360, 640), (844, 390):
        page.set_viewport_size({"width": width, "height": height})
        waste = page.locator("[data-pile='waste'] .card")
        assert waste.evaluate_all(on_top) == ["QC", "2S", "JH"], width
        for step in page.locator("[data-step]").all():
            expect(step).to_be_in_viewport(ratio=1)
