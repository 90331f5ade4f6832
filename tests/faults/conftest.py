"""Servers in processes of their own, and players of them."""

from contextlib import ExitStack

import httpx
import pytest

from benchmarks.web.servers import Server
from tests.support import Api


@pytest.fixture
def cleanup():
    with ExitStack() as stack:
        yield stack


@pytest.fixture
def start_server(database_url, cleanup):
    def start(*flags, **settings):
        settings = {"rate_limits": "off", "solver_processes": "1", "deal_stock": "0", **settings}
        return cleanup.enter_context(Server.of_site(database_url, *flags, **settings))

    return start


@pytest.fixture
def player_at(cleanup):
    def make(server, token=None):
        client = httpx.Client(base_url=server.address, timeout=60, verify=False)
        player = Api(cleanup.enter_context(client))
        player.token = token
        return player

    return make
