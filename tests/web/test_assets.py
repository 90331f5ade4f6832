import re

import pytest

from app.paths import STATIC
from app.web import assets
from app.web.assets import static

pytestmark = pytest.mark.only_on("sqlite")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """Other static files, and a way to read them again as a restart would."""

    def restart():
        assets._assets.cache_clear()
        assets._fingerprint.cache_clear()

    (tmp_path / "static").mkdir()
    monkeypatch.setattr(assets, "STATIC", tmp_path / "static")
    yield tmp_path / "static", restart
    restart()


def test_what_a_page_names_is_fingerprinted_and_cached_for_good(client):
    named = set(re.findall(r'"(/static/[^"#]+)', client.get("/").text))
    assert len(named) > 5
    for address in named:
        path = re.fullmatch(r"/static/[0-9a-f]{10}/(.+)", address)[1]
        response = client.get(address)
        assert response.content == (STATIC / path).read_bytes()
        assert response.headers["cache-control"] == "public, max-age=31536000, immutable"
        assert not response.headers["content-type"].startswith("text/plain")


def test_a_change_to_any_file_changes_the_address_of_all(folder):
    files, restart = folder
    addresses = []
    for text in ("one", "two", "one"):
        (files / "imported.js").write_text(text)
        restart()
        addresses.append(static("main.js"))
    assert addresses[0] == addresses[2] != addresses[1]


def test_another_releases_address_is_answered_but_not_kept(client):
    response = client.get("/static/0000000000/css/site.css")
    assert (response.status_code, response.headers["cache-control"]) == (200, "no-store")


@pytest.mark.parametrize(("accepted", "sent"), [("gzip, br", "gzip"), ("identity", None)])
def test_a_file_is_compressed_for_those_who_ask(client, accepted, sent):
    response = client.get(static("css/site.css"), headers={"Accept-Encoding": accepted})
    assert response.headers.get("content-encoding") == sent
    assert response.headers["vary"] == "Accept-Encoding"
    assert response.content == (STATIC / "css" / "site.css").read_bytes()


@pytest.mark.parametrize("path", ["absent.css", "css", "", "%2e%2e/pyproject.toml", "%00"])
def test_nothing_else_is_served(client, path):
    response = client.get(static(path))
    assert (response.status_code, response.headers["cache-control"]) == (404, "no-store")
