"""CI does not fuzz, but it notices when the fuzzer has lost the table's routes."""

from tests.fuzz.routes import pages_schema


def test_the_pages_schema_has_the_tables_form():
    move = pages_schema()["paths"]["/games/{game_id}/moves"]["post"]
    (form,) = move["requestBody"]["content"].values()
    assert "version" in form["schema"]["properties"]
    assert [parameter["name"] for parameter in move["parameters"]] == ["game_id"]
