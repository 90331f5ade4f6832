"""Draws the cards' faces and backs, and writes them out: `python -m scripts.draw_cards`."""

from app.paths import STATIC
from scripts.cards.previews import previews
from scripts.cards.sheets import sheets


def files() -> dict[str, str]:
    """The text of each, by its path under static/."""
    return {f"css/{name}": text for name, text in sheets().items()} | {
        f"img/previews/{name}": text for name, text in previews().items()
    }


if __name__ == "__main__":
    for name, text in files().items():
        (STATIC / name).parent.mkdir(exist_ok=True)
        (STATIC / name).write_text(text, encoding="utf-8")
