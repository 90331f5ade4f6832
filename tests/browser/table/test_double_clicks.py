"""One intention has one effect, whether the answer comes before the second click or after it."""

import pytest
from playwright.sync_api import expect

from app.engine.deals import numbered_deal
from app.engine.game import Game
from app.engine.moves import Stock, parse_move
from app.engine.variants import FORTY_THIEVES
from app.solver import jobs
from tests.browser.driver import Gate, Mouse, middle
from tests.browser.layouts import blocked, laid_out
from tests.support import winning_game

IDLE_COLUMNS = "KC 4H", "KS 8D", "KH 3S", "KD 6C"

_SHOWN = """() => ({
  move: document.querySelector(".bar [name='move']").value,
  card: document.querySelector(".card[data-lit]")?.dataset.card,
  pile: document.querySelector(".pile[data-lit]").dataset.pile,
  version: Number(document.getElementById("board").dataset.version),
  button: document.querySelector(".bar [name='move']").getBoundingClientRect().toJSON(),
})"""


class Clicker:
    """Clicks several times over, with the server's answer held until the end or given at once."""

    def __init__(self, table):
        self.table, self.mouse, self.gate = table, Mouse(table.page), Gate(table.page)

    def __call__(self, point, answer, times=2):
        self.gate.shut()
        self.mouse.click(point)
        for _ in range(times - 1):
            if answer == "quick":
                self.gate.open()
                self.table.idle()
            self.mouse.again()
        self.gate.open()
        self.table.idle()


@pytest.fixture(params=["slow", "quick"])
def answer(request):
    return request.param


def tool(table, name):
    return middle(table.button(name).and_(table.page.locator(".tool")))


@pytest.mark.usefixtures("solver")
def test_play_it_draws_once(sit, guest, answer):
    table = sit(laid_out(guest, *IDLE_COLUMNS))
    clicks = Clicker(table)
    clicks(tool(table, "Hint"), answer)
    clicks(middle(table.button("Play it")), answer)
    assert table.version == 1


@pytest.mark.usefixtures("solver")
def test_enter_twice_on_play_it_draws_once(sit, guest):
    table = sit(laid_out(guest, *IDLE_COLUMNS))
    table.page.keyboard.press("h")
    table.button("Play it").focus()
    for _ in range(2):
        table.page.keyboard.press("Enter")
        assert table.version == 1


@pytest.mark.usefixtures("solver")
def test_play_it_lapses_if_another_move_gets_in_first(sit, guest):
    table = sit(laid_out(guest, *IDLE_COLUMNS))
    table.button("Hint").click()
    table.idle()
    gate = Gate(table.page)
    table.stock.click()
    table.button("Play it").click()
    gate.open()
    assert table.version == 1


@pytest.mark.usefixtures("solver")
def test_a_question_is_not_asked_again_while_it_waits(sit, guest):
    table = sit(laid_out(guest, *IDLE_COLUMNS))
    gate = Gate(table.page)
    for _ in range(2):
        table.page.keyboard.press("h")
    gate.open()
    assert (table.marked("lit"), len(gate.seen)) == (["stock"], 1)


def test_three_clicks_on_the_waste_play_one_card(sit, guest, answer):
    table = sit(laid_out(guest, *IDLE_COLUMNS, stock="AC AS AH", moves="d d d"))
    clicks, waste = Clicker(table), middle(table.card("waste"))
    clicks(waste, answer, times=3)
    assert table.cards("waste") == "AS"
    clicks(waste, answer, times=1)
    assert table.cards("waste") == "AC"


def test_every_click_counts_on_the_stock_undo_and_redo(sit, guest, answer):
    table = sit(guest.deal(deal="2"))
    clicks, left = Clicker(table), []
    clicks(middle(table.stock), answer, times=4)
    for name, times in ("Undo", 3), ("Redo", 2):
        left.append(table.stock.text_content())
        clicks(tool(table, name), answer, times)
    assert [*left, table.stock.text_content()] == ["60", "63", "61"]


def test_undo_in_the_bar_undoes_once(sit, guest, answer):
    table = sit(guest.play(blocked(guest), "d"))
    Clicker(table)(middle(table.bar.get_by_role("button", name="Undo")), answer)
    expect(table.stock).to_have_text("1")


def test_finish_is_not_refused_the_second_time(sit, guest, answer):
    number, moves = winning_game()
    table = sit(guest.play(guest.deal(deal=number), *moves[:-3]))
    Clicker(table)(middle(table.button("Finish")), answer)
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()
    assert table.warned == ""


@pytest.mark.usefixtures("solver")
def test_show_me_plays_nothing_and_every_click_on_next_plays_a_step(sit, guest, answer):
    number, moves = winning_game()
    game = guest.play(guest.deal(deal=number), *moves[:-14])
    table = sit(game, size=(1280, 600))
    clicks = Clicker(table)
    clicks(tool(table, "Can I still win?"), answer)
    clicks(middle(table.button("Show me")), answer)
    assert table.version == game["version"]
    clicks(middle(table.button("Next")), answer, times=3)
    assert table.version == game["version"] + 3


def test_a_double_click_on_hint_neither_takes_help_nor_cancels(sit, account, answer):
    game = account.deal(mode="ranked")
    table = sit(game, player=account)
    Clicker(table)(tool(table, "Hint"), answer, times=3)
    expect(table.page.get_by_role("dialog", name="Take help?")).to_be_visible()
    assert account.game(game) == game


def test_menus_and_dialogs_stay_open_and_their_buttons_reach_nothing_beneath(sit, guest):
    game = guest.play(guest.deal(deal="2"), "d")
    table = sit(game, size=(360, 640))
    mouse, question = Mouse(table.page), table.page.get_by_role("dialog")
    table.page.evaluate("board.addEventListener('click', () => (window.reached = true))")
    mouse.click(tool(table, "More"), times=2)
    mouse.click(middle(table.button("Give up")), times=2)
    mouse.click(middle(question.get_by_role("button", name="Keep playing")), times=2)
    expect(question).to_be_hidden()
    mouse.click(tool(table, "Start again"), times=2)
    expect(question).to_be_visible()
    mouse.click(middle(table.stock), times=2)  # the backdrop
    expect(question).to_be_hidden()
    assert (table.version, table.page.evaluate("'reached' in window")) == (1, False)


def test_the_second_click_does_nothing_on_the_next_page(sit, guest):
    table = sit(first := guest.deal(), has_touch=False)
    stop_the_clock = "Date.now = () => 1"  # so that loading the page takes no time
    table.page.add_init_script(stop_the_clock)
    table.page.evaluate(stop_the_clock)
    mouse = Mouse(table.page)
    with table.page.expect_navigation():
        mouse.click(tool(table, "New game"))
    assert table.board.get_attribute("data-game") != first["id"]
    table.page.evaluate("addEventListener('submit', () => (window.dealt = true), true)")
    mouse.again()
    assert not table.page.evaluate("'dealt' in window")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_tap_outside_a_menu_only_closes_it(sit, guest, scripts):
    game = guest.deal(deal="2")
    table = sit(game, size=(360, 640), has_touch=True, java_script_enabled=scripts)
    page = table.page
    for name, menu in ("More", page.locator("#more")), ("Menu", page.locator("#site-nav")):
        table.button(name).tap()
        expect(menu).to_be_visible()
        page.touchscreen.tap(12, middle(table.stock)[1])
        expect(menu).to_be_hidden()
        table.button(name).tap()
        (menu.get_by_role("button", name="Close") if scripts else table.button(name)).tap()
        expect(menu).to_be_hidden()
    table.idle()
    assert guest.game(game) == game
    page.touchscreen.tap(12, middle(table.stock)[1])
    expect(table.stock).to_have_text("63")


@pytest.mark.parametrize("scripts", [True, False])
def test_a_cancelled_dialog_forgets_what_was_ticked(sit, guest, scripts):
    table = sit(guest.deal(), java_script_enabled=scripts)
    dialog = table.page.get_by_role("dialog")
    for _ in range(2):
        table.button("More").click()
        table.button("Settings").click()
        expect(dialog.get_by_label("Four-colour suits")).not_to_be_checked()
        dialog.get_by_label("Four-colour suits").check()
        dialog.get_by_role("button" if scripts else "link", name="Cancel").click()
        expect(dialog).to_be_hidden()


def won_by_hints(guest, solver):
    """A fair deal, and its hints."""
    number = int(guest.deal(winnable="fair")["deal"])
    game, hints = Game.start(numbered_deal(FORTY_THIEVES, number)), []
    while game.status == "playing":
        move = solver.run_quick(jobs.hint, game.view).move
        game = game.play(move)
        hints.append(str(move))
    return number, hints


def play_by_hints(table, number, hints, double_click):
    """At each step the light and the button must show the hint, and it alone must be played."""
    game, hint = Game.start(numbered_deal(FORTY_THIEVES, number)), tool(table, "Hint")
    for step, hinted in enumerate(hints):
        double_click(hint, step)
        shown, move = table.page.evaluate(_SHOWN), parse_move(hinted)
        assert (shown["version"], shown["move"]) == (step, hinted)
        if isinstance(move, Stock):
            assert (shown["card"], shown["pile"]) == (None, "stock")
        else:
            assert shown["card"] == str(game.view.card_moved_by(move))
            assert shown["pile"].startswith(str(move.target))
        double_click((shown["button"]["x"] + 20, shown["button"]["y"] + 15), step)
        game = game.play(move)
    expect(table.page.get_by_role("region", name="You won!")).to_be_visible()
    assert (table.warned, table.version) == ("", len(hints))


def test_a_whole_game_is_won_by_double_clicking_hint_and_play_it(sit, guest, solver):
    number, hints = won_by_hints(guest, solver)
    table = sit(guest.deal(deal=str(number)), size=(640, 360))
    clicks = Clicker(table)
    play_by_hints(
        table, number, hints, lambda point, step: clicks(point, "slow" if step % 4 else "quick")
    )
