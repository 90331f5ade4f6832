from app.words.figures import percent
from app.words.language import language_of, speaking


def test_only_all_is_a_hundred_per_cent():
    assert [percent(199 / 200), percent(0.9999, 1), percent(1)] == ["99%", "99.9%", "100%"]


def test_a_share_is_written_as_the_language_writes_it():
    with speaking(language_of("de")):
        assert percent(0.319, 1) == "31,9\N{NO-BREAK SPACE}%"
