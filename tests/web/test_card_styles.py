"""Faces, backs and felts."""

import re
from typing import get_args

import pytest

from app.paths import STATIC
from app.services.preferences import Back, Face, Felt
from scripts.cards.suits import FOUR_COLOURS
from scripts.draw_cards import files

pytestmark = pytest.mark.only_on("sqlite")

LIGHT, DARK = 0, 1


def sheets_of(page):
    return re.findall(r' href="/static/\w+/css/((?:faces/|backs/|felts|picker)[^"]*)"', page)


def test_the_artwork_is_what_the_script_draws():
    drawn = files()
    folders = {STATIC / name.rpartition("/")[0] for name in drawn}
    found = {
        path.relative_to(STATIC).as_posix(): path.read_text(encoding="utf-8")
        for folder in folders
        for path in folder.glob("*.*")
    }
    assert [name for name in found | drawn if found.get(name) != drawn.get(name)] == []


def test_every_choice_is_offered_with_its_sample(client):
    page = client.get("/preferences").text
    styles = "".join((STATIC / "css" / name).read_text() for name in ("site.css", *sheets_of(page)))
    for kind, choices in (("face", Face), ("back", Back), ("felt", Felt)):
        assert tuple(re.findall(rf'"sample" data-{kind}="(.+?)"', page)) == get_args(choices)
        assert all(f'[data-{kind}="{choice}"]' in styles for choice in get_args(choices))
    styles += "".join(text for name, text in files().items() if name.startswith("css/letters/"))
    named = set(re.findall(r'\.\./(img/previews/.+?)"', styles))
    assert named == {name for name in files() if name.startswith("img/")}


@pytest.mark.parametrize("path", ["/", "/rules/maria", "/learn/digging-the-waste"])
def test_a_page_of_cards_has_the_chosen_sheets_and_no_others(client, path):
    assert sheets_of(client.get(path).text) == ["faces/classic.css", "backs/mask.css"]
    chosen = {"face": "plain", "card_back": "moon", "felt": "blue", "four_colours": "on"}
    client.post("/preferences", data=chosen)
    page = client.get(path).text
    assert sheets_of(page) == ["felts.css", "faces/plain-four-colours.css", "backs/moon.css"]
    assert re.search(r'<html [^>]*data-felt="blue"', page)


def test_without_scripts_the_tables_picker_comes_with_its_styles(client):
    assert "picker.css" in sheets_of(client.get("/play/maria/5?open=preferences").text)


def test_large_print_brings_the_big_index_until_a_face_is_chosen(client):
    def save(**fields):
        untouched = re.search(r'name="face" value="(\S+)" checked', client.get("/preferences").text)
        client.post("/preferences", data={"face": untouched[1], **fields})
        return sheets_of(client.get("/").text)[0]

    assert save(large_print="on") == "faces/big-index.css"
    assert save(large_print="off") == "faces/classic.css"
    assert save(large_print="on") == "faces/big-index.css"
    assert save(face="classic") == save() == "faces/classic.css"


@pytest.mark.parametrize("field", ["face", "card_back", "felt"])
def test_an_unknown_choice_is_refused_by_name(client, field):
    response = client.post("/preferences", data={field: "tartan"})
    assert (response.status_code, field in response.text) == (422, True)


def colour(sheet, name, theme, after=""):
    """Red, green, blue and opacity, from 0 to 1."""
    text = (STATIC / "css" / sheet).read_text()
    value = re.search(rf"--{name}:(.+?);", text[text.index(after) :])[1]
    both = re.findall(r"#\w+", value)
    return channels(both[theme % len(both)])


def channels(code):
    return [part / 255 for part in bytes.fromhex(code[1:].ljust(8, "f"))]


def over(top, ground):
    return [top[3] * a + (1 - top[3]) * b for a, b in zip(top[:3], ground[:3], strict=True)] + [1]


def contrast(ink, ground):
    """As WCAG defines it."""

    def brightness(parts):
        r, g, b = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05

    darker, lighter = sorted(map(brightness, (over(ink, ground), ground)))
    return lighter / darker


@pytest.mark.parametrize("theme", [LIGHT, DARK])
@pytest.mark.parametrize("felt", get_args(Felt))
def test_words_spaces_and_cards_stand_out_on_every_felt(felt, theme):
    def cloth(name):
        sheet = "site.css" if felt == "green" else "felts.css"
        return colour(sheet, name, theme, after=f'[data-felt="{felt}"]')

    for ground in map(cloth, ("felt", "felt-edge", "rail")):
        for words in ("on-felt", "on-felt-muted", "brass"):
            assert contrast(colour("site.css", words, theme), ground) >= 4.5, words
        assert contrast(colour("board.css", "space-edge", theme), ground) >= 3
        assert contrast(colour("board.css", "card-paper", theme), ground) >= 4.5
    assert contrast(channels("#ffffff"), cloth("felt-deep")) >= 7


@pytest.mark.parametrize("theme", [LIGHT, DARK])
def test_every_ink_stands_out_on_a_card(theme):
    paper = colour("board.css", "card-paper", theme)
    assert min(contrast(channels(suit.ink), paper) for suit in FOUR_COLOURS) >= 4.5
    assert min(contrast(channels(suit.ink), channels("#ffffff")) for suit in FOUR_COLOURS) >= 7
