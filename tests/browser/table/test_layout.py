"""Every game fits every screen."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from app.engine.variants import VARIANTS
from scripts.cards import ranks
from tests.browser import sight
from tests.browser.driver import middle
from tests.browser.layouts import laid_out, path_of
from tests.support import winning_game

SIZES = [(360, 640), (844, 390), (1440, 900), (2560, 1440)]
WIDEST = "lucas", "sixty-thieves"
EVERY_PANEL = {"spread_waste": True, "unseen_counter": True}

# The ways in which the table fails to fit: an empty list if it does.
FAULTS = """(least) => {
  const faults = [];
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("scrolls");
  for (const top of document.querySelectorAll(".pile > :last-child:not(.tray), .tool")) {
    const { left, right, top: y, bottom, width, height } = top.getBoundingClientRect();
    if (!width) continue;
    const name = top.ariaLabel ?? top.textContent;
    const room = Math.min(left, y, innerWidth - right, innerHeight - bottom);
    if (room < 0) faults.push(`${name} is off the screen`);
    if (Math.min(width, height) < least) faults.push(`${name} is small`);
    const inset = width / 8;
    const corners = [[left + inset, y + inset], [right - inset, bottom - inset]];
    if (!corners.every((at) => top.contains(document.elementFromPoint(...at)))) {
      faults.push(`${name} is covered`);
    }
  }
  return faults;
}"""

# The least share of its rank and suit that any covered card shows, and the rank's height in pixels.
LEGIBILITY = """() => {
  const shares = [], heights = [];
  for (const card of document.querySelectorAll(".columns [data-card], .tray [data-card]")) {
    const { width, height } = card.getBoundingClientRect();
    const face = getComputedStyle(card, "::before");
    const printed = width - parseFloat(face.paddingRight);
    const isSmall = printed < 43.7 || card.closest(".tray");
    const scale = face.getPropertyValue(isSmall ? "--small-rank-scale" : "--rank-scale");
    shares.push(height / (printed * scale * FOOT));
    heights.push(printed * scale * INK);
  }
  return [Math.min(...shares), Math.min(...heights)];
}""".replace("FOOT", f"{ranks.FOOT / 100}").replace("INK", f"{(ranks.FOOT - ranks.TOP) / 100}")


def resized(table, sizes=SIZES):
    for width, height in sizes:
        table.page.set_viewport_size({"width": width, "height": height})
        yield width, height


def test_all_ten_games_fit_and_can_be_read_in_mid_play(sit, guest):
    table = sit(guest.deal())
    for variant in VARIANTS:
        number, moves = winning_game(variant)
        table.open(path_of(guest.play(guest.deal(variant, deal=number), *moves[:50])))
        # Large windows are slow to paint, and only the widest games could fail to fit them.
        for size in resized(table, [*SIZES, *sight.TABLETS] if variant in WIDEST else SIZES[:2]):
            assert table.page.evaluate(FAULTS, 24) == [], (variant, size)
            share, rank_height = table.page.evaluate(LEGIBILITY)
            assert share >= 1, (variant, size)
            assert rank_height >= 11, (variant, size)


def test_the_cards_use_the_room_that_there_is(sit, guest):
    """How much of the stage's width and height a new deal reaches over."""
    reach = """() => {
      const stage = document.querySelector(".stage").getBoundingClientRect();
      const cards = [...document.querySelectorAll(".columns .card:last-child")];
      const boxes = cards.map((card) => card.getBoundingClientRect());
      const width = boxes.reduce((sum, box) => sum + box.width, 0);
      return [width / stage.width, (boxes[0].bottom - stage.top) / stage.height];
    }"""
    table = sit(guest.deal(deal="2"))
    for size in resized(table, [*sight.TABLETS, (1920, 1080)]):
        across, down = table.page.evaluate(reach)
        assert across >= 0.84, size
        assert down >= 0.68, size


def test_large_print_on_a_tablet_in_all_ten_games(sit, guest):
    """The spread waste and the counter leave the columns the least room."""
    table = sit(guest.deal(), prefer={"large_print": True, **EVERY_PANEL})
    for variant in VARIANTS:
        number, moves = winning_game(variant)
        table.open(path_of(guest.play(guest.deal(variant, deal=number), *moves[:50])))
        for size in resized(table, sight.TABLETS):
            share, rank_height = table.page.evaluate(LEGIBILITY)
            assert share >= 1, (variant, size)
            assert rank_height >= 20, (variant, size)
            assert sight.faults_at(table.page, size, text=16, control=44) == [], variant


def test_in_large_print_a_tall_column_scrolls_and_its_ink_stays_20_px_tall(sit, guest):
    # The first and the last row of a picture that have black ink in them.
    ink = """async (png) => {
      const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
      const picture = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      canvas.drawImage(picture, 0, 0);
      const isInked = (y) => canvas.getImageData(4, y, picture.width / 4, 1).data
        .some((value, at) => at % 4 === 0 && value < 128);
      const rows = [...Array(picture.height).keys()].filter(isInked);
      return [rows[0], rows.at(-1), picture.height];
    }"""
    table = sit(sixteen_in_a_column(guest), prefer={"large_print": True}, pictures=True)
    for size in resized(table, sight.TABLETS):
        top, foot, rows = table.page.evaluate(
            ink, b64encode(table.card("1", "KC").screenshot()).decode()
        )
        assert 0 < top <= foot + 1 - 20, size
        assert foot < rows - 1, size
    stage, last = table.page.locator(".stage"), table.card("1", "5C")
    table.page.set_viewport_size({"width": 1024, "height": 600})
    expect(stage).to_have_attribute("data-is-cut", "")
    stage.hover()
    table.page.mouse.wheel(0, 2000)
    expect(last).to_be_in_viewport(ratio=1)
    expect(stage).not_to_have_attribute("data-is-cut", "")


def test_large_print_leaves_the_controls_room_for_longer_words(sit, guest):
    table = sit(guest.deal("rank-and-file", deal="123456789"), prefer={"large_print": True})
    table.page.evaluate("document.getElementById('preferences').show()")
    for opener in table.page.locator(".opener").all():
        opener.evaluate("details => details.open = true")
    assert sight.faults_at(table.page, *sight.TABLETS, text=16, control=44) == []
    sight.lengthen(table.page)
    assert sight.faults_at(table.page, (360, 640), (512, 384), *sight.TABLETS) == []


def test_buttons_at_the_side_all_show_and_large_print_shrinks_no_rank(sit, guest):
    """The first size is a tablet's at 200% zoom."""
    sizes = [(512, 384), (568, 320), (667, 375), (844, 340), (1200, 390)]
    game, ranks_before = guest.deal(deal="2"), {}
    for large_print in False, True:
        table = sit(game, prefer={"large_print": large_print})
        for size in resized(table, sizes):
            assert table.page.evaluate(FAULTS, 20) == [], (large_print, size)
            assert sight.faults_at(table.page, size) == [], large_print
            rank_height = table.page.evaluate(LEGIBILITY)[1]
            assert rank_height >= ranks_before.setdefault(size, rank_height), size


def sixteen_in_a_column(guest):
    others = [" ".join(f"{rank}{suit}" for rank in "A2345678") for suit in "SHD" * 2]
    built = "QC JC TC 9C 8C 7C 6C 5C"
    game = laid_out(guest, "AC AC 2C 2C 3C 3C 4C KC", *others, stock=built, moves="d w-1 " * 8)
    assert len(game["columns"][0]) == 16
    return game


def test_a_sixteen_card_column_fits(sit, guest):
    table = sit(sixteen_in_a_column(guest))
    for size in resized(table, [*SIZES, *sight.TABLETS, (1920, 1080)]):
        assert table.page.evaluate(FAULTS, 24) == [], size
        assert table.page.evaluate(LEGIBILITY)[0] >= 1, size


@pytest.mark.parametrize("left_handed", [False, True])
def test_a_full_spread_waste_and_the_counter_fit(sit, guest, left_handed):
    game = guest.play(guest.deal("sixty-thieves", deal="2"), *["d"] * 96)
    table = sit(game, prefer={**EVERY_PANEL, "left_handed": left_handed})
    assert table.cards("waste").split() == game["waste"]
    for size in resized(table, SIZES[:3]):
        assert table.page.evaluate(FAULTS, 24) == [], size
        assert table.page.evaluate(LEGIBILITY)[0] >= 0.95, size
        stock, home = (table.pile(key).bounding_box()["x"] for key in ("stock", "f1"))
        assert (stock > home) == left_handed


@pytest.mark.parametrize("rules", ["decks=4 columns=16 depth=8", "decks=1 columns=4 depth=1"])
def test_the_largest_and_smallest_house_rules_fit(sit, guest, rules):
    table = sit(guest.deal(deal="2", rules=rules))
    for size in resized(table, SIZES[:3]):
        assert table.page.evaluate(FAULTS, 20) == [], size


@pytest.mark.parametrize("size", SIZES[:3])
def test_nothing_jumps_between_moves(sit, guest, size):
    frame = """() => [...document.querySelectorAll(".pile, .tool")].map((element) => {
      const { x, y, width } = element.getBoundingClientRect();
      return [x, y, width];
    })"""
    number, moves = winning_game()
    game = guest.deal(deal=number, rules="redeals=unlimited")  # which crowds the line above
    table = sit(game, prefer=EVERY_PANEL, size=size)
    before = table.page.evaluate(frame)
    table.play(moves[:14], by="keys")
    for _ in range(3):
        table.page.keyboard.press("u")
    assert table.version == 17
    assert table.page.locator("#assisted").is_visible()
    assert table.page.evaluate(frame) == before


@pytest.mark.usefixtures("solver")
def test_a_hint_leaves_a_long_column_legible(sit, guest):
    others = [" ".join(f"{rank}{suit}" for rank in "A357") for suit in "SHD" * 2]
    others += ["2S 4S 6S 8S", "2H 4H 6H 8H", "2D 4D 6D 8D"]
    built = "QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C"
    game = laid_out(guest, "AC AC 2C KC", *others, stock=built, moves="d w-1 " * 11)
    assert len(game["columns"][0]) == 15
    table = sit(game, size=(844, 390))
    table.button("Hint").click()
    for size in resized(table, SIZES[:3]):
        expect(table.button("Play it")).to_be_in_viewport(ratio=1)
        assert table.page.evaluate(LEGIBILITY)[0] >= 1, size
        assert table.page.evaluate(FAULTS, 24) == [], size


def test_the_left_handed_buttons_change_sides_on_every_screen(sit, guest):
    game = guest.deal()
    for left_handed in False, True:
        table = sit(game, prefer={"left_handed": left_handed})
        for width, _ in resized(table, [*SIZES[:3], (768, 1024)]):
            assert (middle(table.button("More"))[0] < width / 2) == left_handed, width
            assert table.page.evaluate(FAULTS, 24) == [], width


def test_more_has_the_whole_deal_number_and_rows_for_a_finger(sit, guest):
    table = sit(guest.deal(deal="123456789"), has_touch=True)
    table.button("More").tap()
    menu = table.page.locator("#more")
    for size in resized(table, [SIZES[0], (640, 360), (768, 1024)]):
        expect(menu.get_by_text("Deal #123456789")).to_be_in_viewport(ratio=1)
        rows = menu.locator(":is(a, button):visible").all()
        assert min(row.bounding_box()["height"] for row in rows) >= 44, size
        assert menu.evaluate("menu => menu.scrollWidth <= menu.clientWidth"), size


def test_a_replay_on_an_upright_tablet_lays_the_waste_across(sit, guest):
    game = guest.play(guest.deal("lucas", deal="5", rules="waste=any"), *"ddd", "resign")
    table = sit(guest.deal(), size=(768, 1024)).open(f"/replays/{game['id']}?move=3")
    assert table.page.locator(".tray .card").first.bounding_box()["width"] >= 44


def test_the_dailys_countdown_keeps_to_one_line(sit, guest):
    table = sit(guest.deal()).open("/daily")
    fits = """countdown => {
      countdown.textContent = "23:58:58";
      const lines = countdown.getClientRects();
      return lines.length === 1 && lines[0].width <= countdown.parentNode.clientWidth + 1;
    }"""
    for size in resized(table, SIZES[:3]):
        assert table.page.locator("#countdown").evaluate(fits), size
