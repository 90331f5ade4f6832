"""Whole games, by every means of playing, and what follows a win."""

import pytest
from playwright.sync_api import expect

from tests.browser.driver import BY_HAND, Driver
from tests.browser.layouts import path_of
from tests.support import winning_game

# It is the only animation that turns cards. Left to run, it could end before a slow test saw it.
HOLD_THE_WREATH = """() => {
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    const animation = animate.call(this, frames, timing);
    if (frames[0]?.rotate) animation.pause();
    return animation;
  };
}"""


def nearly_won(player, moves_left=1):
    number, moves = winning_game()
    return player.play(player.deal(deal=number), *moves[:-moves_left]), moves[-moves_left:]


@pytest.mark.parametrize(
    ("by", "variant", "preferences", "device"),
    [
        ("click", "forty-thieves", {}, {}),
        ("touch", "lucas", {"one_tap": False}, {"size": (360, 640), "has_touch": True}),
    ],
    ids=["click", "touch"],
)
def test_a_whole_game_is_won(new_page, by, variant, preferences, device):
    number, moves = winning_game(variant)
    table = Driver(new_page(**{"size": (640, 360)} | device)).prefer(**BY_HAND, **preferences)
    table.open(f"/play/{variant}/{number}").play(moves, by=by)

    ending = table.page.get_by_role("region", name="You won!")
    expect(ending).to_contain_text("A win without help")
    expect(ending).to_contain_text(f"Moves{len(moves)}")
    expect(ending).to_be_focused()
    assert table.version == len(moves)


@pytest.mark.parametrize(("by", "variant"), [("drag", "josephine"), ("keys", "forty-thieves")])
def test_a_game_is_begun_and_won(sit, guest, by, variant):
    """Its middle goes through the API, since a whole game takes half a minute."""
    number, moves = winning_game(variant)
    game = guest.deal(variant, deal=number)
    table = sit(game, size=(640, 360))
    table.play(moves[:50], by=by)
    guest.play(guest.game(game), *moves[50:-5])
    table.open(path_of(game)).play(moves[-5:], by=by)
    expect(table.page.get_by_role("region", name="You won!")).to_contain_text(f"Moves{len(moves)}")


def test_the_win_is_stored_before_the_finish_has_been_shown(sit, guest):
    game, moves = nearly_won(guest, 12)
    table = sit(game, prefer={"auto_finish": True}, reduced_motion="no-preference")
    table.page.context.new_cdp_session(table.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    for move in moves:
        if table.board.get_attribute("data-status") == "playing":
            table.play([move])

    assert table.page.evaluate("document.getAnimations().length") > 2
    table.page.close()
    assert guest.game(game)["status"] == "won"
    assert guest.game(game)["version"] < game["version"] + len(moves)


def test_without_automatic_finish_there_is_a_button(sit, guest):
    table = sit(nearly_won(guest, 3)[0])
    table.button("Finish").click()
    expect(table.page.get_by_role("heading", name="You won!")).to_be_visible()


def test_new_game_during_the_celebration_loses_neither_win(sit, guest):
    first, last_move = nearly_won(guest)
    table = sit(first, size=(640, 360), reduced_motion="no-preference")
    table.page.evaluate(HOLD_THE_WREATH)
    table.play(last_move)
    table.page.wait_for_function("() => document.getAnimations().length >= 104")
    table.page.locator(".tools").get_by_role("button", name="New game").click()
    expect(table.board).to_have_attribute("data-version", "0")

    second, last_move = nearly_won(guest)
    table.open(path_of(second)).play(last_move)
    assert [guest.game(game)["status"] for game in (first, second)] == ["won", "won"]
