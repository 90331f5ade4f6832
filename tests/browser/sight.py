"""Measures whether a page is easy to see and to hit."""

from pathlib import Path

TABLETS = (768, 1024), (1024, 768)
_MEASURE = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")
_LENGTHEN = """() => {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const longer = (word) => word + word.slice(1, 1 + Math.round(word.length / 3));
    texts.currentNode.data = texts.currentNode.data.replace(/[A-Za-z][a-z]{2,}/g, longer);
  }
}"""
_SWITCH = """([id, on]) => new Promise((done) => {
  const link = document.getElementById(id);
  if (id === "high-contrast") return done((link.media = on ? "all" : "not all"));
  document.documentElement.toggleAttribute("data-large-print", on);
  link.onload = done;
  link.disabled = !on;
  if (!on) done();
})"""


def faults_at(page, *sizes, text=0, control=0):
    """Text under `text` pixels, controls under `control`, and whatever does not fit the width."""
    found = []
    for width, height in sizes:
        page.set_viewport_size({"width": width, "height": height})
        faults = page.evaluate(_MEASURE, {"text": text, "control": control})
        found += [f"{width}x{height}: {fault}" for fault in faults]
    return found


def lengthen(page):
    """Makes every word a third longer, as German would."""
    page.evaluate(_LENGTHEN)


def switch(page, sheet, *, on=True):
    """Turns "large-print" or "high-contrast" on or off, without loading the page again."""
    page.evaluate(_SWITCH, [sheet, on])
