"""Security headers, cross-site posts, oversized bodies and forwarded headers."""

import httpx
import pytest
from pydantic import ValidationError

from app.services import play
from app.services.limits import Limit
from app.services.site import Site
from app.settings import Settings
from app.store.migrate import migrate
from app.web.assets import static
from app.web.factory import create_app
from app.web.guard import MAX_BODY_BYTES
from tests.serving import serving
from tests.store.contents import every_row

pytestmark = pytest.mark.only_on("sqlite")

FIRST_MOVE = {"url": "/play/lucas/617", "data": {"move": "d", "version": 0}}
FOR_BACK = "private, max-age=0"
CROSS_SITE = {"Sec-Fetch-Site": "cross-site"}


def assert_guarded(response, status):
    assert response.status_code == status
    policy = response.headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "frame-ancestors 'none'" in policy
    assert "unsafe" not in policy
    assert response.headers["x-content-type-options"] == "nosniff"
    assert response.headers["referrer-policy"] == "same-origin"


def test_every_answer_has_the_security_headers(client):
    assert_guarded(client.get(static("img/icon.svg")), 200)
    for part in ("css/site.css", "js/site.js"):
        assert client.get(static(part)).headers["x-content-type-options"] == "nosniff"
    for status, response in (
        (200, client.get("/")),
        (200, client.head("/")),
        (200, client.get("/healthz")),
        (401, client.get("/api/v1/me/stats")),
        (403, client.post("/api/v1/guests", headers=CROSS_SITE)),
        (404, client.get("/nowhere")),
        (405, client.delete("/")),
        (413, client.post("/import", content=bytes(MAX_BODY_BYTES + 1))),
        (422, client.post("/api/v1/logins", content="{")),
        (303, client.post(**FIRST_MOVE)),
    ):
        assert_guarded(response, status)
        is_form_again = status == 413
        assert response.headers["cache-control"] == (FOR_BACK if is_form_again else "no-store")
        assert "strict-transport-security" not in response.headers


def test_a_browser_may_keep_the_answer_to_a_form_unless_it_holds_a_recovery_code(client):
    kept = [client.post(path, data={"name": "Ada"}).headers for path in ("/sign-in", "/recover")]
    assert [headers["cache-control"] for headers in kept] == [FOR_BACK, "no-store"]


@pytest.mark.parametrize("path", ["/games/abcdefghijkl", "/api/v1/games/abcdefghijkl"])
def test_so_does_a_crash_which_gives_nothing_away(guest, monkeypatch, path):
    monkeypatch.setattr(play, "look", lambda *_: {}["an inner secret"])
    response = guest.client.get(path)
    assert_guarded(response, 500)
    assert "on our side" in response.text
    assert "inner secret" not in response.text


@pytest.mark.parametrize(
    "headers",
    [
        CROSS_SITE,
        {"Sec-Fetch-Site": "same-site"},
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1"},  # another port
        {"Origin": "null"},
    ],
)
def test_a_cross_site_post_is_refused(guest, database_url, headers):
    game, client = guest.deal(), guest.client
    before, move = every_row(database_url), {"move": "d", "version": 0}
    for response in (
        client.post(f"/games/{game['id']}/moves", data=move, headers=headers),
        client.post(f"/api/v1/games/{game['id']}/moves", json=move, headers=headers),
        client.post("/account/delete", headers=headers),
        client.post(**FIRST_MOVE, headers=headers),
    ):
        assert response.status_code == 403
        assert "another site" in response.text
    assert every_row(database_url) == before


def test_our_own_posts_and_links_from_elsewhere_are_let_in(client, server):
    for headers in ({}, {"Origin": server}, {"Sec-Fetch-Site": "same-origin", "Origin": "null"}):
        assert client.post(**FIRST_MOVE, headers=headers).status_code == 303
    assert client.get("/play/lucas/617", headers=CROSS_SITE).status_code == 200


@pytest.mark.parametrize("chunked", [False, True])
@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/api/v1/games", "application/json"),
        ("/play/lucas/617", "application/x-www-form-urlencoded"),
        ("/sign-in", "application/x-www-form-urlencoded"),
        ("/import", "multipart/form-data; boundary=b"),
    ],
)
def test_an_oversized_body_is_refused(guest, path, kind, chunked):
    parts = [
        b'--b\r\nContent-Disposition: form-data; name="file"; filename="f"\r\n\r\n',
        b"x" * MAX_BODY_BYTES,
    ]
    body = iter(parts) if chunked else b"".join(parts)
    response = guest.client.post(path, content=body, headers={"Content-Type": kind})
    assert response.status_code == 413
    assert "256 kB at most" in response.text


def test_a_body_of_the_largest_size_is_read(guest):
    body = b'{"variant": "lucas"}'.ljust(MAX_BODY_BYTES)
    headers = {"Content-Type": "application/json"}
    assert guest.client.post("/api/v1/games", content=body, headers=headers).status_code == 201


class TestForwardedHeaders:
    @pytest.fixture
    def visit(self, trusted, database_url, clock, monkeypatch):
        """A newcomer's first move, by way of 127.0.0.1. Each address may have one guest."""
        monkeypatch.setattr(Limit.GUESTS, "most", 1)
        site = Site(Settings(database_url=database_url, trusted_proxies=trusted), clock)
        migrate(site.database)
        with serving(create_app(site)) as address:

            def visit(forwarded_for):
                headers = {"X-Forwarded-For": forwarded_for, "X-Forwarded-Proto": "https"}
                with httpx.Client(base_url=address, headers=headers, verify=False) as client:
                    return client.post(**FIRST_MOVE)

            yield visit
        site.close()

    @pytest.mark.parametrize("trusted", ["", "192.0.2.1, 198.51.100.0/24"])
    def test_are_ignored_from_anyone_else(self, visit):
        first = visit("203.0.113.1")
        assert "secure" not in first.headers["set-cookie"].lower()
        assert "strict-transport-security" not in first.headers
        assert visit("203.0.113.2").status_code == 429

    @pytest.mark.parametrize("trusted", ["192.0.2.1, 127.0.0.0/8"])
    def test_are_believed_from_a_configured_proxy(self, visit):
        first = visit("203.0.113.1")
        assert "; secure" in first.headers["set-cookie"].lower()
        assert "max-age" in first.headers["strict-transport-security"]
        assert visit("203.0.113.2").status_code == 303
        # What the visitor wrote comes before what the proxy adds.
        assert visit("203.0.113.99, 203.0.113.1").status_code == 429
        # An IPv6 household has a whole /64.
        assert visit("2001:db8:0:1::1").status_code == 303
        assert visit("2001:db8:0:1::2").status_code == 429
        assert visit("2001:db8:0:2::1").status_code == 303


@pytest.mark.parametrize("proxies", ["proxy", "10.0.0.1/8", "10.0.0.1 10.0.0.2", "*, 10.0.0.1"])
def test_a_proxy_that_is_no_address_is_refused_at_the_start(proxies):
    with pytest.raises(ValidationError, match="trusted_proxies"):
        Settings(trusted_proxies=proxies)


def test_a_wrong_method_is_told_every_right_one(client):
    assert client.put("/api/v1/clubs").headers["allow"] == "GET, POST"
    assert client.put("/games/none/moves").headers["allow"] == "GET, POST"
