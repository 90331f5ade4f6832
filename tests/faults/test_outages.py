"""A database that is locked, full, read-only or restarted gives 503, and then the site recovers."""

import os
import shutil
import subprocess
import sys
import threading
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from sqlalchemy import event, exc

from app.services import play
from app.store import database as database_module
from app.store import players
from app.store.database import Database, DatabaseUnavailableError
from app.store.outages import PROBES
from benchmarks.web.servers import ROOT, Server
from tests.databases import require_postgres
from tests.faults.racing import race, statuses
from tests.forms import Page
from tests.store.contents import every_row, replayed_games
from tests.support import refused, text_of

MESSAGE = "Games cannot be saved or loaded just now."


@pytest.fixture
def short_wait(monkeypatch):
    """Only for tests that wait a lock out: on a busy machine, a crowd needs longer than this."""
    monkeypatch.setattr(database_module, "WAIT_SECONDS", 0.5)


def assert_unavailable(response):
    assert response.status_code == 503
    assert MESSAGE in response.text
    assert int(response.headers["retry-after"]) > 0


def assert_moves_are_refused(player, game):
    assert_unavailable(player.try_move(game, "d"))
    form = {"move": "d", "version": game["version"]}
    page = player.client.post(f"/games/{game['id']}/moves", data=form)
    assert_unavailable(page)
    assert page.headers["content-type"].startswith("text/html")


def assert_play_resumes(player, game, database_url):
    assert player.try_move(game, "d").json()["version"] == game["version"] + 1
    assert len(replayed_games(database_url)[game["id"]][1]) == game["version"] + 1


@pytest.mark.usefixtures("short_wait")
def test_a_sign_out_that_cannot_be_saved_says_so(account, database_url, backend):
    form = Page(account.client.get("/account")).form("Sign out")
    with closing(Database(database_url)) as other, other.write() as holding:
        if backend == "postgresql":
            holding.exec_driver_sql("LOCK TABLE tokens IN EXCLUSIVE MODE")
        page = form.send(account.client)
    assert (page.status_code, "You are still signed in" in page.text) == (503, True)
    assert "Ada" in text_of(page)
    assert "Sign in" not in text_of(page)
    assert Page(page).form("Sign out").send(account.client).status_code == 303
    refused(account.get("/me/stats"), 401)


@pytest.mark.usefixtures("short_wait")
def test_a_locked_database(guest, database_url, backend):
    game = guest.play(guest.deal(), "d")
    with closing(Database(database_url)) as other, other.write() as holding:
        if backend == "postgresql":
            holding.exec_driver_sql("LOCK TABLE games IN EXCLUSIVE MODE")
        assert_moves_are_refused(guest, game)
        # More requests than there are connections.
        assert statuses(race(*[partial(guest.try_move, game, "d")] * 15)) == [503] * 15
        assert guest.game(game) == game
    assert_play_resumes(guest, game, database_url)


@pytest.mark.only_on("sqlite")
@pytest.mark.usefixtures("short_wait")
def test_a_move_that_must_wait_holds_up_nobody_else(site, guest, database_url, monkeypatch):
    game, move = guest.deal(), play.move
    threads = []

    def watched(*arguments, **options):
        threads.append(threading.current_thread())
        return move(*arguments, **options)

    def post(version):
        form = {"move": "d", "version": version}
        return guest.client.post(f"/games/{game['id']}/moves", data=form).status_code

    monkeypatch.setattr(play, "move", watched)
    assert [post(0), post(1)] == [303, 303]
    with closing(Database(database_url)) as other, other.write():
        assert post(2) == 503
    event_loop, again, waiting = threads
    assert event_loop is again is not waiting


def test_in_an_outage_only_a_few_requests_wait(site):
    database = site.database
    with pytest.raises(DatabaseUnavailableError), database.read():
        raise exc.TimeoutError("no answer")
    with ExitStack() as waiting:
        for _ in range(PROBES):
            waiting.enter_context(database.read())
        with pytest.raises(DatabaseUnavailableError, match="no answer"), database.read():
            pass
    with ExitStack() as recovered:
        for _ in range(PROBES + 1):
            assert recovered.enter_context(database.read()).exec_driver_sql("SELECT 1").scalar()


def test_a_read_only_database(site, guest, database_url, backend):
    game = guest.play(guest.deal(), "d")
    read_only = {"sqlite": "PRAGMA query_only = ON"}.get(
        backend, "SET default_transaction_read_only = on"
    )

    def forbid_writes(connection, *_):
        connection.execute(read_only)

    event.listen(site.database.engine, "checkout", forbid_writes)
    assert_moves_are_refused(guest, game)
    event.remove(site.database.engine, "checkout", forbid_writes)
    site.database.engine.dispose()
    assert_play_resumes(guest, game, database_url)


@pytest.mark.only_on("postgresql")
def test_a_postgresql_that_was_read_only_is_found_writable_again(site, guest, database_url):
    game = guest.play(guest.deal(), "d")
    alter = f"ALTER DATABASE {site.database.engine.url.database}"
    with closing(Database(database_url)) as other, other.read() as operator:
        operator.exec_driver_sql(f"{alter} SET default_transaction_read_only = on")
        try:
            site.database.engine.dispose()
            assert_unavailable(guest.try_move(game, "d"))
        finally:
            operator.exec_driver_sql(f"{alter} RESET default_transaction_read_only")
    assert_play_resumes(guest, game, database_url)


@pytest.mark.only_on("sqlite")
def test_a_file_that_was_read_only_at_the_start(site, guest, database_url, cleanup, player_at):
    game = guest.play(guest.deal(), "d")
    site.database.close()
    site.database.file.chmod(0o400)
    command = [sys.executable, "-m", "app", "serve", "--port", "0", "--database-url", database_url]
    if os.geteuid() == 0:  # who may otherwise write to anything
        if not shutil.which("setpriv"):
            pytest.skip("As root, this needs setpriv.")
        command = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *command]
    server = cleanup.enter_context(Server(command))
    player = player_at(server, guest.token)
    player.client.cookies.set("session", guest.token)
    assert_moves_are_refused(player, game)
    assert "readonly database" in server.log
    assert player.game(game)["version"] == game["version"]
    site.database.file.chmod(0o600)
    assert_play_resumes(player, game, database_url)


@pytest.mark.only_on("postgresql")
def test_a_write_that_loses_its_connection_is_not_tried_again(site, database_url):
    attempts = []

    def cut_off():
        with site.database.write() as connection:
            attempts.append(players.add_guest(connection, site.now()))
            connection.exec_driver_sql("SELECT pg_terminate_backend(pg_backend_pid())")

    with pytest.raises(DatabaseUnavailableError):
        cut_off()
    assert len(attempts) == 1
    assert not every_row(database_url)["players"]


def postgres(*arguments):
    command = [ROOT / "scripts" / "postgres", *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


@contextmanager
def own_cluster(folder):
    require_postgres()
    url = postgres("start", folder)
    try:
        yield url
    finally:
        postgres("stop", folder, "immediate")


@pytest.fixture
def folder():
    """Not under `tmp_path`, which PostgreSQL's own user may not enter."""
    with TemporaryDirectory(dir="/tmp") as name:
        yield Path(name)


@pytest.mark.only_on("postgresql")
class TestARestart:
    @pytest.fixture
    def database_url(self, backend, folder):
        with own_cluster(folder) as url:
            yield url

    def test_clean_or_after_a_crash(self, guest, database_url, folder):
        game = guest.deal()
        for mode in ("fast", "immediate"):
            game = guest.play(guest.game(game), "d")
            postgres("stop", folder, mode)
            assert_moves_are_refused(guest, game)
            for path in ("/", "/healthz", "/leaderboard"):
                assert_unavailable(guest.client.get(path))
            postgres("start", folder)
            assert_play_resumes(guest, game, database_url)

    def test_between_two_moves(self, guest, database_url, folder):
        game = guest.play(guest.deal(), "d")
        race(*[partial(guest.game, game)] * 20)  # so that many connections are left for dead
        postgres("stop", folder)
        postgres("start", folder)
        assert_play_resumes(guest, game, database_url)
        postgres("stop", folder, "immediate")
        postgres("start", folder)
        assert statuses(race(*[partial(guest.get, f"/games/{game['id']}")] * 20)) == [200] * 20


class TestAFullDisk:
    @pytest.fixture
    def disk(self, folder):
        mount = ["mount", "-t", "tmpfs", "-o", "size=80m", "tmpfs", folder]
        if subprocess.run(mount, capture_output=True).returncode:
            pytest.skip("This fills a small file system of its own, which only root can mount.")
        yield folder
        subprocess.run(["umount", "--lazy", folder], check=True)

    @pytest.fixture
    def database_url(self, backend, disk):
        if backend == "sqlite":
            yield f"sqlite:///{disk}/site.sqlite3"
        else:
            with own_cluster(disk) as url:
                yield url

    def test_refuses_what_it_cannot_keep(self, guest, database_url, disk):
        game = guest.play(guest.deal(), "d")
        filler = disk / "filler"
        with pytest.raises(OSError, match="No space left"):
            filler.write_bytes(bytes(80 * 2**20))
        assert os.statvfs(disk).f_bavail == 0

        dealt = []  # what room the files have inside them is used up first
        while (answer := guest.post("/games", variant="lucas")).status_code == 201:
            dealt.append(answer.json()["id"])
            assert len(dealt) < 2000
        assert_unavailable(answer)
        assert guest.game(game) == game

        filler.unlink()
        assert_play_resumes(guest, game, database_url)
        assert set(replayed_games(database_url)) == {game["id"], *dealt}
