"""What is printed on the cards, and the picker."""

from base64 import b64encode

import pytest
from playwright.sync_api import expect

from tests.browser.driver import Driver

# How many rows hold black ink, in the left and the right half of a picture.
INK = """async (png) => {
  const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const { width, height } = picture;
  const canvas = new OffscreenCanvas(width, height).getContext("2d");
  canvas.drawImage(picture, 0, 0);
  return [3, width / 2].map((left) => {
    return [...Array(height).keys()].filter((y) =>
      canvas.getImageData(left, y, width / 2 - 3, 1).data.some((v, i) => i % 4 === 1 && v < 90),
    ).length;
  });
}"""


@pytest.mark.parametrize(
    ("chosen", "size", "least"),
    [
        ({"large_print": True}, (768, 1024), 20),
        ({"face": "classic"}, (480, 800), 14),
        ({"face": "plain"}, (480, 800), 14),
    ],
)
def test_a_covered_ten_is_tall_with_its_suit_beside_it(new_page, chosen, size, least):
    """Lucas has the most columns. On a narrow screen every face gives way to the big index."""
    page = new_page(size=size, pictures=True)
    Driver(page).prefer(**chosen).open("/play/lucas/2")
    box = page.locator('.columns [data-card="TC"]').first.bounding_box()
    strip = box | {"y": box["y"] + 2, "height": box["width"] * 0.56 - 2}
    rank, suit = page.evaluate(INK, b64encode(page.screenshot(clip=strip)).decode())
    assert rank >= least
    assert suit >= least * 0.9


def test_a_pick_shows_at_once_and_stays_only_if_it_is_saved(new_page):
    page, fetched = new_page(pictures=True), []
    page.on("request", lambda request: fetched.append(request.url))
    table, root = Driver(page).open(), page.locator("html")
    assert [url for url in fetched if "picker" in url or "previews/" in url] == []

    def open_preferences():
        table.button("More").press("Enter")
        table.button("Settings").press("Enter")

    open_preferences()
    page.get_by_role("radio", name="Purple").check()
    page.get_by_label("Large print").check()
    expect(page.get_by_role("radio", name="Big numbers")).to_be_checked()
    expect(root).to_have_css("--index-strip", "0.53")
    expect(root).to_have_attribute("data-felt", "purple")
    page.keyboard.press("Escape")
    expect(root).to_have_css("--index-strip", "0.28")
    expect(root).to_have_attribute("data-felt", "green")

    open_preferences()
    page.get_by_label("Large print").check()
    expect(root).to_have_css("--index-strip", "0.53")
    page.get_by_role("radio", name="Big numbers").press("ArrowLeft")
    with page.expect_navigation():
        table.button("Save").press("Enter")
    expect(root).to_have_attribute("data-large-print", "")
    expect(root).to_have_css("--index-strip", "0.28")
