import pytest

from tests.browser.driver import BY_HAND, Driver
from tests.browser.layouts import path_of


@pytest.fixture(scope="session")
def shared_page(chromium, running_server):
    """One page for most tests, since opening a browser window takes longer than they do."""
    _, address = running_server
    return chromium().new_context(base_url=address, reduced_motion="reduce").new_page()


@pytest.fixture
def sit(new_page, shared_page, watch, server, guest):
    """Opens one of `guest`'s games. Nothing is automatic unless `prefer` says so."""

    def open_game(game, *, prefer=None, player=guest, size=(900, 600), **options):
        if options:
            page = new_page(player=player, size=size, **options)
        else:
            page = shared_page
            watch(page.context)
            page.set_viewport_size({"width": size[0], "height": size[1]})
            page.context.add_cookies([{"name": "session", "value": player.token, "url": server}])
        return Driver(page).prefer(**BY_HAND | (prefer or {})).open(path_of(game))

    yield open_game
    shared_page.goto("/healthz")  # which leaves the table, but keeps the process
    shared_page.unroute_all(behavior="ignoreErrors")
    # Or the next test's first click could be taken for an echo of this one's last.
    shared_page.evaluate("sessionStorage.clear(), localStorage.clear()")
    shared_page.context.clear_cookies()
