import re
import socket
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import event, exc

from app import locks
from app.store import backups, players
from app.store import database as database_module
from app.store import migrate as migrating
from app.store.database import Database, DatabaseSetupError, DatabaseUnavailableError
from tests.store.commands import run
from tests.store.contents import every_row


def test_a_write_that_fails_is_undone(site, database_url):
    def fail_halfway():
        with site.write() as connection:
            players.add_guest(connection, site.now())
            players.add_token(connection, 404, "the hash of a token", site.now())

    with pytest.raises(exc.IntegrityError) as raised:
        fail_halfway()
    assert not every_row(database_url)["players"]
    assert "the hash of a token" not in str(raised.value)  # which would be logged


@pytest.mark.only_on("sqlite")
def test_a_commit_that_fails_leaves_no_transaction_open(site, new_guest, database_url):
    def fail_at_the_end():
        with site.write() as connection:
            connection.exec_driver_sql("PRAGMA defer_foreign_keys = ON")
            players.add_token(connection, 404, "the hash of a token", site.now())

    with pytest.raises(exc.IntegrityError):
        fail_at_the_end()
    new_guest()
    assert len(every_row(database_url)["tokens"]) == 1


@pytest.mark.parametrize(
    "mistake", ["SELEC 1", "SELECT nothing FROM players", "SELECT * FROM nowhere", "SELECT no(1)"]
)
def test_a_bug_is_never_taken_for_an_outage(site, mistake, caplog):
    for transaction in (site.read, site.write):
        with pytest.raises(exc.DBAPIError), transaction() as connection:
            connection.exec_driver_sql(mistake)
    assert "unavailable" not in caplog.text


@pytest.mark.only_on("sqlite")
def test_the_host_is_told_what_to_do_about_a_damaged_file(site, client, caplog):
    site.database.close()
    site.database.file.write_bytes(b"damage" * 1000)
    assert client.get("/healthz").status_code == 503
    assert "restore a backup" in caplog.text


@pytest.mark.only_on("sqlite")
def test_the_suite_refuses_sql_that_an_old_sqlite_lacks(site):
    with pytest.raises(AssertionError, match="cannot run"), site.write() as connection:
        connection.exec_driver_sql("DELETE FROM players RETURNING id")


@pytest.mark.only_on("sqlite")
def test_too_old_a_sqlite_is_refused(database_url, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 26, 0))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.26.0")
    result = run("serve", "--port", "0", database_url=database_url)
    assert result.exit_code == 1
    assert "has SQLite 3.26.0, and Forty Thieves needs 3.30 or later" in result.output


@pytest.mark.only_on("sqlite")
def test_no_two_processes_write_or_checkpoint_at_once(site, tmp_path, monkeypatch):
    """A lock belongs to one opening of its file, so a second opening stands for a process."""
    file, backup = site.database.file, tmp_path / "backup"
    monkeypatch.setattr(database_module, "WAIT_SECONDS", 0.05)
    monkeypatch.setattr(backups, "_WAIT_SECONDS", 0.05)
    monkeypatch.setattr(migrating, "_WAIT_SECONDS", 0.05)
    backups.back_up(file, backup)
    with file.with_name(f"{file.name}-lock").open() as other:
        free_after_commit = []

        @event.listens_for(site.database.engine, "checkin")
        def note(*_):
            free_after_commit.append(locks.take(other.fileno(), wait=False))

        with site.write() as connection:
            players.add_guest(connection, site.now())
        event.remove(site.database.engine, "checkin", note)
        assert free_after_commit == [False]

        assert locks.take(other.fileno(), wait=False)
        with site.database.turn_if_free() as free:
            assert not free
        with pytest.raises(DatabaseUnavailableError, match="locked"), site.database.write():
            pass
        with pytest.raises(DatabaseSetupError, match="locked"):
            migrating.migrate(site.database)
        with pytest.raises(DatabaseSetupError, match="locked"):
            backups.restore(backup, file, tmp_path / "kept")
    with site.write() as connection:
        players.add_guest(connection, site.now())


@pytest.mark.only_on("sqlite")
def test_a_move_leaves_the_event_loop_while_another_program_writes(site):
    with closing(sqlite3.connect(site.database.file)) as other:
        other.execute("BEGIN IMMEDIATE")
        with site.database.turn_if_free() as free:
            assert not free
    with site.database.turn_if_free() as free:
        assert free


@pytest.mark.only_on("postgresql")
def test_a_write_needs_nothing_of_its_session(site, database_url):
    """Behind a transaction pooler, it may be given any."""
    with closing(Database(f"{database_url}?prepared_statements=off")) as pooled:
        for _ in range(10):
            with pooled.read() as connection:
                connection.exec_driver_sql("RESET ALL")
            with pooled.write() as connection:
                show = connection.exec_driver_sql
                assert show("SHOW lock_timeout").scalar() == "5s"
                assert show("SHOW idle_in_transaction_session_timeout").scalar() == "1min"
                assert show("SELECT count(*) FROM pg_prepared_statements").scalar() == 0


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+psycopg2"])
def test_any_spelling_of_postgresql_will_do(scheme):
    url = Database(f"{scheme}://ada:p%25%40ss@db/site?sslmode=require&connect_timeout=9").engine.url
    assert (url.drivername, url.password) == ("postgresql+psycopg", "p%@ss")
    assert (url.query["sslmode"], url.query["connect_timeout"]) == ("require", "9")


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "URL cannot be read"),
        ("postgresql://ada:hunter2@db:port/site", "URL cannot be read"),
        ("mysql://ada:hunter2@db/site", "must be a SQLite file or PostgreSQL"),
        ("postgresql://ada:hunter2@db/site?prepared_statements=no", "must be on or off"),
        ("sqlite://", "must be a SQLite file or PostgreSQL"),
        ("sqlite:///:memory:", "must be a SQLite file or PostgreSQL"),
        ("sqlite:///{folder}", "unable to open database file"),
        ("sqlite:///{folder}/notes.txt", "file is not a database"),
        ("sqlite:///{folder}/notes.txt/site.sqlite3", "Cannot create"),
        ("postgresql://ada:hunter2@127.0.0.1:{port}/site", "Connection refused"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(url, cause, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("Not a database. " * 20)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        url = url.format(folder=tmp_path, port=deaf.getsockname()[1])
        result = run("serve", "--port", "0", database_url=url)
    assert result.exit_code == 1
    assert cause in result.output
    assert "hunter2" not in result.output
    assert notes.read_text() == "Not a database. " * 20


@pytest.mark.only_on("sqlite")
def test_no_request_reads_a_whole_table(site, account, new_guest, clock, database_url, solver):
    statements = {}

    @event.listens_for(site.database.engine, "before_cursor_execute")
    def note(connection, cursor, statement, parameters, context, many):
        statements[statement] = parameters[0] if many else parameters

    guest = new_guest()
    guest.play(guest.deal("lucas", mode="daily"), "d")
    account.deal("lucas", mode="daily")
    account.deal("lucas", mode="ranked")
    game = account.play(account.deal("lucas", mode="ranked", confirm=True), "d", "resign")
    guest.sign_in("Ada")
    clock.advance(days=31)
    for path in (
        *("/", "/stats", "/history", "/players/Ada", "/account/export.json"),
        *("/leaderboard?variant=lucas", "/leaderboard?variant=lucas&period=30d"),
        *("/daily?variant=lucas&day=2027-03-10", f"/replays/{game['id']}"),
    ):
        assert account.client.get(path).status_code == 200

    event.remove(site.database.engine, "before_cursor_execute", note)
    assert len(statements) > 30
    with site.read() as connection:
        for statement, parameters in statements.items():
            plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {statement}", parameters)
            assert not [s.detail for s in plan if re.match("SCAN [a-z]", s.detail)], statement
