"""Names: which are allowed, which find the same account, and which read alike."""

# ruff: noqa: RUF001
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.services import names, passwords
from app.services.errors import InvalidError
from app.services.names import name_key, name_look, require_short, tidy_name

HEAVY = "a" + "\u0301\u0316" * 40_000


@pytest.mark.parametrize(
    "name",
    [
        "علی\u200cرضا",
        "ශ්\u200dරී",
        "Zoë ❤\ufe0f",
        "र्\u200dया",
        "র\u200d্যাব",
        "അവന്\u200d",
        "Ada 👩🏽\u200d💻",
        "Ada ❤\ufe0f\u200d🔥",
        "Ada 1\ufe0f\u20e3",
        "葛\U000e0100城",
        "ᠨᠠ\u180bᠷ",
    ],
)
def test_a_joiner_or_selector_is_kept_where_it_shapes_something(name):
    plain = "".join(c for c in name if c not in "\u200c\u200d\ufe0f\U000e0100\u180b")
    assert tidy_name(name) == name != plain
    assert name_key(name) == name_key(plain) != ""
    assert name_look(name) == name_look(plain)


@pytest.mark.parametrize(
    "name",
    [
        "A\u200dda",
        "A\u200cda",
        "Ada\u200d",
        "\u200dAda",
        "Ada\ufe0f",
        "Ada1\ufe0f",
        "A\U000e0100da",
        "A\u094d\u200dda",
        "Ada\u200d❤",
        "Ada ❤\u200d",
        "Ada ❤\ufe0f\ufe0f",
        "علی\u200c\u200cرضا",
        "علی\u200c",
    ],
)
def test_elsewhere_it_is_refused(name):
    with pytest.raises(InvalidError, match="invisible"):
        tidy_name(name)


def test_an_emoji_that_is_spelt_out_loses_its_selector():
    assert tidy_name("Ada‼\ufe0f") == "Ada!!"


@pytest.mark.parametrize(
    ("name", "twin"),
    [
        ("Ada", "Аdа"),
        ("Ada", "Аԁа"),
        ("Ada", "Αdα"),
        ("Ada", "АDА"),
        ("ada", "Аda"),
        ("Bob", "ВОВ"),
        ("Max", "мах"),
        ("Zoe", "ΖΟΕ"),
        ("Zoë", "Zоё"),
        ("Alice", "AIice"),
        ("Alice", "АLІСЕ"),
        ("Bill", "Bi11"),
        ("Ian", "lan"),
        ("Ian", "іan"),
        ("BOB", "B0B"),
        ("O'Neil", "O’Neil"),
        ("علي", "علی"),
    ],
)
def test_names_that_read_alike(name, twin):
    assert name_look(name) == name_look(twin)


def test_names_that_people_tell_apart():
    people = """Zoe Zoë Zoé Kari Karl Ian Lan Al Ai Eli Ell Marnie Mamie Soren Søren Anna Анна Инна
        Нина Nina Ada Ада Ada1 Ada2 Ada7 Ada❤ Hana Nana Vera Вера 山田 山本 민수 민서 علی عمر"""
    assert len({name_look(name) for name in people.split()}) == len(people.split())


@given(st.text(st.characters(categories=["L", "M", "N", "P", "S", "Zs"]), max_size=12))
def test_a_name_without_joiners_has_the_key_that_is_stored_for_it(text):
    if key := name_key(text):
        name = tidy_name(text)
        assert tidy_name(name) == name
        assert name_look(name)
        if not any("VARIATION" in unicodedata.name(letter, "") for letter in name):
            assert key == unicodedata.normalize("NFKC", name.casefold())


@pytest.mark.parametrize(
    "work",
    [
        lambda text: require_short("Ada", text),
        tidy_name,
        passwords.hash_password,
        passwords.hash_code,
        lambda text: passwords.password_matches("a hash", text),
    ],
)
def test_a_long_text_is_refused_before_it_is_normalised(work, monkeypatch):
    monkeypatch.setattr(names, "unicodedata", None)
    monkeypatch.setattr(passwords, "unicodedata", None)
    with pytest.raises(InvalidError, match=r"too long|at most"):
        work(HEAVY)
    assert name_key(HEAVY) == ""
