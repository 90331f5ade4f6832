"""Taps and drags."""

from playwright.sync_api import expect

from tests.browser.driver import Gate, middle
from tests.browser.layouts import blocked, laid_out


def run_and_one_empty_column(player, rules=""):
    columns = "8S 7S 6S", "KD KH 9S", "3C 2C AC", "QD QH KS"
    return laid_out(player, *columns, rules=rules, moves="3-f 3-f 3-f")


def test_one_tap_plays_a_card_to_its_obvious_place(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 9D", "KD 3S"))
    table.card("1").click()
    table.card("2").click()
    assert (table.cards("f3"), table.cards("3")) == ("AH", "KH 9D 8D")

    table.card("4").click()
    expect(table.warning).to_have_text("The 3 of spades has nowhere to go.")
    assert table.version == 2


def test_an_ambiguous_tap_offers_the_choices(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 5H", "KH 5H", "KD 3S"))
    table.card("1").click()
    assert (table.marked("is-picked"), table.marked("is-target")) == (["4H"], ["2", "3"])
    assert table.version == 0

    table.card("3").click()
    assert (table.cards("3"), table.marked("is-target")) == ("KH 5H 4H", [])


def test_select_then_place_never_moves_on_the_first_tap(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 9D", "KD 3S"), prefer={"one_tap": False})
    table.card("2").click()
    table.card("2").click()
    assert (table.version, table.marked("is-picked")) == (0, [])

    table.card("2").click()
    table.card("4").click()
    expect(table.warning).to_contain_text("The 8♦ cannot go on the 3♠")
    table.card("1").dblclick()
    assert table.cards("f3") == "AH"


def test_a_long_press_offers_more_than_the_obvious_place(sit, guest):
    game = laid_out(guest, "KC AH", "KS 2H", "KH 9D", "KD 3S")
    table = sit(game, has_touch=True)
    x, y = middle(table.card("1"))
    finger = table.page.context.new_cdp_session(table.page)
    finger.send(
        "Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]}
    )
    expect(table.pile("2")).to_have_attribute("data-is-target", "")
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    table.card("2").tap()
    assert table.cards("2") == "KS 2H AH"


def test_a_finger_drags(sit, guest):
    table = sit(
        laid_out(guest, "KC 4H", "KS 5H", "KH 5H", "KD 3S"), size=(360, 640), has_touch=True
    )
    finger = table.page.context.new_cdp_session(table.page)
    for kind, pile in ("touchStart", "1"), ("touchMove", "2"), ("touchMove", "3"):
        x, y = middle(table.card(pile))
        finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(table.card("3")).to_have_attribute("data-card", "4H")
    assert table.version == 1


def test_a_run_too_long_for_the_empty_columns_is_refused_with_the_reason(sit, guest):
    table = sit(run_and_one_empty_column(guest))
    table.play(["1-2x3"], by="drag")
    expect(table.warning).to_contain_text("needs 2 empty columns")
    assert (table.cards("1"), table.cards("2")) == ("8S 7S 6S", "KD KH 9S")


def test_a_shortcut_is_dragged_as_one_and_undone_as_one(sit, guest):
    columns = "KC 8S 7S", "KD KH 9S", "3C 2C AC", "QD QH KS"
    table = sit(laid_out(guest, *columns, moves="3-f 3-f 3-f"))
    table.play(["1-2x2"], by="drag")
    assert table.cards("2") == "KD KH 9S 8S 7S"
    table.button("Undo").click()
    assert table.cards("1") == "KC 8S 7S"


def test_where_runs_move_the_whole_run_goes(sit, guest):
    table = sit(run_and_one_empty_column(guest, "runs=yes"))
    table.play(["1-2x3"], by="drag")
    assert table.cards("2") == "KD KH 9S 8S 7S 6S"


def test_drop_zones_are_generous_but_a_card_can_be_put_back(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 3S", "KD 9D"))
    mouse, box = table.page.mouse, table.pile("4").bounding_box()

    def drag(card, *points):
        mouse.move(*middle(card))
        mouse.down()
        for point in points:
            mouse.move(*point)
        mouse.up()
        table.idle()

    drag(table.card("2"), middle(table.card("4")), middle(table.card("2")))
    assert table.version == 0
    drag(table.card("2"), (box["x"] - 10, box["y"] + box["height"] - 10))
    assert table.cards("4") == "KD 9D 8D"
    drag(table.card("1"), middle(table.pile("f2")))
    assert table.cards("f3") == "AH"


def test_a_click_that_slides_a_little_is_still_a_click(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 3S", "KD 9D"))
    (x, y), mouse = middle(table.card("1")), table.page.mouse
    mouse.move(x, y)
    mouse.down()
    mouse.move(x + 9, y + 4)
    mouse.up()
    assert table.cards("f3") == "AH"


def test_a_dropped_card_stays_until_the_server_answers(sit, guest):
    table = sit(laid_out(guest, "KC AH", "KS 8D", "KH 3S", "KD 9D"))
    gate = Gate(table.page)
    table.drag("2-3")
    table.drag("1-f")
    assert (table.cards_now("3"), table.cards_now("f3")) == ("KH 3S 8D", "AH")

    gate.open()
    assert (table.cards("2"), table.cards("3"), table.cards("f3")) == ("KS 8D", "KH 3S", "AH")


def test_auto_play_is_undone_with_its_cause_and_leaves_twins_and_cards_taken_down(sit, guest):
    game = laid_out(guest, "AH 8D", "KS 2H", "KH 2H", "KD 9D")
    table = sit(game, prefer={"auto_play": True})
    table.card("1").click()
    assert [table.cards(pile) for pile in ("f5", "2", "3")] == ["AH", "KS 2H", "KH 2H"]
    table.button("Undo").click()
    assert table.cards("1") == "AH 8D"

    table.button("Redo").click()
    table.idle()
    table.play(["AH-2", "d"])
    assert table.cards("2") == "KS 2H AH"


def test_any_card_of_an_open_waste_can_be_played(sit, guest):
    columns = "KC 4H", "KS 8D", "KH 3S", "KD 9D"
    table = sit(laid_out(guest, *columns, stock="QC 2S JH", rules="waste=any", moves="d d d"))
    table.card("waste", "2S").click()
    assert (table.cards("3"), table.cards("waste")) == ("KH 3S 2S", "QC JH")


def test_the_empty_stock_redeals_where_the_rules_allow(sit, guest):
    columns = "AC KC", "AS KS", "AH KH", "AD KD"
    table = sit(laid_out(guest, *columns, rules="redeals=1", moves="d " * 44))
    table.stock.click()
    expect(table.stock).to_have_text("44")


def test_a_stuck_game_says_so_and_offers_ways_out(sit, guest):
    table = sit(blocked(guest))
    expect(table.bar).to_have_count(0)
    table.stock.click()
    expect(table.bar).to_contain_text("No useful move is left")
    expect(table.bar.get_by_role("button")).to_have_text(["Undo", "Give up and review"])
    table.bar.get_by_role("button", name="Undo").click()
    expect(table.bar).to_have_count(0)
    table.play(["d"])
    table.button("Give up and review").click()
    table.page.wait_for_url("**/games/*/review")


def test_cards_glide_unless_motion_is_reduced(sit, guest):
    record = """() => {
      window.glided = new Set();
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        glided.add(this.dataset.card);
        return animate.apply(this, given);
      };
    }"""
    for motion, glided in ("no-preference", ["8D"]), ("reduce", []):
        table = sit(laid_out(guest, "KC 4H", "KS 8D", "KH 3S", "KD 9D"), reduced_motion=motion)
        table.page.evaluate(record)
        table.play(["2-4"])
        assert table.page.evaluate("[...glided]") == glided
