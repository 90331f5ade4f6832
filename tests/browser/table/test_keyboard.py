"""Keys, focus, and what a screen reader is told."""

from playwright.sync_api import expect

from tests.browser.layouts import laid_out


def press(table, keys):
    for key in keys.split():
        table.page.keyboard.press(key)
        table.idle()
    return table.page.evaluate("document.activeElement.ariaLabel")


def test_arrows_reach_every_pile_and_covered_card(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 5H", "KH 9D", "KD 3S", moves="d", stock="QC"))
    assert press(table, "ArrowRight") == "Draw from the stock, 43 left"
    assert press(table, "ArrowRight") == "queen of clubs"
    assert press(table, "ArrowRight") == "Empty"
    assert press(table, "1 ArrowLeft") == "3 of spades"
    assert press(table, "ArrowUp") == "king of diamonds"
    assert press(table, "ArrowUp") == "Empty"
    assert press(table, "ArrowDown") == "3 of spades"
    assert press(table, "w") == "queen of clubs"


def test_the_focus_stays_on_its_pile_and_stays_visible(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 8D", "KH 3S", "KD 9D"))
    assert press(table, "1 Enter") == "2 of hearts"
    assert press(table, "Enter") == "Empty"
    assert press(table, "u") == "2 of hearts"
    ring = "getComputedStyle(document.querySelector(':focus-visible'), '::before').outlineStyle"
    assert table.page.evaluate(ring) == "solid"
    assert press(table, "y Control+z d") == "2 of hearts"


def test_with_a_card_in_hand_the_arrows_visit_its_targets(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 9D", "KH 5H", "KD 5H"))
    press(table, "1 Space Escape")
    assert table.marked("is-picked") == []
    assert press(table, "Enter ArrowRight ArrowRight Enter") == "4 of hearts"
    assert table.cards("4") == "KD 5H 4H"


def test_piles_and_cards_have_spoken_names(sit, guest):
    table = sit(laid_out(guest, "<KC> TH", "<KS> 5H", "<KH> 9D", "<KD> 3S", rules="hidden=1"))
    assert table.pile("1").aria_snapshot().splitlines() == [
        '- group "Column 1":',
        '  - img "face down"',
        '  - button "10 of hearts"',
    ]
    expect(table.pile("f3")).to_have_accessible_name("Hearts foundation")


def test_moves_and_refusals_are_announced(sit, guest):
    columns = "<KC> 4H", "<KS> 5H", "<KH> 9D", "<KD> 3S"
    table = sit(
        laid_out(guest, *columns, stock="QC AS", rules="hidden=1"), prefer={"auto_play": True}
    )
    spoken = table.page.locator("#announcements")
    for keys, words in [
        ("1 Space", "Picked up the 4 of hearts. Choose column 2."),
        ("2", "Moved the 4 of hearts to column 2. Turned up the king of clubs."),
        ("d", "Drew the queen of clubs, 43 left."),
        ("d", "Sent home the ace of spades."),
        ("u", "Undone."),
    ]:
        press(table, keys)
        expect(spoken).to_have_text(words)
    press(table, "3 f")
    expect(table.page.get_by_role("alert").filter(has_text="9♦ cannot go home yet")).to_be_visible()


def test_a_screen_readers_click_plays_a_card(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 8D", "KH 3S", "KD 9D"))
    table.card("1").evaluate("card => card.click()")
    assert table.cards("f3") == "AH"


def test_the_list_of_keys_opens_and_gives_the_focus_back(sit, guest):
    table = sit(laid_out(guest, "2H AH", "KS 8D", "KH 3S", "KD 9D"))
    press(table, "2 ? d")
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_contain_text("Draw from the stock")
    assert press(table, "Escape") == "8 of diamonds"
    assert table.version == 0


def type_on_layout(table, key, code, **modifiers):
    """`key` is what the layout makes of the key that an American keyboard calls `code`."""
    event = {"key": key, "code": code, "bubbles": True, "cancelable": True, **modifiers}
    table.page.evaluate(
        "event => document.activeElement.dispatchEvent(new KeyboardEvent('keydown', event))", event
    )
    table.idle()
    return table.stock.text_content()


def test_letters_go_by_place_in_other_alphabets_and_by_name_in_the_latin_one(sit, guest):
    table = sit(guest.deal(deal="2"))
    for layout, key, code, control, left in [
        ("Russian", "\u0432", "KeyD", False, "63"),
        ("Greek", "δ", "KeyD", False, "62"),
        ("Hindi", "\u094d", "KeyD", False, "61"),
        ("Russian", "я", "KeyZ", True, "62"),
        ("Russian", "\u043d", "KeyY", True, "61"),
        ("Dvorak", "e", "KeyD", False, "61"),
        ("Dvorak", "d", "KeyH", False, "60"),
        ("Dvorak", ";", "KeyZ", False, "60"),
        ("AZERTY", "z", "KeyW", True, "61"),
        ("AZERTY", "w", "KeyZ", False, "61"),
        ("BÉPO", "à", "KeyZ", False, "61"),
    ]:
        assert type_on_layout(table, key, code, ctrlKey=control) == left, (layout, key)


def test_digits_on_a_french_keyboard_work_with_shift_or_without(sit, guest):
    table = sit(laid_out(guest, "KC 4H", "KS 5H", "KH 9D", "KD 3S"))
    type_on_layout(table, "é", "Digit2")
    expect(table.card("2")).to_be_focused()
    type_on_layout(table, "3", "Digit3", shiftKey=True)
    expect(table.card("3")).to_be_focused()
    type_on_layout(table, "?", "Digit7", shiftKey=True)  # where Russian has it
    expect(table.page.get_by_role("dialog", name="Keyboard")).to_be_visible()
