"""The script's animations follow the chosen speed."""

from tests.browser.layouts import laid_out

_RECORD = """() => {
  window.durations = new Set();
  const animate = Element.prototype.animate;
  Element.prototype.animate = function (frames, timing) {
    durations.add(timing.duration);
    return animate.call(this, frames, timing);
  };
}"""


def test_a_glide_takes_as_long_as_the_player_chose(sit, guest):
    longest = {}
    for speed in "normal", "slow", "fast", "off":
        game = laid_out(guest, "KC 4H", "KS 8D", "KH 3S", "KD 9D")
        table = sit(game, prefer={"speed": speed}, reduced_motion="no-preference")
        table.page.evaluate(_RECORD)
        table.play(["2-4"])
        longest[speed] = table.page.evaluate("Math.max(0, ...durations)")
    assert longest["slow"] > longest["normal"] > longest["fast"] > longest["off"] == 0
