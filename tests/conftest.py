"""Real parts for every test: a database, a solver pool and a server, with a clock to wind."""

import gc
import random
import secrets
import shutil
import ssl
from pathlib import Path

import httpx
import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck
from hypothesis import settings as hypothesis_settings

from app.services import daily_deals, dealing, passwords, play
from app.services.callers import Caller
from app.services.site import Site
from app.settings import Settings
from app.store.migrate import migrate
from app.store.values import Daily
from app.web.factory import create_app
from tests.databases import BACKENDS, clear, migrated, scratch_postgres, share_compiled_sql
from tests.serving import serving
from tests.solving import RememberingPool
from tests.store.old_sqlite import refuse_newer_sql
from tests.support import Api, Clock, coachs_win, winning_game

hypothesis_settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
hypothesis_settings.load_profile("seeded")
refuse_newer_sql()
# Still Argon2id, at its least cost. Servers in processes of their own pay the whole of it.
passwords._HASHER = PasswordHasher(time_cost=1, memory_cost=8, parallelism=1)

# Shared, because making one takes longer than most tests.
_TLS = ssl.create_default_context()
_MIGRATED = pytest.StashKey()


@pytest.fixture
def clock():
    return Clock()


def pytest_generate_tests(metafunc):
    """A test that uses a database runs on each kind, unless it is marked or uses a browser."""
    in_browser = metafunc.definition.path.is_relative_to(Path(__file__).parent / "browser")
    if in_browser or "backend" not in metafunc.fixturenames:
        return
    marked = metafunc.definition.get_closest_marker("only_on")
    metafunc.parametrize("backend", marked.args if marked else BACKENDS, indirect=True)


def pytest_collection_finish():
    """Or the collector would keep looking through every test and module."""
    gc.freeze()
    gc.set_threshold(20_000)


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=3, help="times to kill the server under load")


def pytest_configure(config):
    config.addinivalue_line("markers", "only_on(backend): run on sqlite or postgresql, not both")


@pytest.fixture
def backend(request):
    return getattr(request, "param", "sqlite")


@pytest.fixture(scope="session")
def empty_postgres():
    with scratch_postgres() as emptied:
        yield emptied


@pytest.fixture(scope="session")
def migrated_postgres():
    with scratch_postgres() as emptied, migrated(url := emptied()) as database:
        yield url, database


@pytest.fixture(scope="session")
def migrated_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("migrated")
    with migrated(f"sqlite:///{folder / 'site.sqlite3'}"):
        return folder


@pytest.fixture
def database_url(backend, request, tmp_path):
    """An empty database. It has its tables already, if the test has a `site`."""
    has_site, file = "site" in request.fixturenames, tmp_path / "site.sqlite3"
    if backend == "sqlite":
        if has_site:
            shutil.copytree(
                request.getfixturevalue("migrated_sqlite"), tmp_path, dirs_exist_ok=True
            )
            request.node.stash[_MIGRATED] = True
        return f"sqlite:///{file}"
    if not has_site:
        return request.getfixturevalue("empty_postgres")()
    url, database = request.getfixturevalue("migrated_postgres")
    clear(database)
    request.node.stash[_MIGRATED] = True
    return url


@pytest.fixture
def settings(database_url):
    return Settings(database_url=database_url, rate_limits=False)


@pytest.fixture(scope="session")
def shared_pool():
    pool = RememberingPool()
    yield pool
    pool.close()


@pytest.fixture(scope="session")
def solver(shared_pool):
    """Ask for this in a test that needs hints, verdicts or a daily, so that no request times out
    while the solver compiles."""
    assert shared_pool.warm_up()
    return shared_pool


@pytest.fixture
def site(settings, clock, shared_pool, request):
    site = Site(settings, clock, shared_pool)
    share_compiled_sql(site.database)
    if _MIGRATED not in request.node.stash:
        migrate(site.database)
    yield site
    site.background.close(seconds=120)  # or a slow step would write to the next test's database
    site.database.close()


@pytest.fixture(scope="session")
def running_server():
    """One server on loopback for the whole run. Each test gives it a site of its own."""
    app = create_app(Site(Settings(database_url="sqlite:///unopened")))
    with serving(app) as address:
        yield app, address


@pytest.fixture
def server(running_server, site):
    """The address of a live server for `site`."""
    app, address = running_server
    app.state.site = site
    return address


@pytest.fixture
def new_client(server):
    """Makes HTTP clients, each with its own cookies, like separate browsers."""
    clients = []

    def make(**options):
        clients.append(httpx.Client(base_url=server, timeout=60, verify=_TLS, **options))
        return clients[-1]

    yield make
    for client in clients:
        client.close()


@pytest.fixture
def client(new_client):
    return new_client()


@pytest.fixture
def new_player(new_client):
    return lambda: Api(new_client())


@pytest.fixture
def new_guest(new_player):
    return lambda: new_player().as_guest()


@pytest.fixture
def new_account(new_player):
    return lambda name: new_player().register(name)


@pytest.fixture
def guest(new_guest):
    return new_guest()


@pytest.fixture
def account(new_account):
    return new_account("Ada")


@pytest.fixture
def rigged(monkeypatch):
    """Ranked and daily games of Forty Thieves get the deal whose win is on record."""
    number, solution = int(winning_game()[0]), " ".join(coachs_win())
    monkeypatch.setattr(dealing, "secret_number", lambda: number)
    monkeypatch.setattr(
        daily_deals,
        "_choose",
        lambda _site, variant, day, _ask: Daily(variant.key, day, number, solution),
    )


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    """Deals that are chosen at random are the same in every run."""
    monkeypatch.setattr(secrets, "randbelow", random.Random(1).randrange)


@pytest.fixture
def win(site):
    """`win(player, game)` plays the recorded win from the deal, more quickly than the API could."""

    def play_out(player, game):
        for version, move in enumerate(winning_game(game["variant"])[1], game["version"]):
            play.move(site, Caller(player.token), game["id"], play.MoveRequest(move, version))
        return player.game(game)

    return play_out
