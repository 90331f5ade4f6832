"""Faces, backs and felts."""

from app.paths import STATIC
from scripts.draw_cards import files


def test_the_artwork_is_what_the_script_draws():
    for name, text in files().items():
        assert (STATIC / name).read_text(encoding="utf-8") == text, name
